import { css } from 'lit';

// A sideways swipe looks around, and an upright one still scrolls the page.
export const hudStyles = css`
  [part='canvas'] {
    touch-action: pan-y pinch-zoom;
  }
  .panels {
    position: absolute;
    inset: min(12px, 3%);
    display: flex;
    flex-wrap: wrap-reverse;
    align-content: flex-start;
    container-type: size;
    gap: min(8px, 2%);
    line-height: 1.25;
    font-variant-numeric: tabular-nums;
  }
  .panels.beside-controls {
    right: 64px;
  }
  .panels > * {
    margin: 0;
    padding: 0.55em 0.8em;
    border-radius: 10px;
    background: #101828d9;
    color: #fff;
    font-size: clamp(12px, 3.5cqw, 15px);
    font-weight: 600;
    white-space: nowrap;
  }
  [part='readout'] {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 0.5em;
  }
  [part='readout'] > * {
    min-width: 3.2em;
  }
  [part='readout'] > :first-child {
    min-width: 4.8em;
  }
  dt,
  .title {
    font-size: max(10px, 0.74em);
    font-weight: 400;
  }
  dd {
    margin: 0;
  }
  .scale {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .ramp {
    width: 96px;
    height: 8px;
    border-radius: 4px;
    forced-color-adjust: none;
  }
  .ramp:dir(rtl) {
    scale: -1 1;
  }
  /* In a small box each panel is one line, and the units stand in for the labels. */
  @container (width < 380px) or (height < 190px) {
    .panels > * {
      padding: 0.25em 0.6em;
      border-radius: 6px;
      font-size: 11px;
    }
    [part='readout'] > :nth-child(n) {
      min-width: 0;
    }
    [part='readout'] > :first-child {
      min-width: 4.6em;
    }
    [part='readout'] > :nth-child(2) {
      min-width: 2.6em;
    }
    dt,
    .title,
    [part='readout'] > :nth-child(n + 4) {
      position: absolute;
      clip-path: inset(50%);
    }
    .ramp {
      width: 40px;
    }
  }
`;
