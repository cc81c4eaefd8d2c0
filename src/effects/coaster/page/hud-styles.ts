import { css } from 'lit';

const visuallyHidden = css`
  position: absolute;
  clip-path: inset(50%);
`;

// A horizontal swipe looks around, and a vertical one still scrolls the page.
export const hudStyles = css`
  [part='canvas'] {
    touch-action: pan-y pinch-zoom;
    user-select: none;
    -webkit-user-select: none;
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
    font-size: clamp(12px, 2.2cqw, 15px);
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
  /* In a small box only the values and units show. A screen reader still reads the labels. */
  @container (width < 380px) or (height < 260px) {
    .panels > * {
      padding: 0.25em 0.6em;
      border-radius: 6px;
    }
    .title {
      ${visuallyHidden}
    }
    .ramp {
      width: 40px;
    }
  }
  @container (width < 270px) or (height < 150px) {
    .panels > * {
      font-size: 11px;
    }
    [part='readout'] > * {
      min-width: 2.6em;
    }
    dt,
    [part='readout'] > :nth-child(n + 4) {
      ${visuallyHidden}
    }
  }
`;
