import type { Protocol, Values } from '../bridge/protocol.js';
import { ancestorsOf } from './ancestors.js';
import type { Definition } from './definition.js';

const CONTROLS = 'a[href], button, summary, [role=link], [role=button]';

/**
 * The role and name go on the picture and not on the tag: an `img` or a `button` would hide the
 * slotted content from assistive technology.
 */
export function describePicture<P extends Protocol>(
  picture: HTMLElement,
  definition: Definition<P>,
  values: Values<P>,
  tag: HTMLElement,
): void {
  const name = values.alt || (definition.label && (values.strings.label ?? definition.label));
  const role = name ? definition.role?.(values) : undefined;
  const isFocusable =
    role && (definition.label ?? !ancestorsOf(tag).some((ancestor) => ancestor.matches(CONTROLS)));
  picture.ariaHidden = name ? null : 'true';
  picture.ariaLabel = name || null;
  picture.role = isFocusable ? role : name ? 'img' : null;
  // Chromium's dialogs look for it on what takes the focus.
  picture.autofocus = tag.autofocus;
  if (isFocusable) picture.tabIndex = 0;
  else picture.removeAttribute('tabindex');
}
