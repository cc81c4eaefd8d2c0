import { keepShadersCompiled } from '../../support/keep-shaders.js';
import { loadTag, mount } from '../../support/tags.js';

await loadTag('coaster');

keepShadersCompiled(
  '<fx-coaster paused></fx-coaster><fx-coaster paused camera="chase"></fx-coaster>',
);

export const coaster = (attributes = '', width = 320) =>
  mount(`<fx-coaster paused style="width: ${width}px" ${attributes}></fx-coaster>`);
