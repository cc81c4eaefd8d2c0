import type { TemplateResult } from 'lit';

/** A graphical editor for one kind of tag, shown beside the generated controls. */
export interface Editor {
  /** Called after any attribute has changed. */
  update(): void;
  render(): TemplateResult;
}

/** More handles than this cannot be told apart. */
export const MAX_HANDLES = 400;
