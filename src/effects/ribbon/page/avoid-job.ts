import type { Bounds } from '../../../geometry/bounds.js';
import type { ContentJob, DriverHost } from '../../../session/driver.js';
import { ElementQuery } from '../../../session/element-query.js';
import type { TrackedElement } from '../../../tracking/tracked-element.js';
import { avoidMode, contentOf, isElement } from './avoid-mode.js';
import type { RibbonProtocol } from '../messages.js';
import { obstaclesOf } from './obstacles.js';

/** Returns the function that makes the content job for `avoid`. */
export function avoidJob(host: DriverHost<RibbonProtocol>): () => ContentJob<Bounds[]> | false {
  const { element: tag, root, signal } = host;
  const slotted = new ElementQuery(host, 'avoid', {
    parts: 'lines',
    insideOnly: true,
    skipsPanels: true,
  });
  const selected = new ElementQuery(host, 'avoid', { parts: 'lines', insideOnly: true });
  root.addEventListener('slotchange', () => host.refresh(), { signal });

  // Bare text has no element of its own to follow.
  const contentElements = (): Element[] => {
    const nodes = contentOf(tag);
    return nodes.every(isElement) ? nodes : [tag];
  };

  // Both the tag's content and the page count, so that one selector can name a headline and a menu.
  let selection = { selector: '', find: (): Element[] => [] };
  // A recording lays a copy of the tag over it, and neither must avoid the other's content.
  const isInOtherRibbon = (element: Element): boolean =>
    element.closest(tag.localName)?.contains(tag) === false;
  const matchesOf = (selector: string): (() => Element[]) => {
    const find = (): Element[] =>
      [...new Set([tag.getRootNode() as ParentNode, tag.ownerDocument])]
        .flatMap((scope) => [...scope.querySelectorAll(selector)])
        .filter((element) => !isInOtherRibbon(element));
    if (selector !== selection.selector) selection = { selector, find };
    return selection.find;
  };

  return () => {
    const mode = avoidMode(host.values);
    const convert = (elements: readonly TrackedElement[]): Bounds[] =>
      obstaclesOf(elements, host.view, mode === 'content');
    const hasSlotted = mode === 'content' && contentOf(tag).length > 0;
    const slottedJob = slotted.job(hasSlotted && contentElements, convert);
    return selected.job(mode === 'selector' && matchesOf(host.values.avoid), convert) || slottedJob;
  };
}
