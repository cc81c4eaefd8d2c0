import type { ParamKind } from '../src/params/param.js';

/** An attribute's declaration, with every value as attribute text. */
export interface Attribute {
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

export interface TagEntry {
  name: `fx-${string}`;
  description: string;
  presets: string[];
  attributes: Attribute[];
}

/** The build fills this in from custom-elements.json. */
declare const CATALOGUE: TagEntry[];

const FRONT_PAGE_ORDER = ['fx-ribbon', 'fx-hyperspace', 'fx-coaster', 'fx-softbody', 'fx-breakout'];
const rank = ({ name }: TagEntry): number =>
  FRONT_PAGE_ORDER.includes(name) ? FRONT_PAGE_ORDER.indexOf(name) : FRONT_PAGE_ORDER.length;

export const catalogue = CATALOGUE.toSorted((one, other) => rank(one) - rank(other));
