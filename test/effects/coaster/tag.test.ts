import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { keepShadersCompiled } from '../../support/keep-shaders.js';
import { differingFraction, blobPixels, pixelAt, pixelFraction } from '../../support/pixels.js';
import { loadTag, mount, waitUntil } from '../../support/tags.js';
import { levelCircle } from './rides.js';

await loadTag('coaster');

keepShadersCompiled(
  '<fx-coaster paused></fx-coaster><fx-coaster paused camera="chase"></fx-coaster>',
);

const coaster = (attributes = '', width = 320) =>
  mount(`<fx-coaster paused style="width: ${width}px" ${attributes}></fx-coaster>`);
const RING = `waypoints="${levelCircle(20)
  .map((point) => point.join(' '))
  .join(';')}"`;
const isMagenta = (red, green, blue, alpha) =>
  alpha > 200 && red > 110 && blue > 110 && green < 0.55 * red;
const textOf = (tag, part) =>
  tag.shadowRoot.querySelector(`[part=${part}]:not([hidden])`)?.textContent ?? '';

describe('<fx-coaster>', () => {
  it('opens on sky, a lake and rails, from the worker', async () => {
    const tag = await coaster('track-color="#f0f"');
    const picture = await blobPixels(tag);
    const [red, , blue] = pixelAt(picture, 316, 2);
    expect(blue).to.be.above(red + 20);
    expect(
      pixelFraction(picture, (red, green, blue) => green > red + 40 && blue > red + 40),
    ).to.be.above(0.1);
    expect(pixelFraction(picture, isMagenta)).to.be.within(0.03, 0.3);
    expect(pixelFraction(picture, (...channels) => channels[3] === 255)).to.equal(1);
    expect(await tag.inspect()).to.include({ thread: 'worker', distance: 0, lap: 0, closed: true });
  });

  it('shows the track in every camera and scenery, and each looks different', async () => {
    const tag = await coaster('track-color="#f0f" progress="0.3"');
    const pictures = [];
    for (const [name, values] of [
      ['camera', ['chase', 'steady', 'orbit', 'trackside', 'ride']],
      ['scenery', ['sunset', 'night', 'studio', 'plain', 'plinth', 'none']],
    ]) {
      for (const value of values) {
        tag[name] = value;
        const picture = await blobPixels(tag);
        expect(pixelFraction(picture, isMagenta), value).to.be.above(0.002);
        for (const earlier of pictures)
          expect(differingFraction(picture, earlier), value).to.be.above(0.05);
        pictures.push(picture);
      }
    }
    expect(pixelFraction(pictures.at(-1))).to.be.below(0.4);
  });

  it('takes the colours of its sky and ground in any scenery', async () => {
    const tag = await coaster(
      'sky-color="#f0f" ground-color="#f00" camera="orbit" quality="low" track-color="#0000"',
    );
    for (const scenery of ['day', 'night', 'studio', 'plain']) {
      const picture = await blobPixels(Object.assign(tag, { scenery }));
      expect(
        pixelFraction(picture, (red, green) => red > green),
        scenery,
      ).to.be.above(0.9);
    }
  });

  it('centres its content as a grid, as if it had no other slots', async () => {
    const tag = await mount(
      '<fx-coaster paused quality="low" style="display: grid; place-items: center; width: 64px; height: 100px"><p style="height: 20px; margin: 0">Hi</p></fx-coaster>',
    );
    expect(tag.firstChild.offsetTop).to.equal(40);
  });

  it('smooths the edges of its rails', async () => {
    const picture = await blobPixels(await coaster('scenery="none" pillar-every="0" tie-size="0"'));
    expect(
      pixelFraction(picture, (...channels) => channels[3] > 20 && channels[3] < 235),
    ).to.be.above(0.01);
  });

  it('is in the same state at 30, 60 and 144 Hz', async () => {
    const tag = await coaster(`preset="classic" ${RING} min-speed="9"`, 32);
    const states = [];
    for (const hertz of [6, 30, 60, 144]) {
      tag.reset();
      for (let frame = 0; frame < hertz / 6; frame++) await tag.advance(1 / hertz);
      const { distance, position, up } = await tag.inspect();
      states.push({ distance, position, up });
    }
    expect(states[0].distance).to.be.closeTo(1.5, 1e-9);
    for (const state of states) expect(state).to.deep.equal(states[0]);
  });

  it('counts laps, and keeps its place when the physics change', async () => {
    const tag = await coaster(`preset="classic" ${RING} min-speed="${4 * Math.PI}"`);
    const laps = [];
    tag.addEventListener('fx-lap', ({ lap }) => laps.push(lap));
    await tag.advance(25);
    expect(laps).to.deep.equal([1, 2]);
    tag.minSpeed = 3;
    const { lap, distance, speed, position } = await tag.inspect();
    expect([lap, speed]).to.deep.equal([2, 3]);
    expect(distance).to.be.closeTo(20 * Math.PI, 0.01);
    expect(Math.hypot(position[0] + 20, position[1] - 10, position[2])).to.be.below(0.01);
  });

  it('fades out at the end of an open track, and starts again', async () => {
    const tag = await coaster(
      'preset="classic" scenery="none" circuit="open" waypoints="0 5 0; 40 5 0" min-speed="10"',
    );
    expect(pixelFraction(await blobPixels(tag))).to.be.above(0.02);
    expect((await tag.inspect()).gForce).to.deep.equal({
      vertical: 1,
      lateral: 0,
      longitudinal: 0,
    });
    await tag.advance(4);
    expect(pixelFraction(await blobPixels(tag))).to.equal(0);
    await tag.advance(1);
    expect(pixelFraction(await blobPixels(tag))).to.be.above(0.02);
    expect((await tag.inspect()).distance).to.be.closeTo(10, 1e-6);
  });

  it('lets progress place the train, from the station', async () => {
    const tag = await coaster(`${RING} station="0.25" progress="0.25"`);
    await tag.advance(2);
    const { distance, length, position } = await tag.inspect();
    expect(distance).to.equal(length / 4);
    expect(position[0]).to.be.closeTo(-20, 0.01);
  });

  it('gives a profile whose waypoints, as an array, make the same ride', async () => {
    const tag = await coaster('generate seed="5"');
    const profile = await tag.profile();
    await tag.advance(profile.time[400]);
    expect((await tag.inspect()).speed).to.be.closeTo(profile.speed[400], 0.2);
    Object.assign(tag, { seed: 6 });
    expect((await tag.profile()).distance.at(-1)).not.to.equal(profile.distance.at(-1));
    tag.waypoints = new Proxy(profile.waypoints, {});
    expect(await tag.profile()).to.deep.equal(profile);
  });

  it('reports bad waypoints once, and shows the default ride', async () => {
    const tag = await coaster('waypoints="0 5 0; 1 <b> 0; 2 2 2"');
    tag.friction = 0.03;
    expect((await tag.inspect()).length).to.be.above(1000);
    expect(tag.errors.map(({ attribute }) => attribute)).to.deep.equal(['waypoints']);
    expect(tag.errors[0].message).to.include('waypoint 2');
  });

  it('keeps the HUD within a small box, and off most of it', async () => {
    for (const width of [240, 360, 640]) {
      const tag = await coaster('preset="physics"');
      tag.style.width = `${width}px`;
      await waitUntil(() => textOf(tag, 'readout') && textOf(tag, 'legend'));
      const box = tag.getBoundingClientRect();
      const panels = [...tag.shadowRoot.querySelectorAll('[part=readout], [part=legend]')].map(
        (panel) => panel.getBoundingClientRect(),
      );
      const covered = panels.reduce((sum, panel) => sum + panel.width * panel.height, 0);
      expect(covered / (box.width * box.height)).to.be.within(0.05, 0.27);
      for (const { top, right } of panels)
        expect(top > box.top && right < box.right).to.equal(true);
    }
  });

  it("smooths the train's edge", async () => {
    const tag = await coaster(
      'scenery="none" camera="chase" track-color="#0000" support-color="#0000"',
    );
    const picture = await blobPixels(tag);
    const opaque = pixelFraction(picture, (...channels) => channels[3] === 255);
    const partial = pixelFraction(picture, (...channels) => channels[3] > 20 && channels[3] < 235);
    expect(opaque).to.be.above(0.005);
    expect(partial / opaque).to.be.within(0.05, 0.4);
  });

  it('writes the HUD and the legend in the words, units and language of the page', async () => {
    const tag = await coaster(
      `preset="classic" ${RING} min-speed="10" hud lang="de" strings='{"speed":"<i>Tempo"}'`,
    );
    await waitUntil(() => textOf(tag, 'readout'));
    expect(textOf(tag, 'readout')).to.equal(
      '<i>Tempo36 km/hHeight10 mVertical1,0 gLateral0,5 gForward0,0 g',
    );
    Object.assign(tag, { units: 'imperial', colorBy: 'height' });
    await waitUntil(() => textOf(tag, 'legend'));
    expect(textOf(tag, 'legend')).to.equal('Height33 ft33 ft');
    expect(textOf(tag, 'readout')).to.include('22 mph');
    Object.assign(tag, { hud: false, colorBy: null });
    await waitUntil(() => !tag.shadowRoot.querySelector('[part=hud]').hasChildNodes());
  });
});

