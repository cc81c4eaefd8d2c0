export function findNear(element: Element, selector: string): Element | null {
  const root = element.getRootNode() as ParentNode;
  return root.querySelector(selector) ?? element.ownerDocument.querySelector(selector);
}
