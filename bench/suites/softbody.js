import { tags } from '../harness/subjects.js';
import { atMost, frameRateRow, ratioAtMost } from '../harness/targets.js';

/** algorithms/softbody.js simulates a tenth of a second in each call. */
const CALLS_PER_SECOND = 10;
const KICKS = `<script>setInterval(() => document.querySelector('fx-softbody').kick?.(), 1500)</script>`;

async function frameRate(lab, figure, attributes) {
  const page = tags(`<fx-softbody ${attributes}></fx-softbody>`, { after: KICKS });
  return frameRateRow(figure, await lab.steady(page, { warmUpSeconds: 2.5 }));
}

export default {
  async simulation(lab) {
    const rows = [];
    for (const count of [1, 20, 200]) {
      const { ours, theirs } = await lab.time('softbody.js', {
        ours: ['ours', count],
        theirs: ['matter', count],
      });
      rows.push({
        figure: `A simulated second, ${count} twenty-point ${count > 1 ? 'bodies' : 'body'}`,
        unit: 'ms',
        ours: CALLS_PER_SECOND * ours.ms,
        peer: CALLS_PER_SECOND * theirs.ms,
        peerName: 'matter-js',
        target: ratioAtMost(0.2),
      });
    }
    return rows;
  },

  async growth(lab) {
    const { few, many } = await lab.time('softbody.js', {
      few: ['ours', 50, 320],
      many: ['ours', 200, 1280],
    });
    return {
      figure: 'Cost of 200 bodies over 50, in heaps of one depth',
      ours: many.ms / few.ms,
      note: 'linear is 4',
      target: atMost(5),
    };
  },

  '50 bodies': (lab) => frameRate(lab, 'Frame rate, 50 jellies', 'count="50"'),
  words: (lab) => frameRate(lab, 'Frame rate, jelly letters', 'text="Wobbly words"'),
};