/** The same place on the built-in ride, reached by riding and by `progress`. */
async function riddenAndPlaced(attributes, seconds) {
  const tag = await coaster(attributes);
  await tag.advance(seconds);
  const ridden = await blobPixels(tag);
  const { distance, length } = await tag.inspect();
  tag.progress = distance / length;
  return [ridden, await blobPixels(tag)];
}

describe('a coaster lowers its contrast', () => {
  it('in a fast corkscrew, unless progress is set', async () => {
    expect(differingFraction(...(await riddenAndPlaced('speed="4"', 5)), 12)).to.be.above(0.3);
  });

  it('not on the first drop of the built-in ride, nor in orbit', async () => {
    expect(differingFraction(...(await riddenAndPlaced('', 6)), 12)).to.be.below(0.001);
    const [slow, fast] = [await coaster('camera="orbit"'), await coaster('camera="orbit"')];
    fast.speed = 10;
    await Promise.all([slow.advance(20), fast.advance(2)]);
    expect(differingFraction(await blobPixels(slow), await blobPixels(fast))).to.equal(0);
  });

  it('not before it starts, also after a reset', async () => {
    const [slow, fast] = [await coaster(), await coaster('speed="10"')];
    expect(differingFraction(await blobPixels(slow), await blobPixels(fast))).to.equal(0);
    await fast.advance(1);
    fast.reset();
    expect(differingFraction(await blobPixels(slow), await blobPixels(fast))).to.equal(0);
  });

  it('without a jump when its speed changes', async () => {
    const tag = await coaster();
    await tag.advance(20);
    const before = await blobPixels(tag);
    tag.speed = 10;
    expect(differingFraction(before, await blobPixels(tag))).to.equal(0);
  });
});

