import type { TagDesign } from './tag-design.js';

/** The control that the file was dropped on, or else `texture` for a photo and `src` for anything else. */
function attributeFor(design: TagDesign, file: File, target: Element): string | undefined {
  const isPhoto = file.type.startsWith('image/') && file.type !== 'image/svg+xml';
  const candidates = [
    target.closest<HTMLElement>('[data-attribute]')?.dataset.attribute ?? '',
    ...(isPhoto ? ['texture', 'src'] : ['src', 'texture']),
  ];
  return candidates.find((name) => design.findAttribute(name)?.kind === 'url');
}

/** Takes a file that is dropped anywhere on the page. */
export function acceptFileDrops(currentDesign: () => TagDesign): void {
  const { body } = document;
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    body.classList.add('dropping');
  });
  addEventListener('dragleave', () => body.classList.remove('dropping'));
  addEventListener('drop', (event) => {
    body.classList.remove('dropping');
    const file = event.dataTransfer?.files.item(0);
    if (!file) return;
    event.preventDefault();
    const design = currentDesign();
    const name = attributeFor(design, file, event.target as Element);
    if (name) void design.setFile(name, file);
  });
}
