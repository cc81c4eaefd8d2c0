import type { TemplateResult } from 'lit';

/** A tag's own way to edit its content, beside the generated controls. */
export interface Editor {
  /** Called after any attribute has changed. */
  follow(): void;
  render(): TemplateResult;
}

/** More handles than this cannot be told apart. */
export const MOST_HANDLES = 400;
