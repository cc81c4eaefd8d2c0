import { peer, tags } from '../harness/subjects.js';
import {
  atMost,
  cpuPerFrameRow,
  frameRateRow,
  highQualityRow,
  ratioAtMost,
} from '../harness/targets.js';

const PRESETS = [
  'classic',
  'nebula',
  'lightspeed',
  'vortex',
  'embers',
  'confetti',
  'ink',
  'galaxy',
];
/** Long enough for the resolution to settle. */
const TIMING = { warmUpSeconds: 2.5, seconds: 2 };

/** So that copying the picture is not most of what the script does. */
const SMALL_BOX = { width: 320, height: 180 };

const field = (attributes, options) =>
  tags(`<fx-hyperspace ${attributes}></fx-hyperspace>`, options);

const logo = (attributes, options) =>
  tags(
    `<fx-hyperspace gather="h1" ${attributes} style="display: grid; place-content: center">
      <h1 style="margin: 0; font: bold 15vw sans-serif; opacity: 0">Launch</h1>
    </fx-hyperspace>`,
    options,
  );
/** The shape has formed by then. */
const FORMED = { warmUpSeconds: 4, seconds: 3 };

function frameRateCase(preset, warp) {
  const name = `${preset || 'default'} ${warp ? 'at warp' : 'cruising'}`;
  const page = field(`preset="${preset}" warp="${warp}"`);
  const figure = `Frame rate, hyperspace, ${name}`;
  return [name, async (lab) => frameRateRow(figure, await lab.steady(page, TIMING))];
}

export default {
  // Every preset costs most at warp, and nebula costs most of those that cruise.
  ...Object.fromEntries([
    ...['', 'nebula', 'galaxy'].map((preset) => frameRateCase(preset, false)),
    ...['', ...PRESETS].map((preset) => frameRateCase(preset, true)),
  ]),

  async 'peak of a jump'(lab) {
    const holdPeak = (tag) => void tag.jump({ during: () => new Promise(() => undefined) });
    const setUp = (tab) => tab.$eval('fx-hyperspace', holdPeak);
    const ours = await lab.steady(field(''), { ...TIMING, warmUpSeconds: 4, setUp });
    return frameRateRow('Frame rate, hyperspace, the peak of a jump', ours);
  },

  async 'delay of a link'(lab) {
    const clickLink = (link) =>
      new Promise((resolve) => {
        const clickedMs = performance.now();
        self.navigation.addEventListener('navigate', (event) => {
          event.preventDefault();
          resolve(performance.now() - clickedMs);
        });
        link.click();
      });
    const page = tags('<fx-hyperspace links="a"><a href="/next.html">Next</a></fx-hyperspace>');
    return {
      figure: 'Time from a click on a link to its navigation',
      unit: 'ms',
      ours: await lab.visit(page, (tab) => tab.$eval('a', clickLink)),
      target: atMost(600),
    };
  },

  async 'logo of 10,000 stars'(lab) {
    const ours = await lab.steady(logo('stars="10000" quality="low" min-pixel-ratio="1"'), FORMED);
    const theirs = await lab.steady(peer('tsparticles', { data: { particles: 10_000 } }), FORMED);
    return [
      cpuPerFrameRow('CPU per frame, a logo of 10,000 stars', ours, theirs, 0.5),
      {
        figure: 'Page thread, a logo of 10,000 stars',
        unit: '%',
        ours: ours.pageThreadPercent,
        peer: theirs.pageThreadPercent,
        peerName: theirs.name,
        target: ratioAtMost(1 / 50),
      },
    ];
  },

  'logo, frame rate': async (lab) =>
    frameRateRow('Frame rate, hyperspace, a headline of stars', await lab.steady(logo(''), FORMED)),

  async 'logo, script per frame'(lab) {
    const script = async (stars) => {
      const page = logo(`preset="classic" stars="${stars}" progress="1" max-fps="4"`, SMALL_BOX);
      return (await lab.frameWork(page, { seconds: 2 })).scriptMsPerFrame;
    };
    return {
      figure: 'Script per frame, a logo of 200,000 stars, beside 2,000',
      unit: 'ms',
      ours: await script(200_000),
      peer: await script(2000),
      peerName: '2,000 stars',
      target: ratioAtMost(1.25),
    };
  },

  'high quality, at warp': (lab) =>
    highQualityRow(lab, 'hyperspace at warp', (attributes) => field(`warp ${attributes}`)),

  'high quality, logo': (lab) =>
    highQualityRow(lab, 'a headline of stars', (attributes) => logo(`progress="1" ${attributes}`)),

  'high quality, galaxy': (lab) =>
    highQualityRow(lab, 'the galaxy', (attributes) =>
      field(`preset="galaxy" progress="1" ${attributes}`),
    ),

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
