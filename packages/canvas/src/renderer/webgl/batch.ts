import { parseColor, type Color } from '../colors.ts';
import type { Shape } from '../surface.ts';
import { DataTexture } from './data-texture.ts';
import { QUAD_WORDS } from '../quad.ts';
import { bindTexture, Unit } from './texture.ts';

/** With over this many words of quads or of edges, which is 4 MB, the batch is drawn and begins anew. */
const MAX_WORDS = 2 ** 20;
const QUAD_VERTICES = 6;

/** The quads that wait to be drawn. They take one draw call, and one more for each change of a large picture. */
export class Batch {
  /** The edges of polygons, as x1, y1, x2, y2. */
  readonly edges: DataTexture;
  readonly quads: DataTexture;
  readonly #gl: WebGL2RenderingContext;
  /** The large pictures in the order of their use, and the first quad that needs each. */
  readonly #textures: WebGLTexture[] = [];
  readonly #starts: number[] = [];
  #changes = 0;
  #css = '';
  #color: Color = { rgb: 0, alpha: 0 };

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.quads = new DataTexture(gl, Unit.quads);
    this.edges = new DataTexture(gl, Unit.edges);
  }

  /** Adds a quad with a shape's box and paint. quad.ts explains the other arguments, its last words. */
  add(shape: Shape, value: number, source: number, size: number): void {
    const { quads } = this;
    const at = quads.add(QUAD_WORDS);
    const { floats, words } = quads;
    if (shape.color !== this.#css) this.#color = parseColor((this.#css = shape.color));
    const { rgb, alpha } = this.#color;
    floats[at] = shape.x;
    floats[at + 1] = shape.y;
    floats[at + 2] = shape.width;
    floats[at + 3] = shape.height;
    floats[at + 4] = value;
    words[at + 5] = rgb | ((shape.opacity * alpha + 0.5) << 24);
    words[at + 6] = source;
    words[at + 7] = size;
    if (at >= MAX_WORDS) this.draw();
  }

  /** Call it before writing to the lists. */
  drawIfFull(): void {
    if (this.edges.length > MAX_WORDS || this.quads.length > MAX_WORDS) this.draw();
  }

  /** Says which texture the next quad has its large picture in. */
  useLarge(texture: WebGLTexture): void {
    const changes = this.#changes;
    if (changes > 0 && this.#textures[changes - 1] === texture) return;
    this.#textures[changes] = texture;
    this.#starts[changes] = changes === 0 ? 0 : this.quads.length / QUAD_WORDS;
    this.#changes++;
  }

  draw(): void {
    const gl = this.#gl;
    const count = this.quads.length / QUAD_WORDS;
    const changes = this.#changes;
    this.#changes = 0;
    this.quads.upload();
    this.edges.upload();
    if (changes === 0 && count > 0) gl.drawArrays(gl.TRIANGLES, 0, count * QUAD_VERTICES);
    for (let at = 0; at < changes; at++) {
      const start = this.#starts[at]!;
      const end = at + 1 < changes ? this.#starts[at + 1]! : count;
      bindTexture(gl, Unit.large, this.#textures[at]!);
      gl.drawArrays(gl.TRIANGLES, start * QUAD_VERTICES, (end - start) * QUAD_VERTICES);
    }
  }
}
