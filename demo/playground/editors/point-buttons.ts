import { html, type TemplateResult } from 'lit';

/** An action that is missing cannot be done to the chosen point. */
export interface PointActions {
  add?: () => void;
  remove?: () => void;
}

export function renderPointButtons({ add, remove }: PointActions): TemplateResult {
  return html`<div class="row">
      <button class="small" ?disabled=${!add} @click=${add}>Add a point</button>
      <button class="small" ?disabled=${!remove} @click=${remove}>Remove the point</button>
    </div>
    <p class="note" id="editor-keys">
      Drag a point, or move it with the arrow keys; Shift goes further. N and P choose the next and
      the previous one.
    </p>`;
}
