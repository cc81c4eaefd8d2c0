import { NAMES } from '../support/every-tag.js';
import { loadTag } from '../support/tags.js';
import { attributes } from './attributes.js';
import { cost } from './cost.js';
import { drawing } from './drawing.js';
import { life } from './life.js';
import { size } from './size.js';

/** What every tag must do, on either thread. */
export async function contract(thread) {
  await loadTag('elements');
  for (const name of NAMES) {
    describe(`<fx-${name}> on the ${thread} thread`, () => {
      for (const part of [drawing, attributes, cost, size, life]) part(name, thread);
    });
  }
}
