import type { PointerInput, View } from '../bridge/protocol.js';
import { BoxMapping } from './box-mapping.js';
import { enableTextSelection } from './text-selection.js';

/** CSS px that a press may move and still be a tap. */
const TAP_SLOP = 8;
/** Touch identifiers and pointer ids are separate series. */
const SCROLLING_TOUCH_ID = -2;

type Mode = 'self' | 'page' | 'none';

interface Press {
  clientX: number;
  clientY: number;
  touch: boolean;
  isDrag: boolean;
  /** The effect has the touch, so the page must not scroll. */
  blocksScroll: boolean;
  /** It may start drag and drop of a `draggable` ancestor. */
  allowsNativeDrag: boolean;
  /** A drag selects the slotted text, as in a `<div>`. */
  selectsText: boolean;
}

interface PointerTarget {
  readonly element: HTMLElement;
  readonly box: HTMLElement;
  readonly view: View;
  readonly signal: AbortSignal;
}

interface ClientPoint {
  clientX: number;
  clientY: number;
}

const exceedsTapSlop = (from: ClientPoint, to: ClientPoint): boolean =>
  Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) > TAP_SLOP;

const isMadeDraggable = (node: Partial<Element>): unknown => node.matches?.('[draggable=true]');

/** Turns the page's pointer events into an effect's. Browsers already send one move a frame. */
export class PointerSource {
  private readonly mapping: BoxMapping;
  private readonly presses = new Map<number, Press>();
  private mode: Mode = 'none';
  private listening = new AbortController();
  private last = { x: 0, y: 0 };
  private endedDrag = false;

  constructor(
    private readonly target: PointerTarget,
    private readonly deliver: (input: PointerInput) => void,
    private readonly takesTouch?: (x: number, y: number) => boolean,
    private readonly takesContentPress?: (path: EventTarget[], x: number, y: number) => boolean,
  ) {
    this.mapping = new BoxMapping(target.box, target.signal);
    target.signal.addEventListener('abort', () => this.listening.abort());
  }

  listen(mode: Mode): void {
    if (mode === this.mode) return;
    for (const [id, { touch }] of this.presses) this.send('cancel', id, touch);
    if (this.mode !== 'none') this.send('leave', 0, false);
    this.presses.clear();
    this.listening.abort();
    this.listening = new AbortController();
    this.mode = mode;
    if (mode === 'none') return;

    const { element } = this.target;
    const area = mode === 'page' ? element.ownerDocument.documentElement : element;
    // Capturing, so that content which stops an event's propagation does not end the hover.
    const options = { signal: this.listening.signal, passive: true, capture: true };
    area.addEventListener('pointermove', this.onPointerMove, options);
    area.addEventListener('pointerleave', this.onPointerLeave, { ...options, capture: false });
    // A finger that scrolls the page sends no pointer events, only these.
    area.addEventListener('touchmove', this.onTouchMove, {
      ...options,
      passive: mode === 'page' || !this.takesTouch,
    });
    area.addEventListener('touchend', this.onTouchEnd, options);
    if (mode === 'self') this.listenForPresses();
  }

  followOutside(isWanted: boolean): void {
    const { ownerDocument } = this.target.element;
    const options = { signal: this.listening.signal, passive: true, capture: true };
    if (isWanted && this.mode === 'self')
      ownerDocument.addEventListener('pointermove', this.onOutsideMove, options);
    else ownerDocument.removeEventListener('pointermove', this.onOutsideMove, options);
  }

  private listenForPresses(): void {
    const { element, box } = this.target;
    const { ownerDocument } = element;
    const { signal } = this.listening;
    const capturing = { signal, capture: true };
    enableTextSelection(element, box, signal);
    element.addEventListener('pointerdown', this.onPointerDown, capturing);
    // A press that selects text is not captured, so it may end anywhere.
    for (const type of ['pointerup', 'pointercancel'] as const) {
      ownerDocument.addEventListener(type, this.onPointerEnd, capturing);
    }
    box.addEventListener('lostpointercapture', this.onPointerEnd, { signal });

    const cancel = (target: EventTarget, type: string, when: (event: UIEvent) => boolean): void => {
      const listener = (event: Event): void => {
        if (!when(event as UIEvent)) return;
        event.preventDefault();
        if (type !== 'mousedown') event.stopPropagation();
      };
      target.addEventListener(type, listener, capturing);
    };
    // Inside a link, a drag must neither follow the link nor drag it. A key's click has no `detail`.
    cancel(element, 'click', ({ detail }) => this.endedDrag && detail > 0);
    cancel(ownerDocument, 'dragstart', () => this.somePress((press) => !press.allowsNativeDrag));
    // This event does not leave a shadow root.
    for (const target of [element, box])
      cancel(target, 'selectstart', () => this.somePress((press) => !press.selectsText));
    // Quick clicks are meant for the effect, and must not select the nearest word.
    cancel(element, 'mousedown', ({ detail }) => detail > 1 && this.presses.size > 0);
  }

