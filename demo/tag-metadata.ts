import type { ParamKind } from '../src/params/param.js';

/** An attribute's declaration, with every value as attribute text. */
export interface AttributeMetadata {
  name: string;
  property: string;
  description: string;
  isShared: boolean;
  kind: ParamKind;
  fallback: string;
  /** What each preset that sets this attribute gives it. */
  presets: Partial<Record<string, string>>;
  min?: number;
  max?: number;
  unit?: string;
  keywords?: string[];
}

export interface TagMetadata {
  name: `fx-${string}`;
  description: string;
  presets: string[];
  attributes: AttributeMetadata[];
}

/** The build fills this in from custom-elements.json. */
declare const TAG_METADATA: TagMetadata[];

const FRONT_PAGE_ORDER = ['fx-ribbon', 'fx-hyperspace', 'fx-coaster', 'fx-softbody', 'fx-breakout'];
const rank = ({ name }: TagMetadata): number =>
  FRONT_PAGE_ORDER.includes(name) ? FRONT_PAGE_ORDER.indexOf(name) : FRONT_PAGE_ORDER.length;

export const allTagMetadata = TAG_METADATA.toSorted((one, other) => rank(one) - rank(other));
