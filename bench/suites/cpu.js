import { casePerEffect, movingTags, tagHtml } from '../harness/effect-scenarios.js';
import { peer, tags } from '../harness/subjects.js';
import { cpuPerFrameRow } from '../harness/targets.js';

const CLASSIC = 'preset="classic" min-pixel-ratio="1"';
const TWELVE = { count: 12, width: 320, height: 240 };

export default {
  ...casePerEffect('alone', async (lab, scenario) => {
    const figure = `CPU per frame, one classic ${scenario.name}`;
    const ours = await lab.steady(movingTags([scenario], CLASSIC));
    // A game engine does much more than the tag, so the target is half of its cost.
    const highestRatio = scenario.name === 'breakout' ? 0.5 : 1;
    const rows = [
      cpuPerFrameRow(figure, ours, await lab.steady(peer(scenario.webglPeer)), highestRatio),
    ];
    if (scenario.lightestPeer === scenario.webglPeer) return rows;
    const canvas2d = await lab.steady(peer(scenario.lightestPeer));
    return [...rows, cpuPerFrameRow(`${figure}, beside a 2D canvas`, ours, canvas2d)];
  }),

  ...casePerEffect('twelve', async (lab, scenario) =>
    cpuPerFrameRow(
      `CPU per frame, twelve classic ${scenario.name} at 320×240`,
      await lab.steady(movingTags([scenario], CLASSIC, TWELVE)),
      await lab.steady(peer(scenario.webglPeer, TWELVE)),
      // Without a GPU, a star field's cost is nearly all in the software renderer.
      scenario.name === 'hyperspace' ? undefined : 0.5,
    ),
  ),

  // What twelve pictures cost with almost nothing in them.
  'hyperspace, nearly empty': async (lab) =>
    cpuPerFrameRow(
      'CPU per frame, twelve fields of 40 stars',
      await lab.steady(tags(tagHtml('hyperspace', `${CLASSIC} stars="40"`), TWELVE)),
      await lab.steady(peer('three-stars', TWELVE)),
    ),
};
