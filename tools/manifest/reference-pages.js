import { attributeText } from './read-tags.js';

const NOTICE = '<!-- Written by `npm run manifest` from the JSDoc in src/. -->';
const MAX_VALUE_LENGTH = 120;

const code = (text) => (text === '' ? '' : `\`${text}\``);
const cell = (text = '') => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');
const row = (cells) => `| ${cells.map(cell).join(' | ')} |`;

function section(title, headings, rows, introduction = '') {
  if (!rows.length) return '';
  const blank = rows.find((cells) => cells.some((text) => !text));
  if (blank) throw new Error(`${title}: ${blank[0]} needs a sentence of JSDoc`);
  const table = [headings, headings.map(() => '---'), ...rows].map(row).join('\n');
  return `## ${title}\n\n${introduction}\n\n${table}`;
}

function valueText(param, value) {
  const text = attributeText(param, value);
  return text.length > MAX_VALUE_LENGTH
    ? `${text.slice(0, MAX_VALUE_LENGTH).replace(/\S+$/, '')}…`
    : text;
}

function attributeRow({ name, fieldName, description, param }) {
  const shown =
    param.kind === 'flag'
      ? param.fallback
        ? 'on'
        : 'off'
      : code(valueText(param, param.fallback)) || 'unset';
  return [code(name), code(fieldName), shown, param.accepts, description];
}

function memberRow({ kind, name, parameters = [], return: result, type, description }) {
  if (kind !== 'method') return [code(name), code(type.text), description];
  const list = parameters.map(
    (each) =>
      `${each.name}${each.optional || each.default ? '?' : ''}${each.type ? `: ${each.type.text}` : ''}`,
  );
  const returned = name === 'inspect' ? 'Promise<object>' : result.type.text;
  return [code(`${name}(${list.join(', ')})`), code(returned), description];
}

function eventRow({ name, type, fields, description }) {
  const list = fields.map((field) =>
    `${code(`${field.name}: ${field.type.text}`)} ${field.description}`.trim(),
  );
  return [code(name), code(type.text), description, list.join('<br>') || 'none'];
}

const fieldRow = ({ name, type, description }) => [code(name), code(type.text), description];

/** Only the types that the other tables name. The fields of `inspect()` have a table already. */
function interfaceSections({ interfaces, members, report }) {
  const mentions = JSON.stringify([members.filter(({ inheritedFrom }) => !inheritedFrom), report]);
  return interfaces
    .filter(({ name }) => mentions.includes(name))
    .map(({ name, fields }) =>
      section(code(name), ['Field', 'Type', 'Meaning'], fields.map(fieldRow)),
    );
}

function presetRows({ presets, attributes }) {
  return Object.entries(presets).map(([preset, values]) => {
    const written = attributes
      .filter(({ fieldName }) => fieldName in values)
      .map(({ name, fieldName, param }) =>
        code(`${name}="${valueText(param, values[fieldName])}"`),
      );
    return [code(preset), written.join(' ') || 'nothing'];
  });
}

/** The tables of all that `isListed` picks from a tag. */
function tables(tag, isListed) {
  const pick = (list = []) => list.filter(isListed);
  const styling = (list, write) =>
    pick(list).map(({ name, description }) => [code(write(name)), description]);
  return [
    section(
      'Attributes',
      ['Attribute', 'Property', 'Default', 'Accepts', 'Meaning'],
      pick(tag.attributes).map(attributeRow),
    ),
    section(
      'Methods and other properties',
      ['Member', 'Gives', 'Meaning'],
      pick(tag.members)
        .filter(({ attribute }) => !attribute)
        .map(memberRow),
    ),
    section('Fields of `inspect()`', ['Field', 'Type', 'Meaning'], pick(tag.report).map(fieldRow)),
    section(
      'Events',
      ['Event', 'Class', 'Meaning', 'Fields'],
      pick(tag.events).map(eventRow),
      'All bubble and cross shadow roots.',
    ),
    section(
      'Slots',
      ['Slot', 'Holds'],
      pick(tag.slots).map(({ name, description }) => [code(name) || 'default', description]),
    ),
    section(
      'Styling',
      ['CSS', 'Meaning'],
      [
        ...styling(tag.cssParts, (name) => `::part(${name})`),
        ...styling(tag.cssStates, (name) => `:state(${name})`),
        ...styling(tag.cssProperties, (name) => name),
      ],
    ),
  ];
}

/** From a file name to its Markdown: one page for each tag, and one for what they share. */
export function referencePages(tags) {
  const sharedFields = tags[0].report.filter((field) =>
    tags.every(({ report }) =>
      report.some((other) => JSON.stringify(other) === JSON.stringify(field)),
    ),
  );
  const isShared = (item) =>
    !!item.inheritedFrom ||
    sharedFields.some((field) => JSON.stringify(field) === JSON.stringify(item));
  // Each tag has presets of its own, so the shared row cannot list them.
  const sharedAttributes = tags[0].attributes.map((attribute) =>
    attribute.name === 'preset'
      ? { ...attribute, param: { ...attribute.param, accepts: "a name from the tag's page" } }
      : attribute,
  );
  const links = tags.map(({ tagName }) => `[\`<${tagName}>\`](${tagName}.md)`).join(', ');

  const sharedPage = [
    '# What every tag offers',
    NOTICE,
    `This page holds for ${links}.`,
    "Each property takes the attribute's text as well as a typed value, and reads as the typed value. `null` and `undefined` restore the default. A refused value gives the default and one `fx-error`.",
    ...tables({ ...tags[0], attributes: sharedAttributes }, isShared),
  ];
  const tagPage = (tag) => [
    `# \`<${tag.tagName}>\` reference`,
    NOTICE,
    tag.description,
    `Load \`dist/cdn/${tag.tagName}.js\`, or import \`fx-elements/${tag.entry}\`, which exports \`${tag.name}\`. It also has [what every tag offers](shared.md).`,
    ...tables(tag, (item) => !isShared(item)),
    ...interfaceSections(tag),
    section('Presets', ['Preset', 'Sets'], presetRows(tag)),
  ];
  return Object.fromEntries(
    [['shared', sharedPage], ...tags.map((tag) => [tag.tagName, tagPage(tag)])].map(
      ([name, blocks]) => [`${name}.md`, blocks.join('\n\n')],
    ),
  );
}
