// The browser's own renderer draws a GIF, so that the two look alike. This gives it the few things
// of a browser that it uses, on top of Skia, which also draws for Chrome.

import { Canvas, GlobalFonts, ImageData } from '@napi-rs/canvas';
import { distPath } from '../../bundler/dist-path.ts';

/** The first of the renderer's default fonts. It leads to ours, so that every machine draws the same. */
export const MONOSPACE = 'ui-monospace';

/** The renderer's requests for a frame. It makes one when a sprite or a font was not ready. */
export const frameRequests = new Set<number>();

class FontFace {
  readonly family: string;
  readonly bytes: Uint8Array;

  constructor(family: string, bytes: Uint8Array) {
    this.family = family;
    this.bytes = bytes;
  }

  load(): Promise<this> {
    const isRead = GlobalFonts.register(Buffer.from(this.bytes), this.family);
    return isRead ? Promise.resolve(this) : Promise.reject(new Error('This is not a font.'));
  }
}

/** It also stands for the class `OffscreenCanvas`, since Skia's canvas cannot be extended. */
export function createCanvas(width = 1, height = 1): Canvas {
  const canvas = new Canvas(width, height);
  return Object.assign(canvas, {
    localName: 'canvas',
    transferToImageBitmap: () => canvas,
  });
}

/** Call it after the user's cartridge has loaded, which must not take Node for a browser. */
export function addBrowserGlobals(): void {
  let lastRequest = 0;
  GlobalFonts.registerFromPath(distPath('fonts', 'DejaVuSansMono-Bold.ttf'), MONOSPACE);
  Object.assign(globalThis, {
    ...{ OffscreenCanvas: createCanvas, ImageData, FontFace },
    document: { createElement: () => createCanvas(), fonts: new Set() },
    matchMedia: () => ({ matches: false }),
    getComputedStyle: () => ({ getPropertyValue: () => '' }),
    requestAnimationFrame: () => (frameRequests.add(++lastRequest), lastRequest),
    cancelAnimationFrame: (request: number) => frameRequests.delete(request),
  });
}
