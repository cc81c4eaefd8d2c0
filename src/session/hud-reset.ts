import { css } from 'lit';

/** What a HUD would inherit from the page's prose, and lose its layout by. */
export const hudReset = css`
  [part='hud'] {
    writing-mode: horizontal-tb;
    white-space: normal;
    word-spacing: normal;
    text-indent: 0;
    text-shadow: none;
  }
`;
