import { css, nothing, render, type CSSResult } from 'lit';
import { adoptStyles } from '../element/adopt-styles.js';
import { Localizer, type LocalizedElement } from './localizer.js';

// Resets the inherited text properties that would break a HUD's layout. A HUD's colours suit the
// canvas, which a browser's automatic dark theme leaves alone, so `only` opts the HUD out of it too.
const baseStyles = css`
  [part='hud'] {
    writing-mode: horizontal-tb;
    white-space: normal;
    word-spacing: normal;
    text-indent: 0;
    text-shadow: none;
  }
  :where([part='hud'] > *) {
    color-scheme: only dark;
    font-variant-numeric: tabular-nums;
  }
`;

interface HudHost {
  readonly element: LocalizedElement;
  readonly root: ShadowRoot;
  readonly hud: HTMLElement;
}

/** Renders an effect's HUD, as a Lit template with its own styles and strings, over the canvas. */
export class HudLayer<Key extends string> {
  /** The template's parent. It is in the tag only while there is something to show. */
  readonly container = document.createElement('div');
  private readonly localizer: Localizer<Key>;

  constructor(
    private readonly host: HudHost,
    styles: CSSResult,
    defaultStrings: Readonly<Record<Key, string>>,
  ) {
    adoptStyles(host.root, baseStyles);
    adoptStyles(host.root, styles);
    this.localizer = new Localizer(host.element, defaultStrings);
  }

  /** `template` returns `nothing` to hide the HUD. */
  render(template: (localizer: Localizer<Key>) => unknown): void {
    const { container, localizer, host } = this;
    localizer.updateLanguage();
    const content = template(localizer);
    if (content === nothing) return container.remove();
    render(content, container);
    if (!container.parentNode) host.hud.append(container);
  }
}
