import { basename } from 'node:path';

/** Each tag's class in a manifest, with `entry` (as in `fx-elements/ribbon`) and its events' fields. */
export function tagsInManifest(manifest) {
  return manifest.modules.map(({ path, declarations: [tag, ...eventClasses] }) => ({
    ...tag,
    entry: basename(path, '.js'),
    events: tag.events.map((event) => ({
      ...event,
      fields: eventClasses.find(({ name }) => name === event.type.text).members,
    })),
  }));
}

/** A typed value as it is written in an attribute. */
export function attributeText({ kind, keywords }, value) {
  if (value === null) return '';
  if (kind === 'keywords' && value.length === keywords.length) return 'all';
  if (kind === 'keywords' && value.length === 0) return 'none';
  if (typeof value !== 'object') return String(value);
  return kind === 'json' ? JSON.stringify(value) : value.join(', ');
}
