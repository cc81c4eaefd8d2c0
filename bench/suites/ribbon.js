import { tags } from '../harness/subjects.js';
import { exactly, frameRateRow, ratioAtMost } from '../harness/targets.js';

const POINTS = 10_000;

/** The trail and the self-drawing line move only when they are driven. */
async function circleMouse(tab) {
  const angle = performance.now() / 200;
  await tab.mouse.move(640 + 400 * Math.cos(angle), 360 + 250 * Math.sin(angle));
}

async function oscillateProgress(tab) {
  await tab.$eval('fx-ribbon', async (tag) => {
    for (let frame = 0; frame < 30; frame++) {
      tag.progress = 0.7 + 0.3 * Math.sin((await new Promise(requestAnimationFrame)) / 500);
    }
  });
}

const PRESETS = {
  default: {},
  classic: {},
  aurora: {},
  threads: {},
  gold: {},
  halo: {},
  marquee: {},
  signature: { during: oscillateProgress },
  comet: { during: circleMouse },
};

const frameRates = Object.entries(PRESETS).map(([name, { during }]) => [
  `preset ${name}`,
  async (lab) => {
    const html = `<fx-ribbon preset="${name === 'default' ? '' : name}"></fx-ribbon>`;
    const steady = await lab.steady(tags(html), { seconds: 1.5, warmUpSeconds: 2, during });
    return frameRateRow(`Frame rate, ${name}`, steady);
  },
]);

export default {
  async rebuild(lab) {
    const { points, pathData, meshline } = await lab.time('ribbon.js', {
      points: ['fromPoints', POINTS],
      pathData: ['fromPathData', POINTS],
      meshline: ['meshline', POINTS],
    });
    const timed = { unit: 'ms', peer: meshline.ms, peerName: 'meshline' };
    return [
      {
        ...timed,
        figure: 'Rebuilding a band from 10,000 points',
        ours: points.ms,
        note: 'ours also checks, copies, measures and fits them',
        target: ratioAtMost(0.5),
      },
      {
        ...timed,
        figure: 'The same from path data',
        ours: pathData.ms,
        note: 'ours also parses and fits the text; meshline is handed numbers',
      },
      {
        figure: 'New typed arrays in a rebuild',
        ours: points.typedArrays + pathData.typedArrays,
        peer: meshline.typedArrays,
        peerName: 'meshline',
        target: exactly(0),
      },
    ];
  },
  ...Object.fromEntries(frameRates),
};
