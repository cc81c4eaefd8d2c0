import postcss from 'postcss';

/**
 * A tag whose CSS makes it a flex or grid container has no spacer, since it would be an item and
 * push the content aside. No selector can test for that, so a tag with content and a class, id or
 * style is assumed to be one.
 */
const MAY_ARRANGE_CONTENT = ':is([class], [id], [style]):has(> :not([slot]))';

const attributeIs = (name, value) => `[${name}='${value}' i]`;

/** What the element does in script, as far as CSS can. */
function scriptedRules(tags) {
  return `
    ${tags}::before { content: ''; min-height: inherit; }
    /* The aspect ratio turns a min-height into a width, which here collapses the spacer. */
    ${tags}::before { width: calc-size(fit-content, max(0px, 100% - size * 10000)); }
    ${tags}:where(${MAY_ARRANGE_CONTENT})::before { content: none; }
    /* A preset may be transparent, and must not hide the page below it. */
    ${tags}:where([preset]) { background: none; color: inherit; }
    @media (scripting: enabled) {
      ${tags} > :where([slot]:not([slot='poster'], [slot=''])) { display: none; }
    }`;
}

/** What puts a tag in its `passive` state, in which an overlay blocks no click. */
function passiveSelector(definitions) {
  const presets = definitions.flatMap(({ tagName, presets }) =>
    Object.keys(presets)
      .filter((name) => (presets[name].pointer ?? 'self') !== 'self')
      .map((name) => `${tagName}${attributeIs('preset', name)}:not([pointer])`),
  );
  return [attributeIs('pointer', 'page'), attributeIs('pointer', 'none'), ...presets].join(', ');
}

/** The selector in the document that matches what a shadow root's selector does, if there is one. */
function documentSelector(selector, tags, passive) {
  const known = {
    ':host': tags,
    ':host(:state(passive))': `${tags}:where(${passive})`,
    ':host(:state(passive)) slot:not([name])': `${tags}:where(${passive}) > :where(:not([slot]))`,
    '.spacer': `${tags}::before`,
    "[name='poster']": `${tags} > :where([slot='poster'])`,
    "[name='poster']::slotted(*)": `${tags} > :where([slot='poster'])`,
  };
  const [, attributes] = /^:host\((\[.*)\)$/.exec(selector) ?? [];
  return known[selector] ?? (attributes && `${tags}:where(${attributes})`);
}

/**
 * The stylesheet that gives tags their size before they are defined, made from the rules of their
 * shadow roots. Its layer lets the page's own rules win, as they do over `:host`.
 */
export function placeholderCss(definitions) {
  const passive = passiveSelector(definitions);
  const undefinedTags = (list) =>
    `:where(:is(${list.map(({ tagName }) => tagName).join(', ')}):not(:defined))`;

  function toDocumentCss(css, tags) {
    const root = postcss.parse(css);
    root.walkRules((rule) => {
      rule.selectors = rule.selectors.flatMap(
        (each) => documentSelector(each, tags, passive) ?? [],
      );
      if (!rule.selector) rule.remove();
    });
    root.walk((node) => {
      if (node.type === 'comment' || node.nodes?.length === 0) node.remove();
    });
    return root.toString();
  }

  const all = undefinedTags(definitions);
  const { sharedCss } = definitions[0];
  const own = definitions.map((tag) =>
    toDocumentCss(tag.css.replace(sharedCss, ''), undefinedTags([tag])),
  );
  return `@layer fx-elements {${toDocumentCss(sharedCss, all)}${own.join('')}${scriptedRules(all)}\n}\n`;
}
