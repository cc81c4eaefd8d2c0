// A subject is plain data that describes one page to measure: a grid of equal boxes.

const VIEWPORT = { width: 1280, height: 720 };

const PEERS = {
  tsparticles: { name: 'tsParticles' },
  'three-stars': { name: 'three.js stars' },
  vanta: {
    name: 'Vanta dots',
    libraries: ['three-r134/build/three.min.js', 'vanta/dist/vanta.dots.min.js'],
  },
  'paper-mesh-gradient': { name: 'Paper mesh gradient' },
  'pixi-rope': { name: 'PixiJS rope' },
  'matter-ring': { name: 'matter-js ring' },
  'matter-badges': { name: 'matter-js DOM badges' },
  'phaser-bricks': { name: 'Phaser', libraries: ['phaser/dist/phaser-arcade-physics.min.js'] },
  'three-coaster': { name: 'three.js coaster' },
};

function grid(boxes, { count = 1, width = VIEWPORT.width, height = VIEWPORT.height, ...rest }) {
  const columns = Math.max(1, Math.floor(VIEWPORT.width / width));
  const cells = Array.from({ length: count }, (_, index) => boxes[index % boxes.length]);
  const { before = '', after = '', background = '#101018', ...others } = rest;
  return {
    viewport: {
      width: Math.max(VIEWPORT.width, width),
      height: Math.max(VIEWPORT.height, Math.ceil(count / columns) * height),
    },
    body: `<style>
      body { margin: 0; background: ${background}; color: #eee }
      main { display: grid; grid-template-columns: repeat(${columns}, ${width}px) }
      main > * { position: relative; height: ${height}px }
      .box > canvas { display: block }
    </style>${before}<main>${cells.join('')}</main>${after}`,
    ...others,
  };
}

/** Our tags. `html` is one tag, or a list that is dealt among the `count` boxes. */
export function tags(html, options = {}) {
  const boxes = [html].flat();
  const names = new Set(boxes.map((box) => /<(fx-\w+)/.exec(box)[1]));
  const entry = names.size === 1 ? [...names][0] : 'fx-elements';
  return grid(boxes, {
    kind: 'tags',
    name: entry,
    head: `<script type="module" src="/dist/cdn/${entry}.js"></script>`,
    count: boxes.length,
    ...options,
  });
}

/** A page from bench/peers. It reads `data` from each box's `dataset`. */
export function peer(id, { data = {}, ...options } = {}) {
  const { name, libraries = [] } = PEERS[id];
  const attributes = Object.entries(data).map(([key, value]) => ` data-${key}="${value}"`);
  const scripts = libraries.map((file) => `<script defer src="/bench/node_modules/${file}">`);
  scripts.push(`<script type="module" src="/bundled/${id}.js">`);
  return grid([`<div class="box"${attributes.join('')}></div>`], {
    kind: 'peer',
    name,
    bundle: `peers/${id}.js`,
    head: scripts.map((script) => `${script}</script>`).join(''),
    ...options,
  });
}

export function emptyPage(options = {}) {
  return grid([], { kind: 'empty', name: 'empty page', head: '', count: 0, ...options });
}
