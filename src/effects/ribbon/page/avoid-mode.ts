import type { Values } from '../../../bridge/protocol.js';
import { builtInName } from '../built-in-paths.js';
import type { RibbonProtocol } from '../messages.js';

/** What `avoid` applies to with these values: the tag's content, a selector's matches, or nothing. */
export function avoidMode(values: Values<RibbonProtocol>): 'content' | 'selector' | false {
  const { avoid, through, path, src, viewBox, mode } = values;
  if (mode !== 'path' || avoid === 'none') return false;
  const isBuiltIn = !through && !src && !viewBox && !!builtInName(path);
  if (avoid === 'auto' || avoid === '') return isBuiltIn && 'content';
  return (isBuiltIn || !!through) && 'selector';
}

export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;

/** The elements and the bare text in the tag's default slot. */
export const contentOf = (tag: Element): Node[] =>
  [...tag.childNodes].filter((node) =>
    isElement(node) ? !node.slot : node.nodeType === Node.TEXT_NODE && node.nodeValue?.trim(),
  );
