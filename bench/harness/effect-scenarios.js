import { effectNames } from '../../tools/effect-names.js';
import { tags } from './subjects.js';

const KICK_INTERVAL_MS = 600;

/**
 * For each effect: its lightest peer and its WebGL peer, the attributes that keep it moving, and an
 * attribute that a page might animate, as a function of a `swing` from -1 to 1.
 */
const SCENARIOS = {
  ribbon: {
    lightestPeer: 'pixi-rope',
    webglPeer: 'pixi-rope',
    animated: ['path', (swing) => `M0 500 C50 ${100 + 90 * swing} 600 100 700 500`],
  },
  hyperspace: {
    lightestPeer: 'tsparticles',
    webglPeer: 'three-stars',
    animated: ['star-size', (swing) => 2 + swing],
  },
  coaster: {
    lightestPeer: 'three-coaster',
    webglPeer: 'three-coaster',
    animated: ['progress', (swing) => 0.5 + 0.05 * swing],
  },
  softbody: {
    lightestPeer: 'matter-ring',
    // The most similar work in WebGL: a textured mesh that bends on every frame.
    webglPeer: 'pixi-rope',
    animated: ['frequency', (swing) => 4 + swing],
  },
  breakout: {
    lightestPeer: 'phaser-bricks',
    webglPeer: 'phaser-bricks',
    moving: 'autoplay lives="0"',
    animated: ['paddle-width', (swing) => 8 + 2 * swing],
  },
};

export const scenarios = Object.entries(SCENARIOS)
  .filter(([name]) => effectNames.includes(name))
  .map(([name, scenario]) => ({ name, ...scenario }));

/** One case for each effect, named `<effect> <label>`. */
export function casePerEffect(label, measure) {
  return Object.fromEntries(
    scenarios.map((scenario) => [`${scenario.name} ${label}`, (lab) => measure(lab, scenario)]),
  );
}

export function tagHtml(name, attributes = '') {
  return `<fx-${name} ${attributes}></fx-${name}>`;
}

/** Tags that never come to rest, since a resting tag costs nothing. */
export function movingTags(chosen, attributes = '', { after = '', ...options } = {}) {
  const html = chosen.map(({ name, moving = '' }) => tagHtml(name, `${moving} ${attributes}`));
  const kicks = `<script>setInterval(() => {
    for (const jelly of document.querySelectorAll('main > fx-softbody')) jelly.kick?.();
  }, ${KICK_INTERVAL_MS})</script>`;
  const hasJelly = chosen.some(({ name }) => name === 'softbody');
  return tags(html, { ...options, after: hasJelly ? after + kicks : after });
}

/** A script that sets a scenario's animated attribute on every frame. */
export function animationScript({ animated: [attribute, valueAt] }) {
  return `<script>{
    const target = document.querySelector('main > *') ?? document.body;
    requestAnimationFrame(function animate(nowMs) {
      target.setAttribute('${attribute}', (${valueAt})(Math.sin(nowMs / 500)));
      requestAnimationFrame(animate);
    });
  }</script>`;
}
