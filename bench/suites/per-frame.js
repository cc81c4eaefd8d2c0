import { animationScript, forEachJob, movingTags } from '../harness/jobs.js';
import { atMost, exactly } from '../harness/targets.js';

/** Half a frame at 60 Hz, which leaves the other half for drawing it. */
const LONGEST_PAUSE_MS = 8;

function allocationRow(label, { typedArrays, gpuBuffers, frames }) {
  if (frames === 0) throw new Error(`${label}: the tag drew no frame`);
  return {
    figure: `New arrays and buffers, ${label}`,
    ours: typedArrays + gpuBuffers,
    note: `${typedArrays} typed arrays and ${gpuBuffers} GPU buffers in ${frames} frames`,
    target: exactly(0),
  };
}

export default {
  ...forEachJob('steady', async (lab, job) => {
    const work = await lab.frameWork(movingTags([job]), { warmUpSeconds: 2 });
    return [
      allocationRow(job.name, work),
      {
        figure: `Longest garbage collection, ${job.name}`,
        unit: 'ms',
        ours: work.longestCollectionMs,
        note: `${work.collections} in ${work.frames} frames`,
        target: atMost(LONGEST_PAUSE_MS),
      },
      { figure: `Worker CPU per frame, ${job.name}`, unit: 'ms', ours: work.scriptMsPerFrame },
    ];
  }),

  ...forEachJob('animated', async (lab, job) => {
    const subject = movingTags([job], '', { after: animationScript(job) });
    const work = await lab.frameWork(subject, { seconds: 1.5 });
    return allocationRow(`${job.name}, ${job.animated[0]} animated`, work);
  }),
};
