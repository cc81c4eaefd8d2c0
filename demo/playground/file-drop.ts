import type { TagDesign } from './design/tag-design.js';

/**
 * The control that the file was dropped on, or the one that asks for a file of its name. Otherwise
 * `texture` for a photo, or for any image on a coaster, and `src` for anything else.
 */
function attributeFor(design: TagDesign, file: File, target: Element): string | undefined {
  const isImage = file.type.startsWith('image/');
  const isTexture =
    isImage && (file.type !== 'image/svg+xml' || design.metadata.name === 'fx-coaster');
  const named = [...design.state.attributes].find(([, { fileName }]) => fileName === file.name);
  const candidates = [
    target.closest<HTMLElement>('[data-attribute]')?.dataset.attribute ?? '',
    named?.[0] ?? '',
    ...(isTexture ? ['texture', 'src'] : ['src', 'texture']),
  ];
  return candidates.find((name) => design.findAttribute(name)?.kind === 'url');
}

/** Takes a file that is dropped anywhere in a window. */
export function acceptFileDrops(view: Window, currentDesign: () => TagDesign): void {
  const { body } = document;
  view.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    body.classList.add('dropping');
  });
  view.addEventListener('dragleave', () => body.classList.remove('dropping'));
  view.addEventListener('drop', (event) => {
    body.classList.remove('dropping');
    const file = event.dataTransfer?.files.item(0);
    if (!file) return;
    event.preventDefault();
    const design = currentDesign();
    const name = attributeFor(design, file, event.target as Element);
    if (name) void design.setFile(name, file);
  });
}
