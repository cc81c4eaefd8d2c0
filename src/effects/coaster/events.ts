import { FxEvent } from '../../element/events.js';

export class FxLapEvent extends FxEvent {
  constructor(
    /** How many laps the train has completed. */
    readonly lap: number,
  ) {
    super('fx-lap');
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'fx-lap': FxLapEvent;
  }
}
