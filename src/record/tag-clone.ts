import type { FxElement } from '../element/fx-element.js';

/** The clone is driven only by the recording, and takes nothing from the visitor or the page. */
const OVERRIDES = { paused: true, pointer: 'none', controls: false, motion: 'always', links: null };

const propertyName = (attribute: string): string =>
  attribute.replace(/-(.)/g, (_match, letter: string) => letter.toUpperCase());

function copyValues(tag: FxElement, clone: FxElement): void {
  const [from, to] = [tag, clone] as unknown as Record<string, unknown>[];
  const { observedAttributes } = tag.constructor as unknown as { observedAttributes: string[] };
  // The preset goes first, since it supplies the defaults that the others are compared with.
  for (const name of ['preset', ...observedAttributes.map(propertyName)])
    if (to[name] !== from[name]) to[name] = from[name];
  for (const [name, value] of Object.entries(OVERRIDES)) if (name in to) to[name] = value;
  if (to.progress === 'scroll') to.progress = null;
}

/**
 * Puts an invisible copy of a tag over it, at another CSS size. As the tag's sibling it gets the
 * same styles, so its content is laid out for that size as the page would do it.
 */
export function insertClone(tag: FxElement, width: number, height: number): FxElement {
  const clone = tag.cloneNode(true) as FxElement;
  // The page's listeners must not get the clone's events.
  clone.dispatchEvent = () => true;
  copyValues(tag, clone);
  clone.inert = true;
  clone.autofocus = clone.hidden = false;
  // A copied radio button would uncheck its original, and a copied frame or player would load again.
  for (const control of clone.querySelectorAll('[name]')) control.removeAttribute('name');
  for (const embed of clone.querySelectorAll('iframe, audio')) embed.removeAttribute('src');

  const place = tag.getBoundingClientRect();
  const style = {
    position: 'fixed',
    inset: `${place.top + (place.height - height) / 2}px auto auto ${place.left + (place.width - width) / 2}px`,
    width: `${width}px`,
    height: `${height}px`,
    'min-width': '0',
    'min-height': '0',
    'max-width': 'none',
    'max-height': 'none',
    'box-sizing': 'border-box',
    margin: '0',
    border: 'none',
    'border-radius': '0',
    'box-shadow': 'none',
    transform: 'none',
    transition: 'none',
    animation: 'none',
    opacity: '0',
  };
  for (const [name, value] of Object.entries(style))
    clone.style.setProperty(name, value, 'important');
  tag.after(clone);
  return clone;
}
