import { after } from 'node:test';
import puppeteer from 'puppeteer-core';
import { firefoxOptions } from '../../tools/browser.js';
import { openSite } from '../../tools/site.js';
import { testLinkJumps } from '../support/link-jump-cases.js';

const site = await openSite({ browser: await puppeteer.launch(firefoxOptions()) });
after(() => site.close());
testLinkJumps(site);