describe('<fx-coaster src>', () => {
  const POINTS = [
    [0, 10.5, 0],
    [40, 12, 5],
    [60, 20, 40],
    [20, 8, 60],
    [-10, 9, 30],
  ];
  const rows = (delimiter) => POINTS.map((point) => point.join(delimiter)).join('\n');
  const noLimits = (delimiter) =>
    [
      'No. PosX PosY PosZ FrontX FrontY FrontZ LeftX LeftY LeftZ UpX UpY UpZ'
        .split(' ')
        .map((name) => `"${name}"`),
      ...POINTS.map((point, at) => [at + 1, ...point, 1, 0, 0, 0, 0, -1, 0, 1, 0]),
    ]
      .map((cells) => cells.join(delimiter))
      .join('\n');
  const load = async (tag, text) => {
    tag.errors.length = 0;
    tag.src = `data:text/plain,${encodeURIComponent(text)}`;
    return (await tag.profile()).waypoints.map((point) => point.slice(0, 3));
  };
  const plain = () => coaster(`scenery="none" cars="1" ${RING}`, 32);

  it('reads a table however it was saved, and JSON', async () => {
    const tag = await plain();
    const files = [
      noLimits('\t'),
      `\ufeffMy ride;;\r\n;;\r\n${noLimits(';').replace('10.5', '10,5').replaceAll('\n', ';\r\n;;\r\n')}`,
      `Title, with a comma\n${noLimits(',')}\n\n`,
      `# A comment\n${rows(' ')}\n# Another`,
      `X (m), Y (m), Z (m), Roll\n${rows(', ')}`,
      `name,z,y,x\n${POINTS.map((point) => `"a, b",${point.toReversed()}`).join('\r')}`,
      JSON.stringify({ waypoints: POINTS }),
    ];
    for (const file of files) expect(await load(tag, file), file).to.deep.equal(POINTS);
  });

  it('reads three decimals as decimals where the table leaves no doubt', async () => {
    const tag = await plain();
    for (const file of ['1,260;5;0\n9;9;9', '1.260;5;0\n9;9;9', '1.260;5.5;0\n9;9,5;9'])
      expect((await load(tag, file))[0][0], file).to.equal(1.26);
  });

  it('falls back past each invalid source, and has an error only while one is set', async () => {
    const tag = await plain();
    const hasErrorAfter = async (values) => {
      await Object.assign(tag, values).inspect();
      return tag.matches(':state(error)');
    };
    expect(await hasErrorAfter({ src: 'data:,nonsense', waypoints: '1 2' })).to.equal(true);
    expect(tag.errors.map(({ attribute }) => attribute)).to.have.members(['src', 'waypoints']);
    expect(await hasErrorAfter({ waypoints: POINTS })).to.equal(true);
    expect((await tag.profile()).waypoints).to.deep.equal(POINTS);
    expect(await hasErrorAfter({ src: null })).to.equal(false);
    expect(await hasErrorAfter({ waypoints: POINTS.slice(0, 2) })).to.equal(true);
    expect(await hasErrorAfter({ circuit: 'open' })).to.equal(false);
  });

  it('reads feet when the tag or the header says so', async () => {
    const tag = await plain();
    expect((await load(tag, `x (ft),y (ft),z (ft)\n${rows(',')}`))[1][0]).to.equal(40 * 0.3048);
    tag.srcUnits = 'feet';
    expect((await load(tag, rows(',')))[1][0]).to.equal(40 * 0.3048);
  });

  it('names the line of a broken row', async () => {
    const tag = await plain();
    const cases = [
      [`Title\n\nx,y,z\n${rows(',').replace('20,40', 'oops,40')}`, 'line 6 has "oops" for "y"'],
      [`x,y,z\n${rows(',').replace('40,12,5', '40,12')}`, 'line 3 has nothing for "z"'],
      [`x,y,z\n${rows(',').replace('10.5', '10,5')}`, 'line 2 has 4 cells'],
      [rows(',').replace('10.5', 'oops'), 'line 1 has "oops"'],
      [`x,y,z\n"1,234",5,6\n${rows(',')}`, 'decimals or thousands'],
      ['x;y;z\n1.260;5;0\n0;10,5;0\n9;9;9', 'line 2 has "1.260", whose point could mark'],
      ['x;y;z\n0;10.5;0\n1,260;5;0\n9;9;9', 'line 3 has "1,260", whose comma could mark'],
      [`x,y,z\n#REF!,5,6\n${rows(',')}`, 'line 2 has "#REF!"'],
      [`x,y,z,UpX\n${rows(',')}`, 'all or none'],
      ['<!doctype html><p>Not found', 'no x, y and z'],
    ];
    for (const [file, cause] of cases) {
      await load(tag, file);
      await waitUntil(() => tag.errors.length);
      expect(tag.errors[0]).to.include({ attribute: 'src' });
      expect(tag.errors[0].message).to.include(cause);
    }
  });

  it('survives any damage to a table', async () => {
    const tag = await plain();
    const clean = noLimits(',');
    const edit = fc.tuple(
      fc.nat(clean.length),
      fc.nat(3),
      fc.constantFrom('', '"', '\n', ',', ';', '-', 'e9', '\0', '9', ' ', '\t'),
    );
    const survives = async (edits) => {
      await load(
        tag,
        edits.reduce(
          (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
          clean,
        ),
      );
      const { position, up, speed, gForce } = await tag.inspect();
      expect([...position, ...up, speed, ...Object.values(gForce)].every(Number.isFinite)).to.equal(
        true,
      );
      expect(tag.errors.every(({ attribute }) => attribute === 'src')).to.equal(true);
    };
    await fc.assert(fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), survives), {
      seed: 5,
      numRuns: 40,
    });
  });
});
