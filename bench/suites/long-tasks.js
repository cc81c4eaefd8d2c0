import { casePerEffect, scenarios, tagHtml } from '../harness/effect-scenarios.js';
import { brickImage, largePhoto, longPath, longTrack } from '../harness/large-content.js';
import { peer, tags } from '../harness/subjects.js';
import { longTasksRow } from '../harness/targets.js';

const SLOWED = { cpuSlowdown: 4 };

const withContent = (figure, describePage) => ({
  [figure]: async (lab) =>
    longTasksRow(`${figure}, CPU ÷ 4`, await lab.load(await describePage(lab), SLOWED)),
});

const withFile = (name, attribute, path, contents) =>
  tags(tagHtml(name, `${attribute}="${path}"`), { files: { [path]: contents } });

const withPhoto = (name, attribute) =>
  withContent(`${name} with a 4,000 px photo`, async (lab) =>
    withFile(name, attribute, '/photo.jpg', await largePhoto(lab)),
  );

export default {
  ...casePerEffect('loading', async (lab, { name, lightestPeer }) => [
    longTasksRow(name, await lab.load(tags(tagHtml(name))), await lab.load(peer(lightestPeer))),
    longTasksRow(`${name}, CPU ÷ 4`, await lab.load(tags(tagHtml(name)), SLOWED)),
  ]),

  ...withContent('all tags on one page', () =>
    tags(
      scenarios.map(({ name }) => tagHtml(name)),
      { width: 420, height: 360 },
    ),
  ),
  ...withContent('ribbon with 20,000 curves in path', () =>
    tags(tagHtml('ribbon', `thickness="2" path="${longPath()}"`)),
  ),
  ...withContent('ribbon with 20,000 curves in a file', () => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 1000"><path d="${longPath()}"/></svg>`;
    return withFile('ribbon', 'thickness="2" src', '/path.svg', svg);
  }),
  ...withPhoto('softbody', 'src'),
  ...withPhoto('ribbon', 'texture'),
  ...withContent('coaster with a 10 km track', () =>
    withFile('coaster', 'src', '/track.csv', longTrack()),
  ),
  ...withContent('breakout with a 4,096-brick image', () =>
    withFile('breakout', 'src', '/bricks.png', brickImage()),
  ),
};
