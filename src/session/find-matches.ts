/** Looks in the tag's content first, then in its shadow tree or document, then in the document around that. */
export function findMatches(tag: Element, selector: string): Element[] {
  for (const scope of [tag, tag.getRootNode() as ParentNode, tag.ownerDocument]) {
    const matches = scope.querySelectorAll(selector);
    if (matches.length) return [...matches];
  }
  return [];
}
