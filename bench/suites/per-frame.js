import { animationScript, casePerEffect, movingTags } from '../harness/effect-scenarios.js';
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
  ...casePerEffect('steady', async (lab, scenario) => {
    const work = await lab.frameWork(movingTags([scenario]), { warmUpSeconds: 2 });
    return [
      allocationRow(scenario.name, work),
      {
        figure: `Longest garbage collection, ${scenario.name}`,
        unit: 'ms',
        ours: work.longestCollectionMs,
        note: `${work.collections} in ${work.frames} frames`,
        target: atMost(LONGEST_PAUSE_MS),
      },
      { figure: `Worker CPU per frame, ${scenario.name}`, unit: 'ms', ours: work.scriptMsPerFrame },
    ];
  }),

  ...casePerEffect('animated', async (lab, scenario) => {
    const subject = movingTags([scenario], '', { after: animationScript(scenario) });
    const work = await lab.frameWork(subject, { seconds: 1.5 });
    return allocationRow(`${scenario.name}, ${scenario.animated[0]} animated`, work);
  }),
};
