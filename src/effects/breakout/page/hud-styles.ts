import { css } from 'lit';

// The HUD is over the table, so its colours depend on the floor colour and not on the page.
export const hudStyles = css`
  [part='hud'] {
    overflow: clip;
  }
  .game {
    position: absolute;
    color: var(--ink);
    font-size: calc(var(--bar-height) * 0.31);
    font-weight: 600;
    line-height: 1.2;
    letter-spacing: normal;
    text-align: center;
    --ink: #fff;
    --paper: #12142b;
  }
  .game.light {
    --ink: #1b1a24;
    --paper: #fff;
  }
  /* For slotted content. The rest has explicit colours, and keeps the scheme that all HUDs have. */
  .light .card {
    color-scheme: only light;
  }
  .game.page {
    color: inherit;
    color-scheme: inherit;
    --ink: currentColor;
    --paper: Canvas;
  }
  :host(:not(:state(ready))) .game {
    visibility: hidden;
  }
  :host(:is(:not([paused]), [paused='false'])) [part='canvas'] {
    cursor: pointer;
    user-select: none;
    -webkit-user-select: none;
  }
  :host(:state(playing)) [part='canvas'] {
    cursor: ew-resize;
    touch-action: none;
  }
  [part='bar'] {
    position: absolute;
    top: var(--bar-top);
    left: calc(50% - var(--bar-width) / 2);
    box-sizing: border-box;
    width: var(--bar-width);
    height: var(--bar-height);
    padding-inline: 1.1em 0.4em;
    display: flex;
    align-items: center;
    gap: 1em;
    white-space: nowrap;
    text-align: start;
    user-select: none;
    container-type: inline-size;
  }
  .beside-controls[part='bar'] {
    padding-right: calc(var(--bar-height) * 1.05);
  }
  [part='controls'] svg {
    display: block;
  }
  /* A running game blocks scrolling, so the bar must stay in the window. */
  .sticky[part='bar'] {
    position: sticky;
    top: 0;
    left: auto;
    margin: var(--bar-top) auto 0;
    border-radius: 0.8em;
    background: color-mix(in srgb, var(--paper) 80%, transparent);
  }
  small {
    font-size: 0.66em;
    font-weight: 600;
    letter-spacing: 0.16em;
    text-transform: uppercase;
    opacity: 0.72;
  }
  b {
    font-size: 1.4em;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    letter-spacing: 0.02em;
  }
  /* Long translations are truncated, so that the bar never overflows the table. */
  [part='bar'] :is(.score, .best, .level, small, .action span) {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  /* The score leans with the table's edge, as if it were printed there. */
  .score {
    transform: skewX(var(--slant));
  }
  .gap {
    flex: 1;
    margin-inline-end: -1em;
  }
  .lives,
  .buttons {
    flex: none;
    display: flex;
    align-items: center;
    gap: 0.2em;
  }
  .buttons {
    gap: 0;
    min-width: 0.7em;
    margin-inline-start: -0.8em;
  }
  @container (max-width: 30em) {
    [part='bar'] small {
      display: block;
      line-height: 1.15;
    }
    .best ~ .level,
    .score:has(~ .best ~ .action) {
      display: none;
    }
  }
  .game svg {
    width: 1.1em;
    height: 1.1em;
    fill: currentColor;
    flex: none;
  }
  .lives svg {
    fill: var(--fx-heart-color, #ff5c85);
  }
  .count {
    display: none;
  }
  .many .count {
    display: inline;
  }
  .many svg + svg {
    display: none;
  }
  /* A full bar on a phone has room for one heart and a count. */
  @container (max-width: 30em) {
    .best ~ .lives .count {
      display: inline;
    }
    .best ~ .lives svg + svg {
      display: none;
    }
  }
  .buttons button {
    display: grid;
    place-items: center;
    width: 2.3em;
    height: var(--bar-height);
    padding: 0;
    border: 0;
    border-radius: 0.6em;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    pointer-events: auto;
  }
  [part='message'] {
    position: absolute;
    top: var(--message-y);
    left: 50%;
    /* Centred on its position, unless it would then cover the paddle. */
    translate: -50% min(-50%, var(--paddle-top) - var(--message-y) - 100%);
    box-sizing: border-box;
    width: max-content;
    max-width: 90%;
    display: grid;
    justify-items: center;
    gap: 0.7em;
  }
  .middle[part='message'] {
    top: 50%;
    translate: -50% -50%;
  }
  .card[part='message'] {
    /* Centred on its position, unless slotted content would then push it out of the box. */
    translate: -50% min(-50%, var(--height) - var(--message-y) - 100% - 1.5em);
    max-height: calc(100% - 2em);
    overflow: auto;
  }
  /* A page chose its link colour for its own background, so the card is light or dark to suit it. */
  .card {
    --is-light: clamp(0, (0.59 - l) * 1000, 1);
    --paper: oklch(
      from var(--link-color) calc(0.2 + 0.8 * var(--is-light)) calc(0.046 * (1 - var(--is-light)))
        277 / 1
    );
    --ink: oklch(from var(--link-color) calc(1 - 0.78 * var(--is-light)) 0 0 / 1);
    color: var(--ink);
    min-width: 15em;
    padding: 1.6em 2em 1.7em;
    border-radius: 1.4em;
    background: color-mix(in srgb, var(--paper) 94%, transparent);
    box-shadow:
      0 0 0 1px color-mix(in srgb, currentColor 16%, transparent),
      0 1em 3em #0005;
  }
  .title {
    font-size: 1.9em;
    font-weight: 800;
    letter-spacing: -0.02em;
  }
  .action {
    display: flex;
    align-items: center;
    gap: 0.45em;
    padding: 0.65em 1.5em 0.65em 1.25em;
    border-radius: 2em;
    background: var(--ink);
    color: var(--paper);
    font-size: 1.12em;
    font-weight: 700;
    box-shadow: 0 0.25em 1em #0004;
  }
  button.action {
    border: 0;
    font-family: inherit;
    line-height: inherit;
    cursor: pointer;
    pointer-events: auto;
  }
  [part='bar'] .action {
    min-width: 3em;
    margin-inline-end: 0.5em;
    padding: 0.35em 1em 0.35em 0.8em;
    font-size: 0.95em;
  }
  .page :not(.card) > .action {
    background: CanvasText;
    box-shadow: 0 0 0 1px Canvas;
  }
  .hint {
    position: absolute;
    top: var(--hint-y);
    left: 50%;
    width: calc(0.85 * var(--bar-width));
    translate: -50% -50%;
    font-size: 0.82em;
    line-height: 1.05;
    text-wrap: balance;
    font-weight: 500;
    opacity: 0.75;
  }
  .too-tall {
    visibility: hidden;
  }
  .card slot {
    display: block;
    pointer-events: auto;
  }
  .card ::slotted(a) {
    color: inherit;
  }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  @media (prefers-reduced-motion: no-preference) {
    [part='message'] {
      transition:
        opacity 0.25s,
        scale 0.25s;
      @starting-style {
        opacity: 0;
        scale: 0.92;
      }
    }
  }
  @media (forced-colors: active), print {
    .game {
      forced-color-adjust: none;
      print-color-adjust: exact;
    }
  }
`;
