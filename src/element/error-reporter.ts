import type { ReactiveController, ReactiveElement } from 'lit';
import { attributeName } from '../params/param.js';
import type { CustomStates } from './custom-states.js';
import { FxErrorEvent } from './events.js';

/** With a `property`, the error is about that property's `value`. Without, it is about the whole tag. */
export interface TagError {
  reason: string;
  property?: string;
  value?: unknown;
}

const MAX_QUOTE_LENGTH = 80;

function quote(value: unknown): string {
  const show = (item: unknown): string =>
    ['string', 'number', 'boolean'].includes(typeof item) ? String(item) : '{…}';
  const items = [value].flat().slice(0, MAX_QUOTE_LENGTH).flat().slice(0, MAX_QUOTE_LENGTH);
  const text = items.map(show).join(' ');
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
}

/**
 * Turns a tag's list of errors into `:state(error)` and `fx-error` events. The list is derived from
 * the tag's current values and content, so an error ends by no longer being in it.
 */
export class ErrorReporter implements ReactiveController {
  private reported = new Set<string>();
  private readonly warnings: TagError[] = [];

  constructor(
    private readonly element: ReactiveElement,
    private readonly states: CustomStates,
    private readonly listErrors: () => TagError[],
  ) {}

  get current(): FxErrorEvent[] {
    return this.listErrors().map((error) => this.eventFor(error));
  }

  updateState(): void {
    this.states.toggle('error', this.listErrors().length > 0);
  }

  /** Fires an event for something that went wrong once, and sets no state. */
  warn(reason: string): void {
    this.warnings.push({ reason });
    this.element.requestUpdate();
  }

  /** Events wait for an update, so that a listener added just after the attribute gets them. */
  hostUpdated(): void {
    const { reported } = this;
    this.updateState();
    this.reported = new Set();
    for (const event of this.current) {
      const isNew = !reported.has(event.message) && !this.reported.has(event.message);
      this.reported.add(event.message);
      if (isNew) this.dispatch(event);
    }
    for (const warning of this.warnings.splice(0)) this.dispatch(this.eventFor(warning));
  }

  private eventFor({ property, value, reason }: TagError): FxErrorEvent {
    const attribute = property && attributeName(property);
    const cause = attribute ? `${attribute}="${quote(value)}": ` : '';
    return new FxErrorEvent(`<${this.element.localName}> ${cause}${reason}`, attribute);
  }

  private dispatch(event: FxErrorEvent): void {
    console.warn(event.message);
    this.element.dispatchEvent(event);
  }
}
