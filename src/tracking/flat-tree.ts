/** The nodes that are drawn inside an element, through its slots and its open shadow root. */
export function drawnChildrenOf(element: Element): Node[] {
  if (element.localName === 'slot' && element.getRootNode() !== element.ownerDocument)
    return (element as HTMLSlotElement).assignedNodes({ flatten: true });
  if (element.matches('details:not([open])'))
    return [...element.querySelectorAll(':scope > summary')];
  // The shadow root of one of our tags holds its picture, which is not content.
  const isTag = element.localName.startsWith('fx-');
  return [...((!isTag && element.shadowRoot) || element).childNodes].filter(
    (node) => !isTag || !(node as Partial<Element>).slot,
  );
}
