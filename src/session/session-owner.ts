import type { ReactiveElement } from 'lit';
import type { Protocol } from '../bridge/protocol.js';
import type { CustomStates } from '../element/custom-states.js';
import type { Definition } from '../element/definition.js';
import type { ErrorReporter } from '../element/error-reporter.js';
import type { ParameterStore } from '../element/parameter-store.js';
import type { Viewport } from '../element/viewport.js';

/** The parts of an element that its session works with. */
export interface SessionOwner<P extends Protocol> {
  element: ReactiveElement;
  definition: Definition<P>;
  store: ParameterStore;
  states: CustomStates;
  errorReporter: ErrorReporter;
  /** `::part(canvas)`. */
  box: HTMLElement;
  viewport: Viewport;
}
