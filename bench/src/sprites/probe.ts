/// <reference lib="dom" />

/** What WebGL was asked to do. */
export interface Traffic {
  draws: number;
  bytes: number;
}

/** What {@link installProbe} puts into a page. */
export interface Probe {
  /** Waits for some frames. */
  frames(count: number): Promise<void>;
  /** Counts the draw calls and the uploaded bytes from now on. That takes time, so call it last. */
  count(): Traffic;
}

/**
 * Runs in a page, before its scripts. It gives each frame one callback, and a time that is 1/60 s later.
 * So a frame has one tick in every engine, however long it takes to rasterise without a GPU.
 */
export function installProbe(): void {
  const request = requestAnimationFrame;
  let callbacks = new Map<number, FrameRequestCallback>();
  let [frames, requests] = [0, 0];
  const start = performance.now();
  window.requestAnimationFrame = (callback) => (callbacks.set(++requests, callback), requests);
  window.cancelAnimationFrame = (id) => void callbacks.delete(id);
  request(function frame() {
    request(frame);
    const due = callbacks;
    callbacks = new Map();
    frames++;
    for (const callback of due.values()) callback(start + (frames * 1000) / 59.99);
  });

  // Every call is made, but only one pixel is filled. A software GPU would take up to a second for a
  // frame, on the cores that the script needs.
  const canvas = HTMLCanvasElement.prototype as { getContext(...given: unknown[]): unknown };
  const { getContext } = canvas;
  canvas.getContext = function (...given) {
    const gl = getContext.apply(this, given);
    if (gl instanceof WebGLRenderingContext || gl instanceof WebGL2RenderingContext) {
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(0, 0, 1, 1);
    }
    return gl;
  };

  function count(): Traffic {
    const traffic = { draws: 0, bytes: 0 };
    const gls = [WebGLRenderingContext, WebGL2RenderingContext];
    type Method = (...given: unknown[]) => unknown;
    for (const gl of gls.map(({ prototype }) => prototype as unknown as Record<string, Method>)) {
      for (const name of Object.keys(gl).filter((key) =>
        /^(draw[AE]|(buffer|tex)(Sub)?(Data|Image))/.test(key),
      )) {
        const method = gl[name]!;
        gl[name] = function (...given) {
          if (name.startsWith('draw')) traffic.draws++;
          else traffic.bytes += bytesOf(name, given);
          return method.apply(this, given);
        };
      }
    }
    return traffic;
  }

  function bytesOf(name: string, given: unknown[]): number {
    const at = given.findIndex((value) => typeof value === 'object' && value !== null);
    const data = given[at] as Partial<Uint8Array & ImageData> | undefined;
    if (!data) return 0;
    const { byteLength, BYTES_PER_ELEMENT: size = 1, width = 0, height = 0 } = data;
    if (byteLength === undefined) return 4 * width * height;
    // Every texture here has four channels.
    if (name === 'texSubImage2D') return Number(given[4]) * Number(given[5]) * 4 * size;
    return Number(given[at + 2]) * size || byteLength;
  }

  const probe: Probe = {
    async frames(left) {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    },
    count,
  };
  Object.assign(window, { probe });
}
