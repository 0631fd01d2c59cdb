import { FRAGMENT_SHADER, VERTEX_SHADER } from './shaders.ts';
import { Unit } from './texture.ts';

/** The one program of a context. The browser may compile it in the background. */
export interface Program {
  /** Puts the program to use once it is compiled. */
  poll(): 'compiling' | 'ready' | 'failed';
  setCanvasSize(width: number, height: number): void;
  /** Says at which texel of the quads the head of a tile layer is. −1 draws the quads themselves. */
  setLayer(head: number): void;
}

export function createProgram(gl: WebGL2RenderingContext): Program {
  const parallel = gl.getExtension('KHR_parallel_shader_compile');
  const program = gl.createProgram();
  let canvasSize: WebGLUniformLocation | null = null;
  let layer: WebGLUniformLocation | null = null;
  let lastHead = 0;
  for (const type of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER]) {
    const shader = gl.createShader(type);
    // The context is lost, and the link will fail.
    if (!shader) continue;
    gl.shaderSource(shader, type === gl.VERTEX_SHADER ? VERTEX_SHADER : FRAGMENT_SHADER);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);

  return {
    poll() {
      if (canvasSize) return 'ready';
      if (parallel && !gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR)) {
        return 'compiling';
      }
      if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return 'failed';
      gl.useProgram(program);
      for (const [name, unit] of Object.entries(Unit)) {
        gl.uniform1i(gl.getUniformLocation(program, name), unit);
      }
      layer = gl.getUniformLocation(program, 'layer');
      canvasSize = gl.getUniformLocation(program, 'canvas');
      return 'ready';
    },
    setCanvasSize(width, height) {
      gl.viewport(0, 0, width, height);
      gl.uniform2f(canvasSize, width, height);
    },
    setLayer(head) {
      if (head !== lastHead) gl.uniform1i(layer, (lastHead = head));
    },
  };
}
