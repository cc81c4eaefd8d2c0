/**
 * Each tab's link, kept for as long as the browser tab is open. Storage may be full or switched
 * off; the address bar still holds the current design then.
 */
const keyOf = (tagName: string): string => `fx-playground:${tagName}`;

export function loadSavedLink(tagName: string): string {
  try {
    return sessionStorage.getItem(keyOf(tagName)) ?? '';
  } catch {
    return '';
  }
}

export function saveLink(tagName: string, link: string): void {
  try {
    sessionStorage.setItem(keyOf(tagName), link);
  } catch {
    // See above.
  }
}
