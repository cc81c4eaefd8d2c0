const FREEZE_MS = 2000;

/** Lets the visitor block the page's thread, to see that the tags do not depend on it. */
export function setUpFreezeButton(button: HTMLButtonElement, status: HTMLElement): void {
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  button.addEventListener('click', async () => {
    status.textContent = 'The page is frozen. Watch the stars.';
    // The second frame starts once the first, with that text, has been painted.
    await nextFrame();
    await nextFrame();
    const end = performance.now() + FREEZE_MS;
    while (performance.now() < end);
    status.textContent = 'The page is back.';
  });
}
