import type { DecodedImage } from '../../bridge/protocol.js';
import type { Bounds } from '../../geometry/bounds.js';
import type { ribbonParams } from './params.js';

export interface RibbonReport {
  /** The path's length, in path units. For a trail, in CSS px. */
  length: number;
  /** The band's width, in CSS px. */
  thickness: number;
  /** The transform from path units to CSS px in the box, as the six numbers of an SVG `matrix()`. */
  matrix: number[];
  /** Where the drawn part ends, in CSS px from the box's top-left corner, or `null` if nothing is drawn. */
  tip: { x: number; y: number } | null;
}

/** One repeat of the text. A long one is cut into rows, because a texture's width is limited. */
export interface TextTexture {
  bitmap: ImageBitmap;
  rows: number;
  /** The fraction of the width at each side that repeats the neighbouring row, so that no seam shows. */
  gutter: number;
  /** The repeat's length over its height. */
  aspectRatio: number;
  direction: 'ltr' | 'rtl';
}

/** A point that `through` runs through, in CSS px from the box's top-left corner. */
export type Anchor = readonly [x: number, y: number];

export interface RibbonProtocol {
  params: typeof ribbonParams;
  content: {
    svg: string;
    texture: DecodedImage;
    textTexture: TextTexture;
    obstacles: Bounds[];
    anchors: Anchor[];
  };
  commands: object;
  notifications: {
    /** How many anchors the tip has passed. */
    passed: number;
  };
  report: RibbonReport;
}
