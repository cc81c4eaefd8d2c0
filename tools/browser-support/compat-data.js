// A feature is named by its path in MDN's compatibility data, such as `api.Element.animate`.
import { createRequire } from 'node:module';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const nodeAt = (path) => path.split('.').reduce((node, key) => node?.[key], data);

export const isKnownFeature = (feature) => nodeAt(feature)?.__compat !== undefined;

/** The shortest path below `root` that ends in `name`, for names that MDN files under a topic. */
export function findFeature(root, name) {
  const queue = [root];
  for (const path of queue) {
    if (isKnownFeature(`${path}.${name}`)) return `${path}.${name}`;
    for (const key of Object.keys(nodeAt(path)))
      if (key !== '__compat') queue.push(`${path}.${key}`);
  }
}

const compare = (first, second) => first.localeCompare(second, 'en', { numeric: true });

/**
 * The first version from which a browser has had the feature under its standard name, or `undefined`.
 * Partial support counts: it marks a known bug or a gap, which needs a test and not a version.
 */
function firstVersion(feature, browser) {
  return [nodeAt(feature).__compat.support[browser] ?? []]
    .flat()
    .filter((entry) => entry.version_added && entry.version_added !== 'preview')
    .filter(({ prefix, flags, alternative_name }) => !prefix && !flags && !alternative_name)
    .filter(
      ({ version_removed }, _, entries) =>
        !version_removed || entries.some(({ version_added }) => version_added === version_removed),
    )
    .map(({ version_added }) => version_added.replace('≤', ''))
    .sort(compare)[0];
}

/** The browsers whose minimum version lacks a feature, as texts such as `firefox 126`. */
export function browsersLacking(feature, minimumVersions) {
  return Object.entries(minimumVersions).flatMap(([browser, minimum]) => {
    const first = firstVersion(feature, browser);
    return first && compare(first, minimum) <= 0 ? [] : `${browser} ${first ?? '(no version)'}`;
  });
}
