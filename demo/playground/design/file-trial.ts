import type { FxElement } from '../../../src/element/fx-element.js';

/** An error's message is `<tag> attribute="value": reason`, and a long value is cut short. */
export const reasonOf = (message: string): string =>
  message.replace(/^<[\w-]+> [\w-]+="[^"]*": /, '');

/**
 * Has an unseen tag load one of its attributes, and rejects with the reason if it refuses it.
 * Only the effect knows what it can read.
 */
export async function tryAttribute(trial: FxElement, name: string): Promise<void> {
  trial.pause();
  trial.style.cssText = 'position: fixed; top: 0; width: 320px; height: 180px; visibility: hidden';
  trial.ownerDocument.documentElement.append(trial);
  try {
    await trial.inspect();
    const error = trial.currentErrors.find(({ attribute }) => attribute === name);
    if (error) throw new Error(reasonOf(error.message));
  } finally {
    trial.remove();
  }
}
