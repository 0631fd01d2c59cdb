import type { Sprite } from '@arcade/loop/cartridge';
import { LARGE, TOP_SHIFT } from '../quad.ts';
import { createShelves } from './shelves.ts';
import { activate, createTexture, Unit } from './texture.ts';

/** The atlas begins with 4 MB, and grows to 64 MB. No picture may have a longer side than the last. */
const FIRST_SIDE = 1024;
export const MAX_SIDE = 4096;
/** A picture of more pixels than this gets a texture of its own. */
const MAX_SMALL_PIXELS = 256 * 256;
/** Those textures have at most this many pixels together, which is 128 MB. */
const MAX_LARGE_PIXELS = 2 * MAX_SIDE ** 2;
/** An atlas that fills up within this many frames is too small. One that takes longer is full of old pictures. */
const GROWTH_FRAMES = 300;

export type Image = Sprite | ImageBitmap;

/** Where a picture is on the GPU. */
export interface Region {
  /** Its part of word 6 of a quad. */
  source: number;
  /** Of a large picture. */
  texture: WebGLTexture | undefined;
  /** The last frame in which a large picture was drawn. */
  frame: number;
}

let stamps = 0;

/** Keeps the pictures that are in use on the GPU, in bounded memory. */
export class Atlas {
  frame = 0;
  /** No other atlas has it, and it changes when the small pictures are forgotten. */
  stamp = ++stamps;
  #regions = new WeakMap<Image, Region>();
  readonly #large = new Map<Image, Region>();
  #largePixels = 0;
  #side = FIRST_SIDE;
  #findPlace = createShelves(FIRST_SIDE);
  #texture: WebGLTexture;
  #emptiedAt = 0;
  readonly #gl: WebGL2RenderingContext;
  readonly #beforeEviction: () => void;

  /** @param beforeEviction - Must draw the quads that wait, since their pictures may go. */
  constructor(gl: WebGL2RenderingContext, beforeEviction: () => void) {
    this.#gl = gl;
    this.#beforeEviction = beforeEviction;
    // A sampler needs a texture even while no quad reads it.
    createTexture(gl, Unit.large, gl.RGBA8, 1, 1);
    this.#texture = createTexture(gl, Unit.atlas, gl.RGBA8, FIRST_SIDE, FIRST_SIDE);
  }

  find(picture: Image): Region | undefined {
    return this.#regions.get(picture);
  }

  /** Uploads a picture, whose sides must be at most `MAX_SIDE`. */
  add(picture: Image): Region {
    const { width, height } = picture;
    const isLarge = width * height > MAX_SMALL_PIXELS || Math.max(width, height) > FIRST_SIDE;
    const region = isLarge ? this.#addLarge(picture) : this.#addSmall(picture);
    this.#regions.set(picture, region);
    return region;
  }

  #addSmall(picture: Image): Region {
    const { width, height } = picture;
    const place = this.#findPlace(width, height);
    if (!place) {
      this.#empty();
      return this.#addSmall(picture);
    }
    activate(this.#gl, Unit.atlas);
    return this.#upload(picture, place.left, place.top, undefined);
  }

  /** Forgets all small pictures. Those that are still in use come back as they are drawn. */
  #empty(): void {
    const gl = this.#gl;
    this.#beforeEviction();
    if (this.frame - this.#emptiedAt < GROWTH_FRAMES && this.#side < MAX_SIDE) {
      this.#side *= 2;
      gl.deleteTexture(this.#texture);
      this.#texture = createTexture(gl, Unit.atlas, gl.RGBA8, this.#side, this.#side);
    }
    this.stamp = ++stamps;
    this.#emptiedAt = this.frame;
    this.#findPlace = createShelves(this.#side);
    this.#regions = new WeakMap(this.#large);
  }

  #addLarge(picture: Image): Region {
    const gl = this.#gl;
    const { width, height } = picture;
    this.#largePixels += width * height;
    if (this.#largePixels > MAX_LARGE_PIXELS) this.#evictLarge();
    const texture = createTexture(gl, Unit.large, gl.RGBA8, width, height);
    const region = this.#upload(picture, 0, 0, texture);
    this.#large.set(picture, region);
    return region;
  }

  #evictLarge(): void {
    this.#beforeEviction();
    const oldestFirst = [...this.#large].sort(([, one], [, other]) => one.frame - other.frame);
    for (const [picture, { texture }] of oldestFirst) {
      if (this.#largePixels <= MAX_LARGE_PIXELS) return;
      this.#gl.deleteTexture(texture!);
      this.#large.delete(picture);
      this.#regions.delete(picture);
      this.#largePixels -= picture.width * picture.height;
    }
  }

  /** Copies a picture into the texture that is bound. */
  #upload(picture: Image, left: number, top: number, texture: Region['texture']): Region {
    const gl = this.#gl;
    const { width, height } = picture;
    const pixels = 'rgba' in picture ? new ImageData(picture.rgba, width, height) : picture;
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, left, top, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    const source = texture ? LARGE : left | (top << TOP_SHIFT);
    return { source, texture, frame: this.frame };
  }
}
