import { WebGLRenderer } from 'three';

type GlContext = WebGLRenderingContext | WebGL2RenderingContext;

/** On the page thread it may be a `<canvas>`, which a worker's types do not know. */
export const canvasOf = (gl: GlContext): OffscreenCanvas =>
  (gl as unknown as { canvas: OffscreenCanvas }).canvas;

/**
 * Also true before the browser reports the loss. A canvas that is resized just after the GPU process
 * has died has no drawing buffer, and Chromium crashes the page when its snapshot is drawn.
 */
export const isLost = (gl: GlContext): boolean => gl.drawingBufferWidth === 0;

/** Wraps a context in a Three.js renderer that clears only when told, and throws on a shader error. */
export function createRenderer(context: WebGL2RenderingContext): WebGLRenderer {
  const renderer = new WebGLRenderer({ canvas: canvasOf(context), context });
  renderer.autoClear = false;
  renderer.state.buffers.color.setClear(0, 0, 0, 0, true);
  // Without this, a failed shader draws garbage and reports nothing.
  renderer.debug.onShaderError = (gl, program, vertex, fragment) => {
    if (isLost(gl)) return;
    const logs = [
      gl.getShaderInfoLog(vertex),
      gl.getShaderInfoLog(fragment),
      gl.getProgramInfoLog(program),
    ];
    throw new Error(`a shader did not compile: ${logs.join(' ').trim()}`);
  };
  return renderer;
}

/** The name of the GPU, or of the software that stands in for one. */
export function rendererName(gl: GlContext): string {
  const name = String(gl.getParameter(gl.RENDERER));
  // Chromium and Safari mask the name. Firefox does not, and warns about this extension.
  const unmasked = name.startsWith('WebKit') && gl.getExtension('WEBGL_debug_renderer_info');
  return unmasked ? String(gl.getParameter(unmasked.UNMASKED_RENDERER_WEBGL)) : name;
}

export const isSoftwareRenderer = (name: string): boolean =>
  /swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
