/** Looks in the tag's content first, then in its shadow tree or document, then in the document around that. */
export function findMatches(tag: Element, selector: string): Element[] {
  // A poster or a game's last message is not content.
  const inNamedSlots = [...tag.children].filter(({ slot }) => slot);
  for (const scope of [tag, tag.getRootNode() as ParentNode, tag.ownerDocument]) {
    const matches = [...scope.querySelectorAll(selector)].filter(
      (match) => !inNamedSlots.some((child) => child.contains(match)),
    );
    if (matches.length) return matches;
  }
  return [];
}
