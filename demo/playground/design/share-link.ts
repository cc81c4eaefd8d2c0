import type { TagMetadata } from '../../tag-metadata.js';
import { findSample } from '../samples/sample.js';
import { AttributeProbe } from './attribute-probe.js';
import type { AttributeValue, DesignState } from './design-state.js';
import { fitsInLink } from './local-file.js';

/**
 * The stored form of a design, `#fx-ribbon?twist=3&flow=0.6`. Links that people have saved must open
 * in every later release: see docs/playground.md before changing anything here.
 */
export interface ShareLink {
  tagName: string;
  /** Text by key. Without a `?` there are none, and the link only chooses a tab. */
  texts?: ReadonlyMap<string, string>;
}

// No attribute has a dot in its name.
const SAMPLE_NAME = 'sample.name';
const SAMPLE_TEXT = 'sample.text';
const fileNameKey = (attribute: string): string => `${attribute}.file`;

export function parseShareLink(hash: string): ShareLink {
  const [, tagName = '', query] = /^#?([^?]*)(.*)$/s.exec(hash) ?? [];
  const texts = query ? new Map(new URLSearchParams(query)) : undefined;
  return { tagName: tagName.toLowerCase(), texts };
}

/** Whether a URL can be fetched without asking: it holds its own data, or is within the demo. */
export function isTrustedUrl(text: string): boolean {
  try {
    const { protocol, href } = new URL(text.trim(), location.href);
    return protocol === 'data:' || href.startsWith(new URL('.', location.href).href);
  } catch {
    return false;
  }
}

const urlValue = (text: string, fileName?: string): AttributeValue =>
  isTrustedUrl(text) ? { text, fileName } : { text, needsConsent: true };

/** The design that a link holds, and the keys of the link that mean nothing to this tag. */
export function readDesign(
  texts: ReadonlyMap<string, string>,
  metadata: TagMetadata,
  owner: Document,
): { state: DesignState; unknownKeys: string[] } {
  const unread = new Set(texts.keys());
  const take = (key: string): string | undefined => (unread.delete(key), texts.get(key));
  const attributes = new Map<string, AttributeValue>();
  for (const { name, kind } of metadata.attributes) {
    const text = take(name);
    if (text === undefined) continue;
    attributes.set(name, kind === 'url' ? urlValue(text, take(fileNameKey(name))) : { text });
  }
  // A link lists every value. Remove those that equal the default, or they would override a preset.
  const probe = new AttributeProbe(owner, metadata, attributes);
  for (const attribute of metadata.attributes) {
    const { fileName, needsConsent } = attributes.get(attribute.name) ?? {};
    if (!fileName && !needsConsent && probe.isRedundant(attribute) && !probe.isInvalid(attribute))
      attributes.delete(attribute.name);
  }
  const sample = findSample(metadata.name, texts.get(SAMPLE_NAME))?.name ?? '';
  const sampleText = sample ? (take(SAMPLE_NAME), take(SAMPLE_TEXT)) : undefined;
  const sampleTexts = new Map(sampleText === undefined ? [] : [[sample, sampleText]]);
  return { state: { attributes, sample, sampleTexts }, unknownKeys: [...unread] };
}

/** Lists every current value, defaults included, so that a later change of a default changes nothing. */
export function formatShareLink(
  state: DesignState,
  metadata: TagMetadata,
  owner: Document,
): string {
  const probe = new AttributeProbe(owner, metadata, state.attributes);
  const query = new URLSearchParams();
  for (const attribute of metadata.attributes) {
    const { name, kind } = attribute;
    const value = state.attributes.get(name) ?? { text: probe.defaultOf(attribute) };
    if (kind === 'flag') query.set(name, String(probe.valueOf(attribute)));
    else query.set(name, value.fileName && !fitsInLink(value) ? '' : value.text);
    if (value.fileName) query.set(fileNameKey(name), value.fileName);
  }
  const sample = findSample(metadata.name, state.sample);
  if (sample) {
    query.set(SAMPLE_NAME, sample.name);
    query.set(SAMPLE_TEXT, state.sampleTexts.get(sample.name) ?? sample.text);
  }
  return `#${metadata.name}?${query}`;
}
