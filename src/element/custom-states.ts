import { setStyleStates } from './adopt-styles.js';

/** A tag's custom states. The tag itself works the same where the browser has no `:state()`. */
export class CustomStates {
  private readonly names = new Set<string>();
  private readonly native?: CustomStateSet;

  constructor(private readonly element: HTMLElement) {
    this.native = (element as Partial<HTMLElement>).attachInternals?.().states;
    setStyleStates(element, this.names);
  }

  has(name: string): boolean {
    return this.names.has(name);
  }

  add(name: string): void {
    this.toggle(name, true);
  }

  delete(name: string): void {
    this.toggle(name, false);
  }

  toggle(name: string, isOn: boolean): void {
    if (isOn === this.has(name)) return;
    const method = isOn ? 'add' : 'delete';
    this.names[method](name);
    setStyleStates(this.element, this.names);
    try {
      this.native?.[method](name);
    } catch {
      // Chrome before 125 takes only names that start with two dashes.
    }
  }
}
