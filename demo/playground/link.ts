/**
 * The stored form of a design, `#fx-ribbon?twist=3&flow=0.6`. Links that people have saved must open
 * in every later release: see docs/playground.md before changing anything here.
 */
export interface Link {
  tagName: string;
  /** Attribute text by name. */
  texts: ReadonlyMap<string, string>;
}

export function readLink(hash: string): Link {
  const [, tagName = '', query] = /^#?([^?]*)(.*)$/s.exec(hash) ?? [];
  return { tagName: tagName.toLowerCase(), texts: new Map(new URLSearchParams(query)) };
}

export function writeLink({ tagName, texts }: Link): string {
  return `#${tagName}?${new URLSearchParams([...texts])}`;
}

/** Whether a URL can be fetched without asking: it holds its own data, or lies within the demo. */
export function isOwnUrl(text: string): boolean {
  try {
    const { protocol, href } = new URL(text.trim(), location.href);
    return protocol === 'data:' || href.startsWith(new URL('.', location.href).href);
  } catch {
    return false;
  }
}
