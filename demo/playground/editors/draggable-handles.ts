import { html, type SVGTemplateResult, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { fitViewBox, roundToPixel, type ViewBox, type Point } from './view-box.js';

export interface Handle extends Point {
  label: string;
  /** A Bézier control point, which is not on the curve. */
  isControl?: boolean;
}

export interface DraggableHandlesOptions {
  name: string;
  /** Width over height. */
  aspectRatio: number;
  /** Whether the two axes share one scale. */
  isToScale: boolean;
  select(index: number): void;
  move(index: number, to: Point): void;
  redraw(): void;
}

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const SELECTION_KEYS: Partial<Record<string, number>> = { PageUp: -1, PageDown: 1, p: -1, n: 1 };
/** A key press moves a handle by this fraction of the view, or five times as far with Shift. */
const KEY_STEP = 0.01;

/** A drawing with handles that move by mouse, finger or keys. It is one tab stop. */
export class DraggableHandles {
  private handles: readonly Handle[] = [];
  private viewBox!: ViewBox;
  /** While this is set the view box is fixed, so that the handle stays under the pointer. */
  private drag?: { index: number; offset: Point };

  constructor(private readonly options: DraggableHandlesOptions) {}

  /** `extent` is what must be in view, where that is more than the handles. */
  render(
    handles: readonly Handle[],
    selected: number,
    drawing: SVGTemplateResult,
    extent: readonly Point[] = handles,
  ): TemplateResult {
    const { name, aspectRatio, isToScale, select } = this.options;
    this.handles = handles;
    if (!this.drag) this.viewBox = fitViewBox(extent, isToScale ? aspectRatio : undefined);
    const { x, y, width, height } = this.viewBox;
    const button = (handle: Handle, index: number): TemplateResult =>
      html`<button
        class="handle ${handle.isControl ? 'hollow' : ''}"
        aria-label=${handle.label}
        aria-current=${index === selected}
        tabindex=${index === selected ? 0 : -1}
        style=${styleMap({
          left: `${(100 * (handle.x - x)) / width}%`,
          top: `${(100 * (handle.y - y)) / height}%`,
        })}
        @focus=${() => select(index)}
        @keydown=${(event: KeyboardEvent) => this.onKeyDown(event, index)}
      ></button>`;
    return html`<div
      class="handles ${handles.length > 24 ? 'crowded' : ''}"
      role="application"
      aria-label=${name}
      aria-describedby="editor-keys"
      style=${styleMap({ aspectRatio })}
      @pointerdown=${this.onPointerDown}
      @pointermove=${this.onPointerMove}
      @lostpointercapture=${this.onPointerRelease}
    >
      <svg viewBox="${x} ${y} ${width} ${height}" preserveAspectRatio="none" aria-hidden="true">
        ${drawing}
      </svg>
      ${handles.map(button)}
    </div>`;
  }

  private moveTo(index: number, { x, y }: Point): void {
    const { width, height } = this.viewBox;
    this.options.move(index, { x: roundToPixel(x, width), y: roundToPixel(y, height) });
  }

  private onKeyDown(event: KeyboardEvent, index: number): void {
    const [arrow, selectionStep] = [ARROWS[event.key], SELECTION_KEYS[event.key]];
    if ((!arrow && !selectionStep) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const buttons = [...(event.target as Element).parentElement!.querySelectorAll('button')];
    if (selectionStep) buttons.at((index + selectionStep) % buttons.length)?.focus();
    if (!arrow) return;
    const step = KEY_STEP * (event.shiftKey ? 5 : 1);
    const { x, y } = this.handles[index];
    const { width, height } = this.viewBox;
    this.moveTo(index, { x: x + arrow.x * step * width, y: y + arrow.y * step * height });
  }

  private pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const box = (currentTarget as Element).getBoundingClientRect();
    const clamp01 = (fraction: number): number => Math.min(1, Math.max(0, fraction));
    return {
      x: this.viewBox.x + this.viewBox.width * clamp01((clientX - box.left) / box.width),
      y: this.viewBox.y + this.viewBox.height * clamp01((clientY - box.top) / box.height),
    };
  }

  private readonly onPointerDown = (event: PointerEvent): void => {
    if (event.button !== 0 || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const container = event.currentTarget as Element;
    const buttons = [...container.querySelectorAll('button')];
    // Handles overlap, so take the one nearest to the pointer.
    const distances = buttons.map((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return Math.hypot(x + width / 2 - event.clientX, y + height / 2 - event.clientY);
    });
    const index = distances.indexOf(Math.min(...distances));
    const [handle, pointer] = [this.handles[index], this.pointOf(event)];
    this.drag = { index, offset: { x: handle.x - pointer.x, y: handle.y - pointer.y } };
    container.setPointerCapture(event.pointerId);
    buttons[index].focus({ preventScroll: true });
  };

  private readonly onPointerMove = (event: PointerEvent): void => {
    // An element that is removed during a drag gets no release event.
    if (!(event.currentTarget as Element).hasPointerCapture(event.pointerId)) this.drag = undefined;
    if (!this.drag) return;
    const { index, offset } = this.drag;
    const { x, y } = this.pointOf(event);
    this.moveTo(index, { x: x + offset.x, y: y + offset.y });
  };

  private readonly onPointerRelease = (): void => {
    this.drag = undefined;
    this.options.redraw();
  };
}
