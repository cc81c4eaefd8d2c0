import { countFrames, repeatFor } from '../harness/cpu-and-frames.js';
import { earlierRelease } from '../harness/earlier-release.js';
import { tagHtml } from '../harness/effect-scenarios.js';
import { withFirefox } from '../harness/firefox-screen.js';
import { processTreeCpuMs } from '../harness/process-cpu.js';
import { tags } from '../harness/subjects.js';
import { ratioAtMost } from '../harness/targets.js';

const FIELD = tagHtml('hyperspace', 'preset="classic" min-pixel-ratio="1"');
const ROUNDS = 3;

/** The two builds take turns, and each gives its median. */
async function row(browserName, highestRatio, cpuMsPerFrame) {
  const subjects = [tags(FIELD), tags(FIELD, earlierRelease())];
  const times = subjects.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [at, subject] of subjects.entries()) times[at].push(await cpuMsPerFrame(subject));
  const [ours, peer] = times.map(
    (list) => list.sort((first, second) => first - second)[ROUNDS >> 1],
  );
  return {
    figure: `CPU per frame, one classic star field, ${browserName}`,
    unit: 'ms',
    ours,
    peer,
    peerName: subjects[1].name,
    target: ratioAtMost(highestRatio),
  };
}

export default {
  Chromium: (lab) =>
    row('Chromium', 1, async (subject) => (await lab.steady(subject)).cpuMsPerFrame),

  async Firefox(lab) {
    const result = await withFirefox(({ browser }) => {
      const cpuMs = () => processTreeCpuMs(browser.process().pid);
      const measure = async (page) => {
        await repeatFor(page, 2);
        const startMs = cpuMs();
        const { frames } = await countFrames(page, () => repeatFor(page, 3));
        return (cpuMs() - startMs) / frames;
      };
      return row('Firefox', 0.75, (subject) => lab.visit(subject, measure, { browser }));
    });
    if (!result) console.log('Firefox: not measured, because it needs Firefox and Xvfb');
    return result ?? [];
  },
};
