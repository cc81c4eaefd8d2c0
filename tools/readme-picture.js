// Makes the README's picture of the five effects.
import { openSite, tagsReady } from './site.js';

const FILE = 'docs/five-effects.jpg';

/** `seconds` is how far each is run, to a moment that shows it well. */
const TILES = [
  { name: 'ribbon', attributes: '', seconds: 0 },
  { name: 'coaster', attributes: 'preset="sunset"', seconds: 0 },
  { name: 'hyperspace', attributes: 'preset="lightspeed"', seconds: 3 },
  { name: 'softbody', attributes: 'preset="gummies" count="14"', seconds: 5 },
  { name: 'breakout', attributes: 'text="404" autoplay', seconds: 2.5 },
];

const STYLE = `<style>
  body { display: grid; grid: 360px 300px / repeat(6, 1fr); gap: 10px; padding: 10px; background: #0b0b12 }
  div { position: relative; grid-column: span 2; border-radius: 14px; background: #15142b; overflow: hidden }
  div:nth-of-type(-n + 2) { grid-column: span 3 }
  div > :first-child { height: 100%; font: 800 1em Inter, system-ui }
  code { position: absolute; left: 12px; top: 12px; padding: 5px 10px; border-radius: 8px; background: #0b0b12d0;
    color: #fff; font: 600 15px ui-monospace, Menlo, Consolas, 'Liberation Mono', monospace }
  fx-softbody { background: linear-gradient(#fff3ea, #ffd9e8) }
  fx-breakout::part(hud) { display: none }
</style>`;

const tile = ({ name, attributes }) =>
  `<div><fx-${name} paused ${attributes}></fx-${name}><code>&lt;fx-${name}&gt;</code></div>`;

const site = await openSite();
try {
  const page = await site.open(STYLE + TILES.map(tile).join(''), {
    width: 1280,
    height: 690,
    deviceScaleFactor: 1.5,
  });
  await tagsReady(page);
  for (const { name, seconds } of TILES)
    await page.$eval(`fx-${name}`, (tag, time) => tag.advance(time), seconds);
  if (page.problems.length) throw new Error(page.problems.join('\n'));
  await page.screenshot({ path: FILE, quality: 85 });
} finally {
  await site.close();
}
console.log(`Wrote ${FILE}`);
