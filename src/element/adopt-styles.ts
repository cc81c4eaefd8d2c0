import type { CSSResult } from 'lit';

type Sheets = Map<string, CSSStyleSheet | undefined>;

const sheetsOf = new WeakMap<Document | ShadowRoot, Sheets>();

function sheetsIn(owner: Document | ShadowRoot): Sheets {
  const sheets = sheetsOf.get(owner) ?? new Map<string, CSSStyleSheet>();
  sheetsOf.set(owner, sheets);
  return sheets;
}

/** A sheet serves only the document that made it. One without a window shows nothing. */
function sheetFor(page: Document, text: string): CSSStyleSheet | undefined {
  let sheet = sheetsIn(page).get(text);
  if (!sheet && page.defaultView) {
    (sheet = new page.defaultView.CSSStyleSheet()).replaceSync(text);
    sheetsIn(page).set(text, sheet);
  }
  return sheet;
}

/** Adds styles to a tag, once, however many sessions the tag has. */
export function adoptStyles(root: ShadowRoot, styles: CSSResult | string): void {
  const text = String(styles);
  const sheet = sheetFor(root.ownerDocument, text);
  sheetsIn(root).set(text, sheet);
  if (sheet && !root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}

export function dropStyles(root: ShadowRoot, text: string): void {
  const dropped = sheetsIn(root).get(text);
  root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== dropped);
  for (const owner of [root, root.ownerDocument]) sheetsIn(owner).delete(text);
}

/** A tag loses its sheets when it moves to another document. */
export function restoreStyles(root: ShadowRoot): void {
  for (const text of sheetsIn(root).keys()) adoptStyles(root, text);
}
