const CONTROLS = 'a[href], button, input, select, textarea, label, summary, [tabindex]';

/** Whether an element is, or is inside, a control in the tag's own content that is not a body. */
export function isInContentControl(element: Element, tag: Element): boolean {
  const control = element.closest(CONTROLS);
  return !!control && control !== tag && tag.contains(control) && !isInBody(control, tag);
}

export function isInBody(element: Element, tag: Element): boolean {
  return element.closest('[slot=jelly]')?.parentNode === tag;
}
