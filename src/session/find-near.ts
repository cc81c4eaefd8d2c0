/** Looks in a tag's own shadow tree or document first, and then in the document around that. */
export function findNear(element: Element, selector: string): Element | null {
  const root = element.getRootNode() as ParentNode;
  return root.querySelector(selector) ?? element.ownerDocument.querySelector(selector);
}
