declare module 'gifenc' {
  type Palette = number[][];

  interface FrameOptions {
    first: boolean;
    palette: Palette;
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  interface Encoder {
    writeHeader(): void;
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;

    bytes(): Uint8Array;
    reset(): void;
  }

  export function GIFEncoder(options: { auto: false }): Encoder;
  export function quantize(rgba: Uint8Array, colors: number): Palette;
  export function applyPalette(rgba: Uint8Array, palette: Palette): Uint8Array;
}
