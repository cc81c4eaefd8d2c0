import { forEachJob, movingTags, tagHtml } from '../harness/jobs.js';
import { peer, tags } from '../harness/subjects.js';
import { cpuPerFrameRow } from '../harness/targets.js';

const CLASSIC = 'preset="classic" min-pixel-ratio="1"';
const TWELVE = { count: 12, width: 320, height: 240 };

export default {
  ...forEachJob('alone', async (lab, job) => {
    const figure = `CPU per frame, one classic ${job.name}`;
    const ours = await lab.steady(movingTags([job], CLASSIC));
    // A game engine does much more than the tag, so the target is half of its cost.
    const highestRatio = job.name === 'breakout' ? 0.5 : 1;
    const rows = [
      cpuPerFrameRow(figure, ours, await lab.steady(peer(job.webglPeer)), highestRatio),
    ];
    if (job.lightestPeer === job.webglPeer) return rows;
    const canvas2d = await lab.steady(peer(job.lightestPeer));
    return [...rows, cpuPerFrameRow(`${figure}, beside a 2D canvas`, ours, canvas2d)];
  }),

  ...forEachJob('twelve', async (lab, job) =>
    cpuPerFrameRow(
      `CPU per frame, twelve classic ${job.name} at 320×240`,
      await lab.steady(movingTags([job], CLASSIC, TWELVE)),
      await lab.steady(peer(job.webglPeer, TWELVE)),
      // Without a GPU, a star field's cost is nearly all in the software renderer.
      job.name === 'hyperspace' ? undefined : 0.5,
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
