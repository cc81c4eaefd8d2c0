import { after, test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { firefoxOptions } from '../../tools/browser.js';
import { openSite } from '../../tools/site.js';
import { checkPageGame, checkUnderlines, PAGES } from '../support/page-game.js';

const site = await openSite({ browser: await puppeteer.launch(firefoxOptions()) });
after(() => site.close());

for (const [name, options] of Object.entries(PAGES))
  test(`a game breaks all of ${name}, and restores it`, () => checkPageGame(site, options));

test('each word of a link keeps its underline until it is hit', () => checkUnderlines(site));
