import { html, type TemplateResult } from 'lit';

/** A finger that has moved this far sideways, in CSS px, is dragging the slider. */
const DRAG_DISTANCE = 10;

interface SliderOptions {
  label: string;
  valueText: string;
  positions: number;
  /** Undefined for a value that is no number, such as `auto`. */
  position?: number;
  move(position: number): void;
}

/**
 * A slider jumps to where a finger lands, even if the finger goes on to scroll the page. So its
 * input is held back until the touch has turned out to be a tap or a sideways drag.
 */
let undecidedTouch: { startX: number; position?: number } | undefined;

export function renderSlider(options: SliderOptions): TemplateResult {
  const { label, valueText, positions, position, move } = options;
  const shown = String(position ?? 0);
  const onInput = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (!undecidedTouch) return move(input.valueAsNumber);
    undecidedTouch.position = input.valueAsNumber;
    input.value = shown;
  };
  const onDown = ({ pointerType, clientX }: PointerEvent): void => {
    undecidedTouch = pointerType === 'touch' ? { startX: clientX } : undefined;
  };
  const accept = (): void => {
    if (undecidedTouch?.position !== undefined) move(undecidedTouch.position);
    undecidedTouch = undefined;
  };
  // Once the page scrolls, the slider gets no more pointer events.
  const onMove = ({ clientX }: PointerEvent): void => {
    if (undecidedTouch && Math.abs(clientX - undecidedTouch.startX) > DRAG_DISTANCE) accept();
  };
  const onTouchEnd = (): void => void (undecidedTouch = undefined);
  return html`<input
    type="range"
    class=${position === undefined ? 'unset' : ''}
    aria-label=${label}
    aria-valuetext=${valueText}
    max=${positions}
    .value=${shown}
    @input=${onInput}
    @pointerdown=${onDown}
    @pointermove=${onMove}
    @pointerup=${accept}
    @touchend=${onTouchEnd}
    @touchcancel=${onTouchEnd}
  />`;
}
