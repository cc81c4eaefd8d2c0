import { Vector4, WebGLRenderTarget, type Texture, type WebGLRenderer } from 'three';
import type { Quality } from '../bridge/protocol.js';
import type { Bounds } from '../geometry/bounds.js';
import type { Frame } from './effect.js';
import { isCompilePass } from './compile-pass.js';

export const FULL_FRAME: Bounds = { left: 0, top: 0, right: 1, bottom: 1 };

const viewport = new Vector4();
const scissor = new Vector4();

/** Keeps an expensive background that seldom changes in a render target, from frame to frame. */
export class CachedLayer {
  private readonly target = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  private framebuffer: WebGLFramebuffer | null = null;
  /** A new renderer means that the context was lost, along with the cached pixels. */
  private paintedBy?: WebGLRenderer;
  private quality?: Quality;

  /** For a layer that is blended over the frame by a shader, which `show()` cannot do. */
  get texture(): Texture {
    return this.target.texture;
  }

  /** Resizes to the frame. Returns false if the cached pixels are lost and need a full repaint. */
  fit({ renderer, widthPixels, heightPixels, quality }: Frame): boolean {
    const { target } = this;
    const isSameSize = target.width === widthPixels && target.height === heightPixels;
    if (isSameSize && renderer === this.paintedBy && quality === this.quality) return true;
    target.setSize(widthPixels, heightPixels);
    this.paintedBy = renderer;
    this.quality = quality;
    return false;
  }

  /** Clears `part`, given in fractions of the picture from 0 to 1, and calls `draw` to fill it. */
  repaint(renderer: WebGLRenderer, part: Bounds, draw: () => void): void {
    if (isCompilePass()) {
      // The caller takes this part for painted, and it is not.
      this.paintedBy = undefined;
      return draw();
    }
    const { target } = this;
    const left = Math.floor(part.left * target.width);
    const right = Math.ceil(part.right * target.width);
    const top = Math.floor(part.top * target.height);
    const bottom = Math.ceil(part.bottom * target.height);
    target.scissor.set(left, target.height - bottom, right - left, bottom - top);
    target.scissorTest = true;
    renderer.setRenderTarget(target);
    renderer.clear(true, false, false);
    draw();
    const gl = renderer.getContext();
    this.framebuffer = gl.getParameter(gl.FRAMEBUFFER_BINDING) as WebGLFramebuffer;
    renderer.setRenderTarget(null);
  }

  /** Copies to the frame. Without a GPU, a blit costs a fifth of a textured quad, unless it is clipped. */
  show(renderer: WebGLRenderer): void {
    if (isCompilePass()) return;
    const gl = renderer.getContext() as WebGL2RenderingContext;
    const picture = renderer.getViewport(viewport);
    const { x, y, width, height } = renderer.getScissor(scissor);
    const left = x - picture.x;
    const bottom = y - picture.y;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.framebuffer);
    // prettier-ignore
    gl.blitFramebuffer(
      left, bottom, left + width, bottom + height,
      x, y, x + width, y + height,
      gl.COLOR_BUFFER_BIT, gl.NEAREST,
    );
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  }

  dispose(): void {
    this.target.dispose();
  }
}
