import postcss from 'postcss';

/**
 * A tag whose CSS makes it a flex or grid container has no spacer, since it would be an item and
 * push the content aside. No selector can test for that, so content with a hook for styles is
 * taken as a sign of it.
 */
const MAY_ARRANGE_CONTENT = ':is([class], [id], [style]):has(> :not([slot]))';

/** What src/element/spacer.ts does in script, as far as CSS can. */
function spacerRules(tags) {
  return `
    ${tags}::before { content: ''; min-height: inherit; }
    ${tags}:where(${MAY_ARRANGE_CONTENT})::before { content: none; }
    /* The aspect ratio turns a min-height into a width, which here collapses the spacer. */
    ${tags}::before { width: calc-size(fit-content, max(0px, 100% - size * 10000)); }`;
}

/** The rules of a shadow root that size its host, rewritten to apply from outside it. */
function fromOutside(css, tags) {
  const selectors = {
    ':host': tags,
    ':host([hidden])': `${tags}:where([hidden])`,
    '.spacer': `${tags}::before`,
    "[name='poster']": `${tags} > :where([slot='poster'])`,
    "[name='poster']::slotted(*)": `${tags} > :where([slot='poster'])`,
  };
  const root = postcss.parse(css);
  root.walkRules((rule) => {
    rule.selectors = rule.selectors.flatMap((selector) => selectors[selector] ?? []);
    if (!rule.selector) rule.remove();
  });
  root.walk((node) => {
    if (node.type === 'comment' || node.nodes?.length === 0) node.remove();
  });
  return root.toString();
}

/**
 * The stylesheet that gives tags their size before they are defined. Its layer lets the page's
 * own rules win, as they do over `:host`.
 */
export function placeholderCss(definitions) {
  const undefinedTags = (list) =>
    `:where(:is(${list.map(({ tagName }) => tagName).join(', ')}):not(:defined))`;
  const all = undefinedTags(definitions);
  const { sharedCss } = definitions[0];
  const own = definitions.map((tag) =>
    fromOutside(tag.css.replace(sharedCss, ''), undefinedTags([tag])),
  );
  return `@layer fx-elements {${fromOutside(sharedCss, all)}${spacerRules(all)}${own.join('')}\n}\n`;
}
