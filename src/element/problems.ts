import type { ReactiveController } from 'lit';
import { attributeName } from '../params/param.js';
import { FxErrorEvent } from './events.js';

const LONGEST_QUOTE = 80;

function quote(value: unknown): string {
  const show = (item: unknown): string =>
    ['string', 'number', 'boolean'].includes(typeof item) ? String(item) : '{…}';
  const text = [value].flat(2).slice(0, LONGEST_QUOTE).map(show).join(' ');
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Reports each of a tag's problems once, and holds the `error` state while any stands. */
export class Problems implements ReactiveController {
  /** By source: a property's name for its own check, and the empty one for the tag as a whole. */
  private readonly standing = new Map<string, string>();
  private readonly unreported = new Map<string, FxErrorEvent>();

  constructor(
    private readonly element: HTMLElement & { requestUpdate(): void },
    private readonly states: CustomStateSet,
  ) {}

  refuse(property: string, value: unknown, reason: string, source = property): void {
    const attribute = attributeName(property);
    this.add(source, `${attribute}="${quote(value)}": ${reason}`, attribute);
  }

  fail(reason: string): void {
    this.add('', `cannot draw: ${reason}`);
  }

  clear(source: string): void {
    if (!this.standing.delete(source)) return;
    // A bad value that is replaced before the next update never took effect.
    this.unreported.delete(source);
    if (this.standing.size === 0) this.states.delete('error');
  }

  /** Events wait for an update, so that a listener added just after the attribute hears them. */
  hostUpdated(): void {
    const events = [...this.unreported.values()];
    this.unreported.clear();
    for (const event of events) {
      console.warn(event.message);
      this.element.dispatchEvent(event);
    }
  }

  private add(source: string, problem: string, attribute?: string): void {
    if (this.standing.get(source) === problem) return;
    this.standing.set(source, problem);
    this.states.add('error');
    this.report(problem, attribute, source);
  }

  /** Reports a problem that does not stand afterwards. */
  report(problem: string, attribute?: string, source = problem): void {
    const message = `<${this.element.localName}> ${problem}`;
    this.unreported.set(source, new FxErrorEvent(message, attribute));
    this.element.requestUpdate();
  }
}
