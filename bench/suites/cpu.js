import { forEachJob, movingTags, tagHtml } from '../harness/jobs.js';
import { peer, tags } from '../harness/subjects.js';
import { cpuPerFrameRow } from '../harness/targets.js';

const CLASSIC = 'preset="classic" min-pixel-ratio="1"';
const TWELVE = { count: 12, width: 320, height: 240 };

export default {
  ...forEachJob('alone', async (lab, job) => {
    const figure = `CPU per frame, one classic ${job.name}`;
    const ours = await lab.steady(movingTags([job], CLASSIC));
    // A game engine does so much more that half of its cost is the bar.
    const highestRatio = job.name === 'breakout' ? 0.5 : 1;
    const rows = [
      cpuPerFrameRow(figure, ours, await lab.steady(peer(job.webglPeer)), highestRatio),
    ];
    if (job.lightestPeer === job.webglPeer) return rows;
    const flat = await lab.steady(peer(job.lightestPeer));
    return [...rows, cpuPerFrameRow(`${figure}, beside a 2D canvas`, ours, flat)];
  }),

  ...forEachJob('twelve', async (lab, job) =>
    cpuPerFrameRow(
      `CPU per frame, twelve classic ${job.name} at 320×240`,
      await lab.steady(movingTags([job], CLASSIC, TWELVE)),
      await lab.steady(peer(job.webglPeer, TWELVE)),
      0.5,
    ),
  ),

  // What twelve pictures cost with next to nothing in them.
  'hyperspace floor': async (lab) =>
    cpuPerFrameRow(
      'CPU per frame, twelve fields of 40 stars',
      await lab.steady(tags(tagHtml('hyperspace', `${CLASSIC} stars="40"`), TWELVE)),
      await lab.steady(peer('three-stars', TWELVE)),
    ),
};
