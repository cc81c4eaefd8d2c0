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

declare global {
  interface GlobalEventHandlersEventMap {
    'fx-ready': FxReadyEvent;
    'fx-error': FxErrorEvent;
  }
}
