import type { CSSResult } from 'lit';

/** Adds a lazy part's styles to a tag, once, however many sessions the tag has. */
export function adoptStyles({ adoptedStyleSheets }: ShadowRoot, { styleSheet }: CSSResult): void {
  if (styleSheet && !adoptedStyleSheets.includes(styleSheet)) adoptedStyleSheets.push(styleSheet);
}
