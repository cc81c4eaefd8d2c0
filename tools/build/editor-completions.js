import { attributeText } from '../manifest/read-tags.js';

const defaultText = ({ param }) => attributeText(param, param.fallback) || undefined;

function help(attribute) {
  const fallback = defaultText(attribute);
  return `${attribute.description}\n\nTakes ${attribute.param.accepts}.${fallback ? ` Default: \`${fallback}\`.` : ''}`;
}

function vsCodeTag({ tagName, description, attributes }) {
  return {
    name: tagName,
    description,
    attributes: attributes.map((attribute) => ({
      name: attribute.name,
      description: { kind: 'markdown', value: help(attribute) },
      // `v` is the editor's own set for attributes that need no value.
      valueSet: attribute.param.kind === 'flag' ? 'v' : undefined,
      values: attribute.param.keywords?.map((name) => ({ name })),
    })),
  };
}

function webTypesValue({ kind, keywords }) {
  if (kind === 'flag') return { type: 'boolean', required: false };
  const words = keywords?.map((word) => `'${word}'`) ?? [];
  return { type: kind === 'keyword' ? words : [...words, 'string'] };
}

function webTypesElement(tag) {
  const described = (list = []) => list.map(({ name, description }) => ({ name, description }));
  const typed = (list) =>
    list.map(({ name, description, type }) => ({ name, description, type: type.text }));
  return {
    name: tag.tagName,
    description: tag.description,
    source: { module: `fx-elements/${tag.entry}`, symbol: tag.name },
    attributes: tag.attributes.map((attribute) => ({
      name: attribute.name,
      description: help(attribute),
      default: defaultText(attribute),
      value: webTypesValue(attribute.param),
    })),
    slots: described(tag.slots),
    js: {
      properties: typed(tag.members.filter(({ kind }) => kind === 'field')),
      events: typed(tag.events),
    },
    css: { parts: described(tag.cssParts), properties: described(tag.cssProperties) },
  };
}

/** Completion data for VS Code and for JetBrains editors, from a file name to its text. */
export function editorCompletions(tags, { name, version }) {
  return {
    'editors/vscode.html-data.json': JSON.stringify({ version: 1.1, tags: tags.map(vsCodeTag) }),
    'editors/web-types.json': JSON.stringify({
      name,
      version,
      'js-types-syntax': 'typescript',
      'description-markup': 'markdown',
      contributions: { html: { elements: tags.map(webTypesElement) } },
    }),
  };
}
