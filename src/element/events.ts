/** Every `fx-*` event bubbles and crosses shadow roots. */
export class FxEvent extends Event {
  constructor(type: `fx-${string}`) {
    super(type, { bubbles: true, composed: true });
  }
}

export class FxReadyEvent extends FxEvent {
  constructor() {
    super('fx-ready');
  }
}

export class FxErrorEvent extends FxEvent {
  constructor(
    readonly message: string,
    /** Set where one attribute is the cause. */
    readonly attribute?: string,
  ) {
    super('fx-error');
  }
}

export class FxPassEvent extends FxEvent {
  constructor(
    /** The element that was passed. */
    readonly element: Element,
    /** False when it was passed on the way back. */
    readonly forward: boolean,
  ) {
    super('fx-pass');
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'fx-ready': FxReadyEvent;
    'fx-error': FxErrorEvent;
    'fx-pass': FxPassEvent;
  }
}
