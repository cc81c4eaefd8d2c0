import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PROJECT } from '../harness/folders.js';
import { longTrack } from '../harness/large-content.js';
import { emptyPage, tags } from '../harness/subjects.js';
import {
  atMost,
  cpuPerFrameRow,
  frameRateRow,
  highQualityRow,
  ratioAtMost,
} from '../harness/targets.js';

const REAL_TRACK = join(PROJECT, '../shared/data/coaster/two-arrows-low.csv');
const FRAME_MS = 1000 / 60;

/** A hilly ring with a row every 2 m, whose hills are the same size whatever its length. */
function ring(metres) {
  const rows = metres / 2;
  const rowAt = (_, row) => {
    const angle = (2 * Math.PI * row) / rows;
    const height = 20 + 12 * Math.sin((angle * metres) / 200);
    const radius = metres / (2 * Math.PI);
    return [radius * Math.cos(angle), height, radius * Math.sin(angle)]
      .map((value) => value.toFixed(4))
      .join();
  };
  return ['x,y,z', ...Array.from({ length: rows }, rowAt)].join('\n');
}

/** A designer's export where one lies beside the checkout, and a stand-in elsewhere. */
const realTrack = () =>
  readFile(REAL_TRACK, 'utf8').then(
    (table) => ({ table, name: 'a real track' }),
    () => ({ table: ring(1200), name: 'a hilly ring' }),
  );

const race = (lab, name, input) =>
  lab.visit(emptyPage({ name, bundle: 'algorithms/coaster.js' }), (page) =>
    page.evaluate(
      async (name, input) => (await import('/bundled/coaster.js'))[name](input),
      name,
      input,
    ),
  );

function frameRate(label, attributes, seconds) {
  const measure = async (lab) => {
    const subject = tags(`<fx-coaster ${attributes} min-pixel-ratio="0.7"></fx-coaster>`);
    return frameRateRow(
      `Frame rate, ${label}`,
      await lab.steady(subject, { warmUpSeconds: 2.5, seconds }),
    );
  };
  return { [`frame rate, ${label}`]: measure };
}

export default {
  ...frameRate('default ride', '', 8),
  ...frameRate('classic', 'preset="classic"', 2),
  ...frameRate('sunset', 'preset="sunset"', 2),
  ...frameRate('neon', 'preset="neon"', 2),

  ...frameRate('studio', 'preset="studio"', 2),

  'high quality': (lab) =>
    highQualityRow(lab, 'sunset', (quality) =>
      tags(`<fx-coaster preset="sunset" ${quality}></fx-coaster>`),
    ),

  async signs(lab) {
    // Slowed, so that both show the opening view, which has most of the signs in it.
    const measure = (children) =>
      lab.steady(
        tags(`<fx-coaster quality="low" min-pixel-ratio="1" speed="0.02">${children}</fx-coaster>`),
        { warmUpSeconds: 2, seconds: 4 },
      );
    const signs = Array.from({ length: 20 }, (_, at) => `<p slot="sign">Sign number ${at + 1}</p>`);
    const [ours, bare] = [await measure(signs.join('')), await measure('')];
    return [
      cpuPerFrameRow('CPU per frame with twenty signs', ours, { ...bare, name: 'no signs' }, 1.1),
      {
        figure: 'Page thread on a core, with twenty signs',
        unit: '%',
        ours: ours.pageThreadCpuPercent,
        peer: bare.pageThreadCpuPercent,
        peerName: 'no signs',
      },
    ];
  },

  async mesh(lab) {
    const { table, name } = await realTrack();
    const { ours, theirs, length } = await race(lab, 'raceMeshes', table);
    return {
      figure: `Building the mesh of ${name}, per km`,
      unit: 'ms',
      ours: (1000 * ours) / length,
      peer: (1000 * theirs) / length,
      peerName: 'RollerCoasterGeometry',
      note: 'ours includes the frames, speeds and banking',
      target: ratioAtMost(0.5),
    };
  },

  async scaling(lab) {
    const { short, long } = await race(lab, 'raceParks', { short: ring(1200), long: ring(12_000) });
    return {
      figure: 'Reading and building 12 km over 1.2 km',
      unit: '×',
      ours: long / short,
      note: `${long.toFixed(0)} and ${short.toFixed(0)} ms`,
      target: atMost(13),
    };
  },

  async 'new track'(lab) {
    const files = { '/real.csv': (await realTrack()).table, '/long.csv': longTrack() };
    const pair = ['<fx-coaster paused></fx-coaster>', '<fx-coaster preset="model"></fx-coaster>'];
    const rows = [];
    for (const [label, path] of [
      ['1.2 km', '/real.csv'],
      ['10 km', '/long.csv'],
    ]) {
      const load = (tag, path) => {
        tag.src = `${path}?${performance.now()}`;
        return tag.inspect();
      };
      const { longestGapMs } = await lab.frameWork(tags(pair, { width: 320, height: 180, files }), {
        warmUpSeconds: 0,
        seconds: 1.5,
        during: (page) => page.$eval('fx-coaster', load, path),
      });
      rows.push({
        figure: `Frames that another tag loses to a new ${label} track`,
        ours: Math.max(0, Math.round(longestGapMs / FRAME_MS) - 1),
        note: `longest gap ${longestGapMs.toFixed(0)} ms`,
        target: atMost(2),
      });
    }
    return rows;
  },
};
