import { brickImage } from '../harness/large-content.js';
import { tags } from '../harness/subjects.js';
import { frameRateRow, ratioAtMost } from '../harness/targets.js';

const TIMING = { warmUpSeconds: 2.5, seconds: 3 };

function playing(label, attributes, options) {
  const html = `<fx-breakout autoplay lives="0" ${attributes}></fx-breakout>`;
  const measure = async (lab) => {
    const steady = await lab.steady(tags(html, options), TIMING);
    return [
      frameRateRow(`Frame rate, breakout with ${label}`, steady),
      { figure: `CPU per frame, breakout with ${label}`, unit: 'ms', ours: steady.cpuMsPerFrame },
    ];
  };
  return { [label]: measure };
}

async function stepRow(lab, rules) {
  const { many, few } = await lab.time('breakout.js', {
    many: ['play', 64, 64, rules],
    few: ['play', 7, 16, rules],
  });
  return {
    figure: `1,200 steps with 4,096 bricks, ${rules} rules`,
    unit: 'ms',
    ours: many.ms,
    peer: few.ms,
    peerName: '112 bricks',
    target: ratioAtMost(1.5),
  };
}

export default {
  steps: async (lab) => [await stepRow(lab, 'classic'), await stepRow(lab, 'modern')],
  ...playing('the first wall', ''),
  ...playing('404', 'text="404"'),
  ...playing('4,096 bricks', 'src="/bricks.png"', { files: { '/bricks.png': brickImage() } }),
};
