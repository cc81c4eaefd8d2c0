import { FxEvent } from '../../element/events.js';
import type { BodyPoint, Impact } from './messages.js';

/** An event about one body. */
export class FxBodyEvent extends FxEvent {
  /** The body's index in `inspect().bodies`. */
  declare readonly body: number;
  /** CSS px from the box's left edge. */
  declare readonly x: number;
  /** CSS px from the box's top edge. */
  declare readonly y: number;
  /** The slotted element that the body was made from, if any. */
  declare readonly element: Element | null;

  constructor(
    type: 'fx-grab' | 'fx-release' | 'fx-impact',
    point: BodyPoint,
    element: Element | null = null,
  ) {
    super(type);
    Object.assign(this, point, { element });
  }
}

export class FxImpactEvent extends FxBodyEvent {
  /** The speed of the collision, in CSS px per second. */
  declare readonly speed: number;

  constructor(impact: Impact, element: Element | null = null) {
    super('fx-impact', impact, element);
  }
}

export class FxRestEvent extends FxEvent {
  constructor() {
    super('fx-rest');
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'fx-grab': FxBodyEvent;
    'fx-release': FxBodyEvent;
    'fx-impact': FxImpactEvent;
    'fx-rest': FxRestEvent;
  }
}
