import { css } from 'lit';

// The spacer is a float that takes no room across, so slotted content lays out as in a <div>.
// Content that clears floats would drop below it, so it gets its own block formatting context.
// A poster has no `height`, which the common reset `img { height: auto }` would override.
// The tag's background is part of its picture, so forced colours and print must leave it alone.
// Layout containment on the picture keeps a canvas that overflows it from causing scrollbars.
export const styles = css`
  :host {
    display: flow-root;
    position: relative;
    isolation: isolate;
    min-height: 0;
    forced-color-adjust: none;
    print-color-adjust: exact;
  }
  slot,
  [part='hud'],
  [part='controls'] {
    forced-color-adjust: auto;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  :host([popover]) {
    display: revert;
    position: revert;
  }
  :host(:state(passive)) {
    pointer-events: none;
  }
  :host(:state(passive)) slot:not([name]) {
    pointer-events: auto;
  }
  .spacer {
    float: left;
    inline-size: 100%;
    max-height: 100%;
    margin-inline-end: -100%;
    aspect-ratio: var(--fx-aspect-ratio, 16 / 9);
    pointer-events: none;
  }
  .own-context {
    display: flow-root;
    height: 100%;
  }
  .click-through {
    pointer-events: none !important;
  }
  .click-through::slotted(*) {
    pointer-events: auto;
  }
  [part='canvas'],
  [name='poster'],
  [part='hud'] {
    display: block;
    position: absolute;
    inset: 0;
    z-index: -1;
    border-radius: inherit;
  }
  [part='canvas'] {
    contain: layout;
    opacity: 0;
    transition: opacity 0.3s;
    -webkit-tap-highlight-color: transparent;
  }
  [part='canvas'] > * {
    user-select: none;
    -webkit-user-select: none;
  }
  :host(:state(ready)) [part='canvas'] {
    opacity: 1;
  }
  [name='poster'] {
    overflow: hidden;
    transition:
      opacity 0.3s,
      visibility 0.3s;
  }
  [name='poster']::slotted(*) {
    width: 100%;
    min-height: 100%;
    max-height: 100%;
    object-fit: cover;
  }
  :host(:state(ready)) [name='poster'] {
    opacity: 0;
    visibility: hidden;
    pointer-events: none;
  }
  [part='hud'] {
    pointer-events: none;
  }
  [part='controls'] {
    position: absolute;
    right: 12px;
    bottom: 12px;
    width: 44px;
    height: 44px;
    padding: 11px;
    border: 1px solid #fff5;
    border-radius: 50%;
    background: #000a;
    color: #fff;
    fill: currentColor;
    cursor: pointer;
    pointer-events: auto;
  }
  @media print {
    [part='controls'] {
      display: none;
    }
  }
`;
