import type { MarkupElement } from '../../html-snippet.js';

/** One line of a sample's text, whole and split at its first `|`. */
export interface SampleLine {
  whole: string;
  title: string;
  body: string;
}

/** Page content to try a tag with. The visitor writes only its text, never its markup. */
export interface Sample {
  /** Stored in links, so it must not change. */
  name: string;
  tags: string[];
  /** Says what the lines of the text become. */
  hint: string;
  text: string;
  /** What the tag needs in order to use this content. */
  attributes?: Record<string, string>;
  /** The section is taller than the window. */
  scrolls?: boolean;
  /** The content lies beside the tag, not in it. */
  isBeforeTag?: boolean;
  rules: string[];
  build(lines: SampleLine[]): MarkupElement[];
}
