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
  /** By property; the empty name is for the tag as a whole. */
  private readonly standing = new Map<string, string>();
  private unreported: FxErrorEvent[] = [];

  constructor(
    private readonly element: HTMLElement & { requestUpdate(): void },
    private readonly states: CustomStateSet,
  ) {}

  refuse(property: string, value: unknown, reason: string): void {
    const attribute = attributeName(property);
    this.add(property, `${attribute}="${quote(value)}": ${reason}`, attribute);
  }

  fail(reason: string): void {
    this.add('', `cannot draw: ${reason}`);
  }

  clear(property: string): void {
    if (!this.standing.delete(property)) return;
    // A bad value that is replaced before the next update never took effect.
    this.unreported = this.unreported.filter(
      ({ attribute }) => attribute !== attributeName(property),
    );
    if (this.standing.size === 0) this.states.delete('error');
  }

  /** Events wait for an update, so that a listener added just after the attribute hears them. */
  hostUpdated(): void {
    for (const event of this.unreported.splice(0)) {
      console.warn(event.message);
      this.element.dispatchEvent(event);
    }
  }

  private add(property: string, problem: string, attribute?: string): void {
    if (this.standing.get(property) === problem) return;
    this.standing.set(property, problem);
    this.states.add('error');
    this.report(problem, attribute);
  }

  /** Reports a problem that does not stand afterwards. */
  report(problem: string, attribute?: string): void {
    this.unreported.push(new FxErrorEvent(`<${this.element.localName}> ${problem}`, attribute));
    this.element.requestUpdate();
  }
}
