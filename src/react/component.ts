import { createElement, useSyncExternalStore, type FunctionComponent } from 'react';

type Props = Record<string, unknown>;

const neverChanges = () => (): void => undefined;

/**
 * A React component for one tag. React neither sets an object nor adds a listener on a custom
 * element that it hydrates, so those props wait for a second render, which does both.
 */
export function component(
  tagName: string,
  element: { observedAttributes: string[] },
): FunctionComponent<Props> {
  const attributes = new Set(element.observedAttributes);

  return function FxTag(props) {
    const isHydrated = useSyncExternalStore(
      neverChanges,
      () => true,
      () => false,
    );
    const passed: Props = {};
    for (const [name, value] of Object.entries(props)) {
      const isOwn = attributes.has(name);
      const needsClient = name.startsWith('onfx-') || (isOwn && typeof value === 'object');
      // React leaves out an attribute that is false, which would restore a default that is on.
      if (isHydrated || !needsClient) passed[name] = isOwn && value === false ? 'false' : value;
    }
    return createElement(tagName, passed);
  };
}
