import { FxEvent } from '../../element/events.js';

export class FxWarpEvent extends FxEvent {
  constructor(
    /** The new value of `warp`. */
    readonly warp: boolean,
  ) {
    super('fx-warp');
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'fx-warp': FxWarpEvent;
  }
}
