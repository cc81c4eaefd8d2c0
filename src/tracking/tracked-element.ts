import type { Bounds } from '../geometry/bounds.js';

/** In CSS px from the top left corner of the tag's picture. */
export interface RoundedBox extends Bounds {
  /** Corner radii, clockwise from the top left. */
  radii: readonly [number, number, number, number];
}

/** A line, a word or a solid box inside a tracked element. */
export interface Part extends RoundedBox {
  kind: 'text' | 'solid';
  /** The solid element, or the parent of the text. */
  element: Element;
  /** Only a word has one. A word that is broken over two lines is two parts with the same range. */
  range?: Range;
}

/** It stays the same object until the element's measurements change. */
export interface TrackedElement {
  element: Element;
  /** The border box. Under a rotation, the upright box around that. */
  box: RoundedBox;
  /** The point that `--fx-anchor` picks, or the centre. */
  anchor: readonly [x: number, y: number];
  parts: readonly Part[];
}

/** A selector, or a function that lists the elements. It is asked again when the DOM changes. */
export type ElementSource = string | (() => Element[]);

export interface TrackingOptions {
  /** Also measures what is inside each element: its text by lines or by words, and solid boxes. */
  parts?: 'lines' | 'words';
  /**
   * Whether an element is one part, whatever is inside it. By default images, controls and boxes
   * with a background or a border are.
   */
  isSolid?(element: Element, style: CSSStyleDeclaration): boolean;
  /** Of the boxes with a background, only links and badges are solid. A panel behind text is not. */
  skipsPanels?: boolean;
  /** Follows only the first match of a selector. */
  firstOnly?: boolean;
  /** Leaves out the elements and parts that lie outside the tag's box. */
  insideOnly?: boolean;
  readsAnchor?: boolean;
  /** For a caller that follows scrolling itself. */
  ignoresScroll?: boolean;
}
