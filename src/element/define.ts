import type { CSSResultGroup } from 'lit';
import type { Protocol, Values } from '../bridge/protocol.js';
import { attributeName } from '../params/param.js';
import { sharedParams } from '../params/shared.js';
import type { Definition } from './definition.js';
import { FxElement } from './fx-element.js';

export interface EffectElementClass<P extends Protocol> {
  new (): FxElement<P> & Values<P>;
  styles: CSSResultGroup;
}

/** The base class for one tag, with an attribute and a property for each declared parameter. */
export function effectElement<P extends Protocol>(
  definition: Definition<P>,
): EffectElementClass<P> {
  const names = Object.keys({ ...sharedParams, ...definition.params });

  class EffectElement extends FxElement<P> {
    static override properties = Object.fromEntries(
      names.map((name) => [name, { attribute: attributeName(name), noAccessor: true }]),
    );

    static {
      for (const name of names) {
        Object.defineProperty(this.prototype, name, {
          configurable: true,
          enumerable: true,
          get(this: EffectElement): unknown {
            return this.values[name];
          },
          set(this: EffectElement, input: unknown) {
            this.assign(name, input);
          },
        });
      }
    }

    constructor() {
      super(definition);
    }
  }
  return EffectElement as unknown as EffectElementClass<P>;
}

/** Harmless when the library is on the page twice. */
export function register(tagName: `fx-${string}`, element: CustomElementConstructor): void {
  if (!customElements.get(tagName)) customElements.define(tagName, element);
}
