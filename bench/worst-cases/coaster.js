const TURN = 2 * Math.PI;
const MAX_POINTS = 20_000;
/** The settings that make the most geometry. The orbit camera sees all of it at once. */
const HEAVIEST =
  'cars="12" tie-spacing="0.2" pillar-every="1" color-by="g-force" scenery="night" camera="orbit"';

const points = (pointAt) =>
  Array.from({ length: MAX_POINTS }, (_, at) =>
    pointAt((TURN * at) / MAX_POINTS).map((metres) => Number(metres.toFixed(3))),
  );

// Each of these is 28 to 30 km long.
const ring = () =>
  points((t) => [4500 * Math.cos(t), 20 + 12 * Math.sin(140 * t), 4500 * Math.sin(t)]);
const helix = () => points((t) => [5 * Math.cos(900 * t), 3 + 1400 * t, 5 * Math.sin(900 * t)]);
const tangle = () =>
  points((t) => [28 * Math.cos(131 * t), 32 + 28 * Math.sin(97 * t), 28 * Math.sin(163 * t)]);

const fromFile = (text, attributes = '') => ({
  html: `<fx-coaster paused src="/track.txt" ${attributes}></fx-coaster>`,
  files: { '/track.txt': text },
  width: 320,
  height: 180,
});

async function changeEverything(tag) {
  await tag.profile();
  await tag.advance(600);
  tag.reset();
  tag.style.width = '200px';
  Object.assign(tag, { friction: 0, liftSpeed: 0, camera: 'cinematic', debug: true });
  await tag.advance(1);
}

export default {
  'with a generated ride in every camera': () => ({
    html: '<fx-coaster paused generate></fx-coaster>',
    async action(tag) {
      for (const [seed, camera] of ['chase', 'orbit', 'trackside'].entries())
        await Object.assign(tag, { seed, camera }).advance(1);
    },
  }),

  'with a hundred stops and signs': () => ({
    html: `<fx-coaster paused preset="studio" cars="12">${Array.from(
      { length: 50 },
      (_, at) => `<p slot="stop">Stop ${at}</p><p slot="sign">${'Sign '.repeat(1 + (at % 7))}</p>`,
    ).join('')}</fx-coaster>`,
    action: (tag) => Object.assign(tag, { camera: 'chase' }).advance(600),
  }),

  'with 30 km of track, then changed': () => ({
    ...fromFile(ring().join('\n'), HEAVIEST),
    action: changeEverything,
  }),

  'with a helix 9 km tall': () => fromFile(helix().join('\n'), HEAVIEST),

  'with a dense tangle, under reduced motion': () => ({
    ...fromFile(tangle().join('\n'), HEAVIEST),
    reducedMotion: true,
  }),

  'with 9 MB of table in 4,900 columns': () => {
    const title = `${'a,'.repeat(4900)}\n`.repeat(99);
    const rows = [['x', 'y', 'z'], ...ring().slice(0, 850)];
    return fromFile(title + rows.map((row) => row + ',1'.repeat(4900)).join('\n'));
  },

  'with 9 MB of JSON': () => {
    const extra = Array.from({ length: 22 }, (_, at) => Math.sin(at));
    return fromFile(JSON.stringify(ring().map(([x, y, z]) => ({ x, y, z, extra }))));
  },

  'with 20,000 waypoints as text, then as objects': () => ({
    html: `<fx-coaster paused waypoints="${ring()
      .map((point) => point.join(' ').padEnd(98))
      .join(';')}"></fx-coaster>`,
    async action(tag) {
      const { waypoints } = await tag.profile();
      await new Promise((resolve) => setTimeout(resolve));
      tag.waypoints = waypoints.map(([x, y, z]) => ({ x, y, z, roll: 0 }));
      await tag.inspect();
    },
  }),
};
