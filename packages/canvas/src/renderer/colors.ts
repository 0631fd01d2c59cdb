/** Past this many colours, all are forgotten. */
const MAX_COLORS = 4096;

export interface Color {
  /** Red is the lowest byte, as in a list of pixels. */
  rgb: number;
  /** From 0 to 255. */
  alpha: number;
}

const known = new Map<string, Color>();
let probe: OffscreenCanvasRenderingContext2D | undefined;

/** Reads any colour that Canvas 2D takes. */
export function parseColor(css: string): Color {
  let color = known.get(css);
  if (color) return color;
  if (known.size === MAX_COLORS) known.clear();
  const [red = 0, green = 0, blue = 0, alpha = 255] = /^#[\da-f]{6}$/i.test(css)
    ? [1, 3, 5].map((at) => parseInt(css.slice(at, at + 2), 16))
    : paintPixel(css);
  known.set(css, (color = { rgb: red | (green << 8) | (blue << 16), alpha }));
  return color;
}

function paintPixel(css: string): Uint8ClampedArray {
  probe ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  probe.clearRect(0, 0, 1, 1);
  probe.fillStyle = css;
  probe.fillRect(0, 0, 1, 1);
  return probe.getImageData(0, 0, 1, 1).data;
}
