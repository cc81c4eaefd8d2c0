/** The elements that `element` is drawn inside, nearest first, through slots and shadow roots. */
export function ancestorsOf(element: Element): Element[] {
  const parent =
    element.assignedSlot ??
    element.parentElement ??
    (element.parentNode as Partial<ShadowRoot> | null)?.host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}
