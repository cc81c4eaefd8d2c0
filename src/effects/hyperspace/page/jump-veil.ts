import type { Values } from '../../../bridge/protocol.js';
import { windowOf } from '../../../element/window-of.js';
import type { HyperspaceProtocol } from '../messages.js';

/** A tab that has just been hidden has no animation frames to wait for. */
const PAINT_TIMEOUT_MS = 100;

export function delay(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function isOnScreen(element: Element): boolean {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const { innerWidth, innerHeight, document } = windowOf(element);
  const isInView = right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
  // Safari before 17.4 has no `checkVisibility()`, which also knows of a closed `<details>`.
  const isRendered = (element as Partial<Element>).checkVisibility?.() ?? true;
  const isVisible = isRendered && getComputedStyle(element).visibility === 'visible';
  return isInView && isVisible && !document.hidden;
}

/** Where the stars cannot or must not move, a jump is a fade. */
export function mayFly(element: HTMLElement & Values<HyperspaceProtocol>): boolean {
  const reducesMotion =
    element.motion === 'auto' && matchMedia('(prefers-reduced-motion: reduce)').matches;
  return isOnScreen(element) && !element.paused && element.speed > 0 && !reducesMotion;
}

/** `::part(veil)`: the opaque layer that hides the page during one jump. */
export class JumpVeil {
  private readonly node = document.createElement('div');
  private contentFades: Animation[] = [];

  constructor(
    private readonly element: HTMLElement & Values<HyperspaceProtocol>,
    isOverStars: boolean,
    private readonly hidesContent: boolean,
  ) {
    const { node } = this;
    node.part.add('veil');
    Object.assign(node.style, {
      position: 'absolute',
      inset: 0,
      zIndex: -1,
      borderRadius: 'inherit',
      pointerEvents: 'none',
      backgroundColor: '#000',
    });
    // White behind dark stars, and black behind light ones.
    const [starColor = '#fff'] = element.colors;
    node.style.backgroundColor = `oklch(from ${starColor} clamp(0, (0.5 - l) * 1000, 1) 0 0 / 1)`;
    // An opaque tag keeps its own background colour.
    const { backgroundColor } = getComputedStyle(element);
    if (!/^rgba|\//.test(backgroundColor)) node.style.backgroundColor = backgroundColor;
    element.shadowRoot?.querySelector('[part=canvas]')?.[isOverStars ? 'after' : 'before'](node);
  }

  /** Resolves once the page is hidden on the screen, so that what follows may block the thread. */
  async close(seconds: number): Promise<void> {
    this.fadeContent([{ opacity: 0, offset: 0.6 }, { opacity: 0 }], seconds);
    await this.fade(
      [
        { opacity: 0, easing: 'ease-in-out' },
        { opacity: 1, offset: 0.7 },
      ],
      seconds,
    );
    if (!isOnScreen(this.element)) return;
    const painted = new Promise((resolve) => windowOf(this.element).requestAnimationFrame(resolve));
    await Promise.race([painted, delay(PAINT_TIMEOUT_MS)]);
  }

  async open(seconds: number): Promise<void> {
    this.fadeContent(
      [
        { opacity: 0, offset: 0 },
        { opacity: 0, offset: 0.35 },
      ],
      seconds,
    );
    await this.fade([{ opacity: 1, offset: 0.35, easing: 'ease-in-out' }, { opacity: 0 }], seconds);
    this.node.remove();
    for (const fade of this.contentFades) fade.cancel();
  }

  /** The missing keyframe is each element's own opacity. */
  private fadeContent(keyframes: Keyframe[], seconds: number): void {
    for (const fade of this.contentFades) fade.cancel();
    this.contentFades = Array.from(this.hidesContent ? this.element.children : [], (child) =>
      child.animate(keyframes, { duration: seconds * 1000, fill: 'forwards' }),
    );
  }

  /** A timer ends it, because the browser may never finish an animation that is not visible. */
  private async fade(keyframes: Keyframe[], seconds: number): Promise<void> {
    if (!isOnScreen(this.element)) return;
    const animation = this.node.animate(keyframes, { duration: seconds * 1000, fill: 'forwards' });
    await delay(seconds * 1000);
    animation.finish();
  }
}
