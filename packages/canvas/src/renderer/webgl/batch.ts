import { parseColor, type Color } from '../colors.ts';
import type { Shape } from '../surface.ts';
import { DataTexture, TEXEL_WORDS } from './data-texture.ts';
import type { Program } from './program.ts';
import { QUAD_WORDS } from '../quad.ts';
import { bindTexture, Unit } from './texture.ts';

/** With over this many words of quads or of edges, which is 4 MB, the batch is drawn and begins anew. */
const MAX_WORDS = 2 ** 20;
const QUAD_VERTICES = 6;

/** One draw call: some quads of the list, or the cells of a tile layer. */
class Run {
  first = 0;
  count = 0;
  large: WebGLTexture | undefined;
  /** Of a tile layer. `first` is then where its head is. */
  cells: DataTexture | undefined;
}

/** The quads that wait to be drawn. Only a tile layer, or a change of the large picture, ends a draw call. */
export class Batch {
  /** The edges of polygons, as x1, y1, x2, y2. */
  readonly edges: DataTexture;
  readonly quads: DataTexture;
  readonly #gl: WebGL2RenderingContext;
  readonly #program: Program;
  readonly #runs: Run[] = [];
  #runCount = 0;
  /** The first quad that is in no run yet, and the large picture of those quads. */
  #first = 0;
  #large: WebGLTexture | undefined;
  #css = '';
  #color: Color = { rgb: 0, alpha: 0 };

  constructor(gl: WebGL2RenderingContext, program: Program) {
    this.#gl = gl;
    this.#program = program;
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
    if (this.#large && this.#large !== texture) this.#endRun();
    this.#large = texture;
  }

  /** Adds a tile layer. It was written after the end of the list, and takes the room of `size` quads. */
  addLayer(size: number, cells: DataTexture, cellCount: number): void {
    this.#endRun();
    this.quads.add(size * QUAD_WORDS);
    this.#endRun(cells).count = cellCount;
  }

  #endRun(cells?: DataTexture): Run {
    const end = this.quads.length / QUAD_WORDS;
    const run = (this.#runs[this.#runCount] ??= new Run());
    run.first = this.#first;
    run.count = end - this.#first;
    run.large = this.#large;
    run.cells = cells;
    if (run.count > 0) this.#runCount++;
    this.#first = end;
    this.#large = undefined;
    return run;
  }

  draw(): void {
    const gl = this.#gl;
    this.#endRun();
    this.quads.upload();
    this.edges.upload();
    for (let at = 0; at < this.#runCount; at++) {
      const { first, count, large, cells } = this.#runs[at]!;
      if (large) bindTexture(gl, Unit.large, large);
      cells?.bind();
      this.#program.setLayer(cells ? (first * QUAD_WORDS) / TEXEL_WORDS : -1);
      gl.drawArrays(gl.TRIANGLES, cells ? 0 : first * QUAD_VERTICES, count * QUAD_VERTICES);
    }
    this.#first = this.#runCount = 0;
  }
}
