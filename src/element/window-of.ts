/** The window that shows a node, which need not be the one that loaded the library. */
export function windowOf(node: Element | ShadowRoot): typeof window {
  return node.ownerDocument.defaultView ?? window;
}
