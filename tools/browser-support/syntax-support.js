import { transform } from 'esbuild';
import { browsersLacking } from './compat-data.js';

/** esbuild takes these to be missing from browsers that have them, so MDN's data decides. */
const REGEXP_FEATURES = {
  'regexp-set-notation': 'javascript.builtins.RegExp.unicodeSets',
  'regexp-unicode-property-escapes':
    'javascript.regular_expressions.unicode_character_class_escape',
};

function optionsFor(browser, version) {
  const supported = Object.entries(REGEXP_FEATURES).map(([name, feature]) => [
    name,
    browsersLacking(feature, { [browser]: version }).length === 0,
  ]);
  const engine = browser === 'safari_ios' ? 'ios' : browser;
  return { target: engine + version, supported: Object.fromEntries(supported), logLevel: 'silent' };
}

/** The browsers whose minimum version cannot parse a script: esbuild would have to rewrite it for them. */
export async function browsersLackingSyntax(code, minimumVersions) {
  const unchanged = await transform(code, { target: 'esnext' });
  const lacking = [];
  for (const [browser, version] of Object.entries(minimumVersions)) {
    const rewritten = await transform(code, optionsFor(browser, version)).catch(() => undefined);
    if (rewritten?.code !== unchanged.code) lacking.push(`${browser} ${version}`);
  }
  return lacking;
}
