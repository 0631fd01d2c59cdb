import { FRAGMENT_SHADER, VERTEX_SHADER } from './shaders.ts';
import { Unit } from './texture.ts';

/** The one program of a context. The browser may compile it in the background. */
export interface Program {
  /** Puts the program to use once it is compiled. */
  poll(): 'compiling' | 'ready' | 'failed';
  setCanvasSize(width: number, height: number): void;
}

export function createProgram(gl: WebGL2RenderingContext): Program {
  const parallel = gl.getExtension('KHR_parallel_shader_compile');
  const program = gl.createProgram();
  let canvasSize: WebGLUniformLocation | null = null;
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
      canvasSize = gl.getUniformLocation(program, 'canvas');
      return 'ready';
    },
    setCanvasSize(width, height) {
      gl.viewport(0, 0, width, height);
      gl.uniform2f(canvasSize, width, height);
    },
  };
}
