import { adoptStyles } from '../../../element/adopt-styles.js';
import type { DriverHost } from '../../../session/driver.js';
import type { Pose, SoftbodyProtocol } from '../messages.js';
import { isInBody, isInContentControl } from './controls.js';

const STYLES = `
  :host(:state(ready)) [name='jelly']::slotted(*) {
    margin: 0 !important;
    inset: auto !important;
  }
  [name='jelly'].placed::slotted(:not(img, picture)) {
    pointer-events: auto;
  }
  [name='jelly'].dragged::slotted(*) {
    cursor: grabbing !important;
  }
  [part='focus-ring'] {
    position: absolute;
    left: 0;
    top: 0;
    transform-origin: 0 0;
    outline: 2px solid CanvasText;
    outline-offset: 2px;
    box-shadow: 0 0 0 6px Canvas;
    pointer-events: none;
  }`;
/** An element without a body takes no clicks. */
const COLLAPSED = 'scale(0)';

interface Placement {
  element: Element;
  effect: KeyframeEffect;
  matrix?: number[];
  shownTransform: string;
}

function keyframesFor(transform: string): Keyframe[] {
  const frame = {
    transform,
    transformOrigin: '0 0',
    translate: 'none',
    rotate: 'none',
    scale: 'none',
  };
  return [frame, frame];
}

/**
 * Lays each transparent slotted element over its body, so that the browser itself handles clicks,
 * menus and the focus. A finished animation holds the transform, which edits no DOM. While bodies
 * move and nobody points at them, the elements stay behind and take no clicks, which costs nothing.
 */
export class ElementPlacer {
  private readonly placements = new Map<number, Placement>();
  private readonly ring: HTMLElement;
  private isMoving = false;
  private isHovered = false;
  /** Nothing moves between a press and its click, so that both meet the same element. */
  private isPressed = false;
  /** The pointer is on a control of the content, which is drawn in front of the bodies. */
  private isCovered = false;
  private focused?: Placement;

  constructor(
    private readonly host: DriverHost<SoftbodyProtocol>,
    private readonly slot: HTMLSlotElement,
  ) {
    const { element: tag, root, signal } = host;
    adoptStyles(root, STYLES);
    this.ring = tag.ownerDocument.createElement('div');
    this.ring.setAttribute('part', 'focus-ring');
    this.ring.hidden = true;
    slot.after(this.ring);
    signal.addEventListener('abort', () => this.ring.remove());

    const options = { signal, capture: true };
    for (const type of ['pointermove', 'pointerdown', 'pointerup', 'pointercancel'] as const)
      tag.addEventListener(type, this.onPointer, options);
    tag.addEventListener('pointerleave', () => (this.isHovered = this.isPressed = false), {
      signal,
    });
    tag.addEventListener('click', this.onClick, options);
    for (const type of ['focusin', 'focusout'] as const)
      slot.addEventListener(type, this.onFocus, options);
  }

  add(id: number, element: Element, signal: AbortSignal): void {
    const animation = element.animate(keyframesFor(COLLAPSED), { fill: 'forwards' });
    animation.persist();
    const effect = animation.effect as KeyframeEffect;
    this.placements.set(id, { element, effect, shownTransform: COLLAPSED });
    signal.addEventListener('abort', () => {
      animation.cancel();
      this.placements.delete(id);
      this.apply();
    });
    // It may have got the focus while the tag was loading.
    if (element.matches(':focus-visible, :has(:focus-visible)')) this.focus(element);
  }

  setPoses(poses: readonly Pose[], isMoving: boolean): void {
    const matrices = new Map(poses.map(({ id, matrix }) => [id, matrix]));
    for (const [id, placement] of this.placements) placement.matrix = matrices.get(id);
    this.isMoving = isMoving;
    this.apply();
  }

  apply(): void {
    const { host, focused, isPressed, ring } = this;
    const placesAll = !this.isMoving || this.isHovered || host.values.paused;
    this.slot.classList.toggle('placed', (placesAll || isPressed) && !this.isCovered);
    const cursor = host.values.grab && host.values.pointer === 'self' ? 'grab' : '';
    this.slot.style.cursor = cursor;
    for (const placement of isPressed ? [] : this.placements.values()) {
      if (!placesAll && placement !== focused) continue;
      const transform = placement.matrix ? `matrix(${placement.matrix.join()})` : COLLAPSED;
      if (transform !== placement.shownTransform)
        placement.effect.setKeyframes(keyframesFor((placement.shownTransform = transform)));
    }
    const isRinged = !!focused?.matrix && focused.element.isConnected;
    if (ring.hidden === isRinged) ring.hidden = !isRinged;
    if (isRinged) ring.style.transform = `matrix(${String(focused.matrix)})`;
  }

  private focus(target?: Element): void {
    this.focused = [...this.placements.values()].find(
      ({ element }) => target && element.contains(target),
    );
    if (!this.focused) return;
    const { element } = this.focused;
    const { offsetWidth = element.clientWidth, offsetHeight = element.clientHeight } =
      element as Partial<HTMLElement>;
    const radii = [element, element.firstElementChild ?? element].map(
      (box) => getComputedStyle(box).borderRadius,
    );
    Object.assign(this.ring.style, {
      width: `${offsetWidth}px`,
      height: `${offsetHeight}px`,
      borderRadius: radii.find((radius) => radius !== '0px') ?? '4px',
    });
  }

  private elementsAt({ clientX, clientY }: MouseEvent): Element[] {
    const scope = this.host.element.getRootNode() as Document | ShadowRoot;
    return scope.elementsFromPoint(clientX, clientY);
  }

  private readonly onFocus = ({ type, target }: FocusEvent): void => {
    const element = target as Element;
    this.focus(type === 'focusin' && element.matches(':focus-visible') ? element : undefined);
    this.apply();
  };

  private readonly onPointer = (event: PointerEvent): void => {
    const isDragging = event.type === 'pointermove' && event.buttons > 0;
    this.slot.classList.toggle('dragged', isDragging && this.host.box.style.cursor === 'grabbing');
    if (isDragging) return;
    const tag = this.host.element;
    this.isHovered = event.type !== 'pointercancel';
    this.isCovered = this.elementsAt(event).some((element) => isInContentControl(element, tag));
    this.isPressed = false;
    if (event.type !== 'pointerup' || event.pointerType === 'mouse') this.apply();
    this.isPressed = event.type === 'pointerdown';
  };

  /** A finger gives no warning, so it may have come down before the element was in its place. */
  private readonly onClick = (event: MouseEvent): void => {
    const tag = this.host.element;
    if (!event.isTrusted || !event.detail || event.defaultPrevented || this.isCovered) return;
    if (event.composedPath().includes(this.slot)) return;
    const wasPlaced = this.slot.classList.contains('placed');
    this.slot.classList.add('placed');
    const element = this.elementsAt(event).at(0);
    this.slot.classList.toggle('placed', wasPlaced);
    if (!element || !isInBody(element, tag)) return;
    event.stopPropagation();
    element.dispatchEvent(new MouseEvent('click', event));
  };
}
