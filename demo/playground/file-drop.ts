import type { TagDesign } from './design/tag-design.js';

/** The file types that a tag's `src` cannot take, and its `texture` can. */
const TEXTURE_TYPES: Partial<Record<string, RegExp>> = {
  'fx-ribbon': /^image\/(?!svg)/,
  'fx-coaster': /^image\//,
};

/** The control that the file was dropped on, the one that has a file of its name, or the one for its type. */
function attributeFor(design: TagDesign, file: File, target: Element): string | undefined {
  const named = [...design.state.attributes].find(([, { fileName }]) => fileName === file.name);
  const candidates = [
    target.closest<HTMLElement>('[data-attribute]')?.dataset.attribute ?? '',
    named?.[0] ?? '',
    TEXTURE_TYPES[design.metadata.name]?.test(file.type) ? 'texture' : 'src',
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
