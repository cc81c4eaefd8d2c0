// Makes the picture at the top of each effect's page, and the README's picture of all five.
// `npm run pictures -- ribbon readme` makes only those.
import { mkdir } from 'node:fs/promises';
import { openSite, tagsReady } from './site.js';

const BADGES = ['Motion design', 'Go', 'Branding', 'Websites', '3D', 'Illustration', 'Type'];

/** `seconds` is how far each is run, to a moment that shows it well. Sizes follow the scene's height. */
const SCENES = {
  ribbon: {
    seconds: 0,
    html: `<fx-ribbon paused><h1>Money moves like silk</h1><p>It keeps clear of your words.</p></fx-ribbon>`,
    css: `background: #fbfaf8;
      fx-ribbon { padding: 17cqh 10cqh }
      h1 { max-width: 7em; font-size: 11cqh }`,
  },
  hyperspace: {
    seconds: 5,
    html: `<fx-hyperspace paused preset="nebula" gather="h1"><h1>Orbit</h1></fx-hyperspace>`,
    css: `fx-hyperspace { display: grid; place-items: center }
      h1 { font-size: 22cqw; opacity: 0 }`,
  },
  coaster: {
    seconds: 0,
    html: `<fx-coaster paused preset="sunset" progress="0.2">
      <article slot="stop" data-at="0.2"><h1>2024</h1><p>A million orders.</p></article></fx-coaster>`,
    css: `article { width: fit-content; padding: 5cqh 6cqh; border-radius: 4cqh; background: #fff }
      h1 { font-size: 9cqh }`,
  },
  softbody: {
    seconds: 4,
    html: `<fx-softbody paused obstacles="h1"><h1>Say hello</h1>
      ${BADGES.map((text) => `<a slot="jelly" href="#">${text}</a>`).join('')}</fx-softbody>`,
    css: `background: linear-gradient(#fff3ea, #ffd9e8);
      fx-softbody { display: grid; place-items: end center; padding-bottom: 10cqh }
      h1 { font-size: 13cqw }
      a { padding: 0.55em 1em; border-radius: 2em; background: #ffb224; font-size: 3.6cqw; font-weight: 700; color: inherit; text-decoration: none }
      a:nth-of-type(3n) { background: #ff8db2 }
      a:nth-of-type(3n + 1) { background: #7fd8ff }`,
  },
  breakout: {
    seconds: 2.5,
    html: `<fx-breakout paused text="404" autoplay></fx-breakout>`,
    css: `background: #15142b; font-weight: 800;
      fx-breakout::part(hud) { display: none }`,
  },
};

const STYLE = `
  body { display: grid; height: 100vh; box-sizing: border-box; font-family: Inter, system-ui; color: #16141f }
  div { position: relative; container-type: size; overflow: hidden }
  div > :first-child { box-sizing: border-box; height: 100% }
  h1 { margin: 0; font-weight: 800; line-height: 1; letter-spacing: -0.03em }
  p { margin: 3cqh 0 0; font-size: 4.5cqh }`;

const README_STYLE = `
  body { grid: 360px 1fr / repeat(6, 1fr); gap: 10px; padding: 10px; background: #0b0b12 }
  div { grid-column: span 2; border-radius: 14px }
  div:nth-of-type(-n + 2) { grid-column: span 3 }
  div::after { content: '<fx-' attr(id) '>'; position: absolute; left: 12px; top: 12px; padding: 5px 10px; border-radius: 8px;
    background: #0b0b12d0; color: #fff; font: 600 15px ui-monospace, Menlo, Consolas, 'Liberation Mono', monospace }`;

const PICTURES = {
  ...Object.fromEntries(
    Object.keys(SCENES).map((name) => [
      name,
      { path: `docs/pictures/${name}.jpg`, scenes: [name], width: 880, height: 400, css: '' },
    ]),
  ),
  readme: {
    path: 'docs/five-effects.jpg',
    scenes: ['ribbon', 'coaster', 'hyperspace', 'softbody', 'breakout'],
    width: 1280,
    height: 690,
    css: README_STYLE,
  },
};

async function makePicture(site, { path, scenes, css, ...size }) {
  const body = scenes.map((name) => `<div id="${name}">${SCENES[name].html}</div>`).join('');
  const styles = scenes.map((name) => `#${name} { ${SCENES[name].css} }`).join('');
  const page = await site.open(`<style>${STYLE}${css}${styles}</style>${body}`, {
    ...size,
    deviceScaleFactor: 1.5,
  });
  await tagsReady(page);
  for (const name of scenes)
    await page.$eval(`fx-${name}`, (tag, seconds) => tag.advance(seconds), SCENES[name].seconds);
  await tagsReady(page);
  if (page.problems.length) throw new Error(page.problems.join('\n'));
  await page.screenshot({ path, quality: 80 });
  await page.close();
  console.log(`Wrote ${path}`);
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES);
const unknown = wanted.find((name) => !Object.hasOwn(PICTURES, name));
if (unknown) throw new Error(`${unknown} is not one of ${Object.keys(PICTURES).join(', ')}`);

await mkdir('docs/pictures', { recursive: true });
const site = await openSite();
try {
  for (const name of wanted) await makePicture(site, PICTURES[name]);
} finally {
  await site.close();
}
