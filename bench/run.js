// Runs the suites in bench/suites and prints their figures. See bench/README.md.
import { readdirSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { join, relative } from 'node:path';
import { openLab } from './harness/lab.js';
import { RESULTS } from './harness/folders.js';
import { formatHeading, formatRow, addVerdict } from './harness/results-table.js';

const [wantedSuite, filter = ''] = process.argv.slice(2);
const suiteNames = readdirSync(new URL('suites', import.meta.url))
  .filter((file) => file.endsWith('.js'))
  .map((file) => file.slice(0, -'.js'.length));

function exitWithError(message) {
  console.error(message);
  process.exit(2);
}

async function casesOf(suite) {
  const { default: cases } = await import(`./suites/${suite}.js`);
  return Object.entries(cases).map(([name, measure]) => ({ suite, name, measure }));
}

if (wantedSuite && !suiteNames.includes(wantedSuite))
  exitWithError(`There is no suite "${wantedSuite}". The suites are: ${suiteNames.join(', ')}.`);
const offered = (await Promise.all((wantedSuite ? [wantedSuite] : suiteNames).map(casesOf))).flat();
const cases = offered.filter(({ name }) => new RegExp(filter, 'i').test(name));
if (cases.length === 0)
  exitWithError(
    `No case matches "${filter}". The cases are:\n${offered.map((c) => c.name).join('\n')}`,
  );

const lab = await openLab();
const results = { machine: await lab.describeMachine(), rows: [], failures: [] };
const resultsFile = join(RESULTS, `${wantedSuite ?? 'all'}.json`);
console.log(`${results.machine.browser}, ${cpus().length} cores, ${results.machine.renderer}`);

let lastSuite;
for (const { suite, name, measure } of cases) {
  if (suite !== lastSuite) console.log(`\n${formatHeading((lastSuite = suite))}`);
  lab.screenshotPrefix = `${suite} ${name}`;
  try {
    for (const row of [await measure(lab)].flat().map(addVerdict)) {
      results.rows.push({ suite, case: name, ...row });
      console.log(formatRow(row));
    }
  } catch (error) {
    results.failures.push({ suite, case: name, message: error.message });
    console.log(`FAILED ${name}: ${error.stack}`);
    process.exitCode = 1;
  }
  await writeFile(resultsFile, JSON.stringify(results, null, 2));
}
await lab.close();

const count = (verdict) => results.rows.filter((row) => row.verdict === verdict).length;
console.log(
  `\n${count('met')} met, ${count('missed')} missed, ${results.failures.length} failed to run,`,
  `in ${Math.round(process.uptime())} s. Figures and screenshots: ${relative('.', RESULTS)}`,
);
