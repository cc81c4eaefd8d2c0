import type { PointerInput, View } from '../bridge/protocol.js';
import { BoxMapping } from './box-mapping.js';

/** CSS px that a press may wander and still be a tap. */
const TAP_SLOP = 8;
/** Touch identifiers and pointer ids are separate series. */
const SCROLLING_FINGER_ID = -2;

type Mode = 'self' | 'page' | 'none';

interface Press {
  clientX: number;
  clientY: number;
  touch: boolean;
  wandered: boolean;
  /** The effect has the touch, so the page must not scroll. */
  taken: boolean;
  /** It may pick up what the page has made draggable around the tag. */
  mayLift: boolean;
}

interface PointerTarget {
  readonly element: HTMLElement;
  readonly box: HTMLElement;
  readonly view: View;
  readonly signal: AbortSignal;
}

interface Place {
  clientX: number;
  clientY: number;
}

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
    // Capturing, so that content which stops an event's propagation does not end the hovering.
    const options = { signal: this.listening.signal, passive: true, capture: true };
    area.addEventListener('pointermove', this.moved, options);
    area.addEventListener('pointerleave', this.left, { ...options, capture: false });
    // A finger that scrolls the page sends no pointer events, only these.
    area.addEventListener('touchmove', this.fingerMoved, {
      ...options,
      passive: mode === 'page' || !this.takesTouch,
    });
    area.addEventListener('touchend', this.fingerLifted, options);
    if (mode === 'self') this.listenForPresses();
  }

  followOutside(isWanted: boolean): void {
    const { ownerDocument } = this.target.element;
    const options = { signal: this.listening.signal, passive: true, capture: true };
    if (isWanted && this.mode === 'self')
      ownerDocument.addEventListener('pointermove', this.movedOutside, options);
    else ownerDocument.removeEventListener('pointermove', this.movedOutside, options);
  }

  private listenForPresses(): void {
    const { element, box } = this.target;
    const options = { signal: this.listening.signal };
    box.addEventListener('pointerdown', this.pressed, options);
    for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
      box.addEventListener(type, this.released, options);
    }
    // Inside a link, a drag must neither follow it nor pick it up.
    const swallowClick = (event: Event): void => {
      if (!this.endedDrag) return;
      event.preventDefault();
      event.stopPropagation();
    };
    box.addEventListener('click', swallowClick, options);
    const keepInPlace = (event: Event): void => {
      if ([...this.presses.values()].every((press) => press.mayLift)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    element.ownerDocument.addEventListener('dragstart', keepInPlace, { ...options, capture: true });
  }

  private readonly pressed = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const { pointerId, clientX, clientY } = event;
    const touch = event.pointerType !== 'mouse';
    this.locate(event);
    const isDraggable = event.composedPath().some(isMadeDraggable);
    // Asking can cost a read of the picture, so a plain mouse press does not.
    const isHeld = (touch || isDraggable) && (this.takesTouch?.(this.last.x, this.last.y) ?? false);
    const [taken, mayLift] = [touch && isHeld, isDraggable && !isHeld];
    this.presses.set(pointerId, { clientX, clientY, touch, wandered: false, taken, mayLift });
    this.endedDrag = false;
    // Capture reports a release outside the window. A scripted event has no pointer to capture.
    if (event.isTrusted) this.target.box.setPointerCapture(pointerId);
    this.send('down', pointerId, touch);
  };

  private readonly moved = (event: PointerEvent): void => {
    const press = this.presses.get(event.pointerId);
    if (
      press &&
      Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > TAP_SLOP
    ) {
      press.wandered = true;
    }
    this.locate(event);
    this.send('move', event.pointerId, event.pointerType !== 'mouse');
  };

  private readonly movedOutside = (event: PointerEvent): void => {
    const isOutside = !event.composedPath().includes(this.target.element);
    if (isOutside && event.pointerType === 'mouse') this.moved(event);
  };

  private readonly released = (event: PointerEvent): void => {
    const press = this.presses.get(event.pointerId);
    if (!press) return;
    this.presses.delete(event.pointerId);
    if (event.type !== 'pointerup') return this.send('cancel', event.pointerId, press.touch);
    this.endedDrag = press.wandered;
    this.locate(event);
    this.send('up', event.pointerId, press.touch, !press.wandered);
  };

  private readonly left = (event: PointerEvent): void => {
    if (event.pointerType === 'touch') return;
    this.locate(event);
    this.send('leave', event.pointerId, false);
  };

  private readonly fingerMoved = (event: TouchEvent): void => {
    // Taking the move, and not the start, leaves a tap free to become a click.
    if ([...this.presses.values()].some((press) => press.taken)) {
      if (event.cancelable) event.preventDefault();
    } else if (this.presses.size === 0) {
      this.locate(event.changedTouches[0]);
      this.send('move', SCROLLING_FINGER_ID, true);
    }
  };

  private readonly fingerLifted = (event: TouchEvent): void => {
    if (event.touches.length === 0) this.send('leave', SCROLLING_FINGER_ID, true);
  };

  private locate({ clientX, clientY }: Place): void {
    const [across, down] = this.mapping.fractions(clientX, clientY);
    const { width, height } = this.target.view;
    if (Number.isFinite(across + down)) this.last = { x: across * width, y: down * height };
  }

  private send(phase: PointerInput['phase'], id: number, touch: boolean, tap = false): void {
    this.deliver({ phase, id, ...this.last, touch, tap });
  }
}
