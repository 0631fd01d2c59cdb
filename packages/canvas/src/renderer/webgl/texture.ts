/** The texture unit of each sampler of the shaders. */
export const Unit = { quads: 0, edges: 1, atlas: 2, large: 3, cells: 4 } as const;

/** Creates an empty texture, and binds it to a unit. The shaders read it texel by texel. */
export function createTexture(
  gl: WebGL2RenderingContext,
  unit: number,
  format: GLenum,
  width: number,
  height: number,
): WebGLTexture {
  const texture = gl.createTexture();
  bindTexture(gl, unit, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  return texture;
}

export function bindTexture(gl: WebGL2RenderingContext, unit: number, texture: WebGLTexture): void {
  activate(gl, unit);
  gl.bindTexture(gl.TEXTURE_2D, texture);
}

const activeUnits = new WeakMap<WebGL2RenderingContext, number>();

/** Makes the texture of a unit the one that is written to. */
export function activate(gl: WebGL2RenderingContext, unit: number): void {
  if (activeUnits.get(gl) === unit) return;
  activeUnits.set(gl, unit);
  gl.activeTexture(gl.TEXTURE0 + unit);
}
