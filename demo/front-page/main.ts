import type { FxElement } from '../../src/element/fx-element.js';
import { allTagMetadata } from '../tag-metadata.js';
import { setUpFreezeButton } from './freeze-button.js';
import { setUpShowcase } from './showcase.js';

for (const metadata of allTagMetadata) {
  const section = document.getElementById(metadata.name.replace('fx-', ''));
  if (section) setUpShowcase(section, metadata);
}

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
