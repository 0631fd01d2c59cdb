import { activate, bindTexture, createTexture } from './texture.ts';

export const ROW_TEXELS = 256;
export const TEXEL_WORDS = 4;
const ROW_WORDS = TEXEL_WORDS * ROW_TEXELS;

/** A list of 32-bit words that grows, and that a shader reads from a texture. */
export class DataTexture {
  /** The same words, as whole numbers and as floats. */
  words = new Uint32Array(ROW_WORDS);
  floats = new Float32Array(this.words.buffer);
  length = 0;
  #texture: WebGLTexture;
  #textureRows = 1;
  readonly #gl: WebGL2RenderingContext;
  readonly #unit: number;

  constructor(gl: WebGL2RenderingContext, unit: number) {
    this.#gl = gl;
    this.#unit = unit;
    this.#texture = createTexture(gl, unit, gl.RGBA32UI, ROW_TEXELS, 1);
  }

  /** Adds some words, and returns the index of the first. */
  add(count: number): number {
    this.reserve(count);
    return (this.length += count) - count;
  }

  /** Makes room for some words after `length`. */
  reserve(count: number): void {
    while (this.length + count > this.words.length) this.#grow();
  }

  #grow(): void {
    const words = new Uint32Array(2 * this.words.length);
    words.set(this.words);
    this.words = words;
    this.floats = new Float32Array(words.buffer);
  }

  /** Of several lists that share a unit, makes this the one that is read and uploaded. */
  bind(): void {
    bindTexture(this.#gl, this.#unit, this.#texture);
  }

  /** Sends the words to the texture, and empties the list. */
  upload(): void {
    const gl = this.#gl;
    const rows = Math.ceil(this.length / ROW_WORDS);
    if (rows === 0) return;
    if (rows > this.#textureRows) {
      gl.deleteTexture(this.#texture);
      this.#textureRows = this.words.length / ROW_WORDS;
      this.#texture = createTexture(gl, this.#unit, gl.RGBA32UI, ROW_TEXELS, this.#textureRows);
    } else activate(gl, this.#unit);
    const { TEXTURE_2D, RGBA_INTEGER, UNSIGNED_INT } = gl;
    gl.texSubImage2D(TEXTURE_2D, 0, 0, 0, ROW_TEXELS, rows, RGBA_INTEGER, UNSIGNED_INT, this.words);
    this.length = 0;
  }
}
