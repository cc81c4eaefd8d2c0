import { casePerEffect, movingTags } from '../harness/effect-scenarios.js';
import { frameRateRow, highQualityRow } from '../harness/targets.js';

export default {
  ...casePerEffect('low', async (lab, scenario) =>
    frameRateRow(
      `Frame rate, bare ${scenario.name} at low quality`,
      await lab.steady(movingTags([scenario], 'quality="low"'), { warmUpSeconds: 2.5 }),
    ),
  ),

  ...casePerEffect('high', (lab, scenario) =>
    highQualityRow(lab, `bare ${scenario.name}`, (attributes) =>
      movingTags([scenario], attributes),
    ),
  ),
};
