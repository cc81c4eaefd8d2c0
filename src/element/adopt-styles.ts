import type { CSSResult } from 'lit';

/** A shadow root's styles, by their source text, with the sheet that each has now. */
const sheetsByRoot = new WeakMap<ShadowRoot, Map<string, CSSStyleSheet | undefined>>();
/** Sheets are shared by all tags of a document, and cannot be used in another. */
const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();
const statesByHost = new WeakMap<Element, ReadonlySet<string>>();

function mapOf<Key extends object, Value>(
  maps: WeakMap<Key, Map<string, Value>>,
  key: Key,
): Map<string, Value> {
  const map = maps.get(key) ?? new Map<string, Value>();
  maps.set(key, map);
  return map;
}

/** Not every supported browser has `:state()`, so it becomes a constant of the same specificity. */
function resolveStates(source: string, states?: ReadonlySet<string>): string {
  return source.replace(/:state\(([\w-]+)\)/g, (_match, name: string) =>
    states?.has(name) ? ':defined' : ':not(:defined)',
  );
}

/** Adds styles to a shadow root, or brings them up to date. Adding the same again is harmless. */
export function adoptStyles(root: ShadowRoot, styles: CSSResult | string): void {
  const source = String(styles);
  const own = mapOf(sheetsByRoot, root);
  const previous = own.get(source);
  own.set(source, previous);
  const view = root.ownerDocument.defaultView;
  // A document without a window shows nothing, and neither does a simulated DOM such as jsdom.
  if (!view || !('adoptedStyleSheets' in (root as object))) return;

  const text = resolveStates(source, statesByHost.get(root.host));
  const shared = mapOf(sheetsByDocument, root.ownerDocument);
  let sheet = shared.get(text);
  if (!sheet) {
    (sheet = new view.CSSStyleSheet()).replaceSync(text);
    shared.set(text, sheet);
  }
  own.set(source, sheet);
  const adopted = [...root.adoptedStyleSheets];
  if (adopted.includes(sheet)) return;
  const at = previous ? adopted.indexOf(previous) : -1;
  adopted[at < 0 ? adopted.length : at] = sheet;
  root.adoptedStyleSheets = adopted;
}

export function dropStyles(root: ShadowRoot, source: string): void {
  const removed = mapOf(sheetsByRoot, root).get(source);
  root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== removed);
  mapOf(sheetsByRoot, root).delete(source);
  mapOf(sheetsByDocument, root.ownerDocument).delete(source);
}

/** Adopts all of a root's styles again. It loses them when it moves to another document. */
export function restoreStyles(root: ShadowRoot): void {
  for (const source of mapOf(sheetsByRoot, root).keys()) adoptStyles(root, source);
}

/** Sets the custom states that `:state()` matches in the styles of an element's shadow root. */
export function setStyleStates(host: Element, states: ReadonlySet<string>): void {
  statesByHost.set(host, states);
  if (host.shadowRoot) restoreStyles(host.shadowRoot);
}