  private somePress(test: (press: Press) => boolean): boolean {
    return [...this.presses.values()].some(test);
  }

  private readonly onPointerDown = (event: PointerEvent): void => {
    const { element, box } = this.target;
    const path = event.composedPath();
    const passedThrough = path[0] === element && box.style.pointerEvents === 'none';
    this.endedDrag = false;
    const isOnPicture = passedThrough || path.includes(box);
    if (event.button !== 0) return;
    const { pointerId, clientX, clientY } = event;
    const touch = event.pointerType !== 'mouse';
    this.locate(event);
    if (!isOnPicture && !this.takesContentPress?.(path, this.last.x, this.last.y)) return;
    const isDraggable = path.some(isMadeDraggable);
    const canSelect = passedThrough && !touch && !isDraggable;
    // Asking can cost a pixel readback, so it is skipped where the answer changes nothing.
    const isTaken =
      !isOnPicture ||
      ((touch || isDraggable || canSelect) && !!this.takesTouch?.(this.last.x, this.last.y));
    const selectsText = canSelect && !isTaken;
    this.presses.set(pointerId, {
      clientX,
      clientY,
      touch,
      isDrag: false,
      blocksScroll: touch && isTaken,
      allowsNativeDrag: isDraggable && !isTaken,
      selectsText,
    });
    if (event.isTrusted && !selectsText) {
      // Capture reports a release outside the window. A scripted event has no pointer to capture.
      // The click goes to the element that has the capture.
      (isOnPicture ? box : (path[0] as Element)).setPointerCapture(pointerId);
      if (!touch) element.ownerDocument.getSelection()?.removeAllRanges();
    }
    this.send('down', pointerId, touch);
  };

  private readonly onPointerMove = (event: PointerEvent): void => {
    const press = this.presses.get(event.pointerId);
    if (press) press.isDrag ||= exceedsTapSlop(press, event);
    // A context menu swallows the release.
    if (press?.selectsText && !event.buttons) this.onPointerEnd(event);
    this.locate(event);
    this.send('move', event.pointerId, event.pointerType !== 'mouse');
  };

  private readonly onOutsideMove = (event: PointerEvent): void => {
    const isOutside = !event.composedPath().includes(this.target.element);
    if (isOutside && event.pointerType === 'mouse') this.onPointerMove(event);
  };

  private readonly onPointerEnd = (event: PointerEvent): void => {
    const press = this.presses.get(event.pointerId);
    if (!press) return;
    this.presses.delete(event.pointerId);
    if (event.type !== 'pointerup') return this.send('cancel', event.pointerId, press.touch);
    press.isDrag ||= exceedsTapSlop(press, event);
    this.endedDrag = press.isDrag;
    // The browser gives no focus to a box that the press passed through.
    if (press.selectsText && !press.isDrag) this.target.box.focus({ preventScroll: true });
    this.locate(event);
    this.send('up', event.pointerId, press.touch, !press.isDrag);
  };

  private readonly onPointerLeave = (event: PointerEvent): void => {
    if (event.pointerType === 'touch') return;
    this.locate(event);
    this.send('leave', event.pointerId, false);
  };

  private readonly onTouchMove = (event: TouchEvent): void => {
    // Cancelling `touchmove`, and not `touchstart`, still lets a tap become a click.
    if (this.somePress((press) => press.blocksScroll)) {
      if (event.cancelable) event.preventDefault();
    } else if (this.presses.size === 0) {
      this.locate(event.changedTouches[0]);
      this.send('move', SCROLLING_TOUCH_ID, true);
    }
  };

  private readonly onTouchEnd = (event: TouchEvent): void => {
    if (event.touches.length === 0) this.send('leave', SCROLLING_TOUCH_ID, true);
  };

  private locate({ clientX, clientY }: ClientPoint): void {
    const [xFraction, yFraction] = this.mapping.fractions(clientX, clientY);
    const { width, height } = this.target.view;
    if (Number.isFinite(xFraction + yFraction))
      this.last = { x: xFraction * width, y: yFraction * height };
  }

  private send(phase: PointerInput['phase'], id: number, touch: boolean, tap = false): void {
    this.deliver({ phase, id, ...this.last, touch, tap });
  }
}
