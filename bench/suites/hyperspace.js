import { peer, tags } from '../harness/subjects.js';
import { frameRateRow, ratioAtMost } from '../harness/targets.js';

const PRESETS = ['classic', 'nebula', 'lightspeed', 'vortex', 'embers', 'confetti', 'ink'];
/** Long enough for the resolution to settle. */
const TIMING = { warmUpSeconds: 2.5, seconds: 2 };

/** So that copying the picture is not most of what the script does. */
const SMALL_BOX = { width: 320, height: 180 };

const field = (attributes, options) =>
  tags(`<fx-hyperspace ${attributes}></fx-hyperspace>`, options);

function frameRateCase(preset, warp) {
  const name = `${preset || 'default'} ${warp ? 'at warp' : 'cruising'}`;
  const page = field(`preset="${preset}" warp="${warp}"`);
  const figure = `Frame rate, hyperspace, ${name}`;
  return [name, async (lab) => frameRateRow(figure, await lab.steady(page, TIMING))];
}

export default {
  // Every preset costs most at warp, and nebula costs most of those that cruise.
  ...Object.fromEntries([
    ...['', 'nebula'].map((preset) => frameRateCase(preset, false)),
    ...['', ...PRESETS].map((preset) => frameRateCase(preset, true)),
  ]),

  async 'peak of a jump'(lab) {
    const holdPeak = (tag) => void tag.jump({ during: () => new Promise(() => undefined) });
    const setUp = (tab) => tab.$eval('fx-hyperspace', holdPeak);
    const ours = await lab.steady(field(''), { ...TIMING, warmUpSeconds: 4, setUp });
    return frameRateRow('Frame rate, hyperspace, the peak of a jump', ours);
  },

  async 'script per frame'(lab) {
    const script = async (page) => (await lab.frameWork(page, { seconds: 2 })).scriptMsPerFrame;
    // Both at one low rate: a thread that runs more often has warmer caches.
    const ours = (stars) =>
      script(field(`preset="classic" stars="${stars}" max-fps="4"`, SMALL_BOX));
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
        peer: await script(peer('three-stars', { ...SMALL_BOX, data: { stars: 200_000 } })),
        peerName: 'three.js stars',
      },
    ];
  },
};
