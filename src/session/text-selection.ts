/** A forwarded `<slot>` may bring text that `textContent` does not include. */
function hasSlottedText(tag: HTMLElement): boolean {
  return !!tag.textContent?.trim() || !!tag.querySelector('slot');
}

/** An effect that uses every drag opts out with `user-select: none` on its box. */
function allowsSelection(box: HTMLElement): boolean {
  const style = getComputedStyle(box);
  return (style.userSelect || style.getPropertyValue('-webkit-user-select')) !== 'none';
}

/**
 * Lets a drag from the picture select slotted text. A browser starts a selection at the nearest text
 * only if the press hits the tag itself, so a hovering mouse passes through the picture's box.
 */
export function enableTextSelection(tag: HTMLElement, box: HTMLElement, signal: AbortSignal): void {
  let isSelectable: boolean | undefined;
  const passThrough = (isOn: boolean): void => {
    box.style.pointerEvents = isOn ? 'none' : '';
  };
  const onMove = ({ pointerType, buttons }: PointerEvent): void => {
    if (pointerType !== 'mouse' || buttons) return;
    isSelectable ??= allowsSelection(box) && hasSlottedText(tag);
    // An effect sets a cursor over what can be grabbed, and only a box that is hit shows it.
    passThrough(isSelectable && !box.style.cursor);
  };
  const options = { signal, passive: true, capture: true };
  tag.addEventListener('pointermove', onMove, options);
  tag.addEventListener('pointerover', () => (isSelectable = undefined), options);
  signal.addEventListener('abort', () => passThrough(false));
}
