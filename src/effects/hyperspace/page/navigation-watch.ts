/**
 * No event tells a page that its navigation has turned into a download or an empty response
 * (WICG/navigation-api#137). A server that takes longer than this looks the same, and the page
 * shows again while it waits.
 */
export const NAVIGATION_TIMEOUT_MS = 3000;
/** A download's panel or dialog takes the focus. A visitor who sees one goes on using the page. */
const USER_ACTIVITY_EVENTS = ['blur', 'pointerdown', 'keydown'];

/**
 * Resolves when the page had begun to leave but is here after all: the visitor came back to it, or
 * the navigation was stopped, failed or led nowhere.
 */
export function whenPageStays(view: typeof window, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const stay = (): void => resolve();
    const onLeaving = (): void => {
      const timer = setTimeout(stay, NAVIGATION_TIMEOUT_MS);
      signal.addEventListener('abort', () => clearTimeout(timer));
      for (const type of USER_ACTIVITY_EVENTS) view.addEventListener(type, stay, { signal });
      // Only now, because a router's own aborted navigations are no reason to end a jump.
      (view as { navigation?: EventTarget }).navigation?.addEventListener('navigateerror', stay, {
        signal,
      });
    };
    view.addEventListener('beforeunload', onLeaving, { signal, once: true });
    view.addEventListener('pageshow', ({ persisted }) => persisted && stay(), { signal });
  });
}
