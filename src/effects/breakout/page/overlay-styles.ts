import { css } from 'lit';

/** The HUD of a page game brings its own dark backgrounds, so it shows on any page. */
export const overlayStyles = css`
  :host(:state(open)) {
    z-index: 2147483647;
  }
  :host(:state(open):state(ready)) [part='canvas']:not(.ended) {
    pointer-events: auto;
  }
  /* A ring would frame the whole window. The paddle or the card shows where the keys go. */
  :host(:state(overlay):state(playing)) [part='canvas']::after,
  :host(:state(overlay)) .ended::after {
    display: none;
  }
  :host(:state(overlay)) .ended + * [part='bar'] {
    display: none;
  }
  :host(:state(overlay)) :is([part='bar'], [part='message']:not(.card)) {
    background: #12142b;
    box-shadow:
      0 0 0 1px #fff4,
      0 0.3em 1.2em #0004;
  }
  :host(:state(overlay)) [part='bar'] {
    left: 50%;
    translate: -50%;
    width: max-content;
    max-width: 96%;
    border-radius: 2em;
    container-type: normal;
  }
  :host(:state(overlay):not([win-after])) .level {
    display: none;
  }
  :host(:state(overlay)) [part='message'] {
    pointer-events: auto;
  }
  :host(:state(overlay)) [part='message']:not(.card) {
    padding: 0.9em 1.1em;
    border-radius: 1.4em;
  }
  :host(:state(overlay)) .card[part='message'] {
    top: 50%;
    background: var(--paper);
    translate: -50% -50%;
  }
  :host(:state(overlay)) :not(.card) > .title {
    font-size: 1.3em;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6em;
  }
  .action.leave {
    padding-inline: 1.4em;
    background: none;
    color: inherit;
    box-shadow: inset 0 0 0 1px currentColor;
  }
`;
