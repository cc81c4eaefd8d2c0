/**
 * The stored form of a design, `#fx-ribbon?twist=3&flow=0.6`. Links that people have saved must open
 * in every later release: see docs/playground.md before changing anything here.
 */
export interface ShareLink {
  tagName: string;
  /** Attribute text by name. */
  texts: ReadonlyMap<string, string>;
}

export function parseShareLink(hash: string): ShareLink {
  const [, tagName = '', query] = /^#?([^?]*)(.*)$/s.exec(hash) ?? [];
  return { tagName: tagName.toLowerCase(), texts: new Map(new URLSearchParams(query)) };
}

export function formatShareLink({ tagName, texts }: ShareLink): string {
  return `#${tagName}?${new URLSearchParams([...texts])}`;
}

/** Whether a URL can be fetched without asking: it holds its own data, or is within the demo. */
export function isTrustedUrl(text: string): boolean {
  try {
    const { protocol, href } = new URL(text.trim(), location.href);
    return protocol === 'data:' || href.startsWith(new URL('.', location.href).href);
  } catch {
    return false;
  }
}
