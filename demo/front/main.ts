import type { FxElement } from '../../src/element/fx-element.js';
import { catalogue } from '../catalogue.js';
import { offerFreeze } from './freeze.js';
import { animateShowcase } from './showcase.js';

for (const entry of catalogue) {
  const section = document.getElementById(entry.name.replace('fx-', ''));
  if (section) animateShowcase(section, entry);
}

offerFreeze(document.querySelector('#freeze')!, document.querySelector('#page-clock')!);

const pauseButton = document.querySelector<HTMLElement>('#pause')!;
const movingTags = document.querySelectorAll<FxElement>(
  catalogue.map(({ name }) => `${name}:not([paused])`).join(),
);
pauseButton.addEventListener('click', () => {
  const isPaused = pauseButton.ariaPressed !== 'true';
  pauseButton.ariaPressed = String(isPaused);
  for (const tag of movingTags) tag.toggleAttribute('paused', isPaused);
});
