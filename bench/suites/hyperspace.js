import { peer, tags } from '../harness/subjects.js';
import { frameRateRow, ratioAtMost } from '../harness/targets.js';

const PRESETS = ['classic', 'nebula', 'lightspeed', 'vortex', 'embers', 'confetti', 'ink'];
/** Long enough for the resolution to settle. */
const TIMING = { warmUpSeconds: 2.5, seconds: 2 };

const field = (attributes, options) =>
  tags(`<fx-hyperspace ${attributes}></fx-hyperspace>`, options);

function frameRateCases(preset) {
  return Object.entries({ cruising: false, 'at warp': true }).map(([flight, warp]) => {
    const name = `${preset || 'default'} ${flight}`;
    const measure = async (lab) =>
      frameRateRow(
        `Frame rate, hyperspace, ${name}`,
        await lab.steady(field(`preset="${preset}" warp="${warp}"`), TIMING),
      );
    return [name, measure];
  });
}

export default {
  ...Object.fromEntries(['', ...PRESETS].flatMap(frameRateCases)),

  async 'peak of a jump'(lab) {
    const holdPeak = (tag) => void tag.jump({ during: () => new Promise(() => undefined) });
    const setUp = (tab) => tab.$eval('fx-hyperspace', holdPeak);
    const ours = await lab.steady(field(''), { ...TIMING, warmUpSeconds: 4, setUp });
    return frameRateRow('Frame rate, hyperspace, the peak of a jump', ours);
  },

  async 'script per frame'(lab) {
    const script = async (page) => (await lab.frameWork(page, { seconds: 2 })).scriptMsPerFrame;
    // Both at one low rate: a thread that runs more often has warmer caches.
    const ours = (stars) => script(field(`preset="classic" stars="${stars}" max-fps="4"`));
    const many = await ours(200_000);
    const figure = 'Script per frame, 200,000 stars';
    return [
      {
        figure: `${figure}, beside 2,000`,
        unit: 'ms',
        ours: many,
        peer: await ours(2000),
        peerName: '2,000 stars',
        target: ratioAtMost(1.25),
      },
      {
        figure,
        unit: 'ms',
        ours: many,
        peer: await script(peer('three-stars', { data: { stars: 200_000 } })),
        peerName: 'three.js stars',
      },
    ];
  },
};
