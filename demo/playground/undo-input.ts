import type { TagDesign } from './design/tag-design.js';

/** Binds the usual keys to Undo and Redo, and makes each gesture one step. */
export function listenForUndo(view: Window, currentDesign: () => TagDesign): void {
  for (const type of ['pointerdown', 'focusin'])
    view.addEventListener(type, () => currentDesign().history.endStep(), { capture: true });
  view.addEventListener('keydown', (event) => {
    const target = event.target as Element;
    // Each press of a button is a step of its own.
    if (['Enter', ' '].includes(event.key) && target.matches('button, [type=checkbox]'))
      currentDesign().history.endStep();
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !['z', 'y'].includes(key)) return;
    // A text field has its own Undo.
    if (target.matches('[type=text], textarea, dialog *')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) currentDesign().redo();
    else currentDesign().undo();
  });
}
