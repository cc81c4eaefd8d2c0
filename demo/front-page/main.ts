import type { FxElement } from '../../src/element/fx-element.js';
import { allTagMetadata } from '../tag-metadata.js';
import { setUpBreakPageButton } from './break-page-button.js';
import { addCopyButton } from './copy-buttons.js';
import { setUpFreezeButton } from './freeze-button.js';
import { setUpShowcase } from './showcase.js';

for (const metadata of allTagMetadata) {
  const section = document.getElementById(metadata.name.replace('fx-', ''));
  if (section) setUpShowcase(section, metadata);
}

document.querySelectorAll('.snippet').forEach(addCopyButton);
setUpBreakPageButton(document.querySelector('#break-page')!);
setUpFreezeButton(document.querySelector('#freeze')!, document.querySelector('#page-clock')!);

const pauseButton = document.querySelector<HTMLElement>('#pause')!;
const movingTags = document.querySelectorAll<FxElement>(
  allTagMetadata.map(({ name }) => `${name}:not([paused])`).join(),
);
pauseButton.addEventListener('click', () => {
  const isPaused = pauseButton.ariaPressed !== 'true';
  pauseButton.ariaPressed = String(isPaused);
  for (const tag of movingTags) tag.toggleAttribute('paused', isPaused);
});
