import { html, type SVGTemplateResult, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { frameAround, rounded, type Frame, type Point } from './frame.js';

export interface Handle extends Point {
  label: string;
  /** It pulls the curve without lying on it. */
  isControl?: boolean;
}

export interface BoardOptions {
  name: string;
  /** Width over height. */
  shape: number;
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
const PAGING: Partial<Record<string, number>> = { PageUp: -1, PageDown: 1, p: -1, n: 1 };
/** A key press moves a handle by this share of the board, or five times as far with Shift. */
const KEY_STEP = 0.01;

/** A drawing with handles that move by mouse, finger or keys. It is one tab stop. */
export class Board {
  private handles: readonly Handle[] = [];
  private frame!: Frame;
  /** While this is set the frame holds still, so that the handle stays under the pointer. */
  private drag?: { index: number; offset: Point };

  constructor(private readonly options: BoardOptions) {}

  /** `extent` is what must be in view, where that is more than the handles. */
  render(
    handles: readonly Handle[],
    selected: number,
    drawing: SVGTemplateResult,
    extent: readonly Point[] = handles,
  ): TemplateResult {
    const { name, shape, isToScale, select } = this.options;
    this.handles = handles;
    if (!this.drag) this.frame = frameAround(extent, isToScale ? shape : undefined);
    const { x, y, width, height } = this.frame;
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
        @keydown=${(event: KeyboardEvent) => this.press(event, index)}
      ></button>`;
    return html`<div
      class="board ${handles.length > 24 ? 'crowded' : ''}"
      role="application"
      aria-label=${name}
      aria-describedby="editor-keys"
      style=${styleMap({ aspectRatio: shape })}
      @pointerdown=${this.grab}
      @pointermove=${this.pull}
      @lostpointercapture=${this.release}
    >
      <svg viewBox="${x} ${y} ${width} ${height}" preserveAspectRatio="none" aria-hidden="true">
        ${drawing}
      </svg>
      ${handles.map(button)}
    </div>`;
  }

  private moveTo(index: number, { x, y }: Point): void {
    const { width, height } = this.frame;
    this.options.move(index, { x: rounded(x, width), y: rounded(y, height) });
  }

  private press(event: KeyboardEvent, index: number): void {
    const [arrow, paging] = [ARROWS[event.key], PAGING[event.key]];
    if ((!arrow && !paging) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const buttons = [...(event.target as Element).parentElement!.querySelectorAll('button')];
    if (paging) buttons.at((index + paging) % buttons.length)?.focus();
    if (!arrow) return;
    const step = KEY_STEP * (event.shiftKey ? 5 : 1);
    const { x, y } = this.handles[index];
    const { width, height } = this.frame;
    this.moveTo(index, { x: x + arrow.x * step * width, y: y + arrow.y * step * height });
  }

  private pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const box = (currentTarget as Element).getBoundingClientRect();
    const within = (share: number): number => Math.min(1, Math.max(0, share));
    return {
      x: this.frame.x + this.frame.width * within((clientX - box.left) / box.width),
      y: this.frame.y + this.frame.height * within((clientY - box.top) / box.height),
    };
  }

  private readonly grab = (event: PointerEvent): void => {
    if (event.button !== 0 || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const board = event.currentTarget as Element;
    const buttons = [...board.querySelectorAll('button')];
    // Handles overlap, and the nearest is the one that was meant.
    const distances = buttons.map((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return Math.hypot(x + width / 2 - event.clientX, y + height / 2 - event.clientY);
    });
    const index = distances.indexOf(Math.min(...distances));
    const [handle, pointer] = [this.handles[index], this.pointOf(event)];
    this.drag = { index, offset: { x: handle.x - pointer.x, y: handle.y - pointer.y } };
    board.setPointerCapture(event.pointerId);
    buttons[index].focus({ preventScroll: true });
  };

  private readonly pull = (event: PointerEvent): void => {
    // A board that is taken off the page in mid-drag hears of no release.
    if (!(event.currentTarget as Element).hasPointerCapture(event.pointerId)) this.drag = undefined;
    if (!this.drag) return;
    const { index, offset } = this.drag;
    const { x, y } = this.pointOf(event);
    this.moveTo(index, { x: x + offset.x, y: y + offset.y });
  };

  private readonly release = (): void => {
    this.drag = undefined;
    this.options.redraw();
  };
}
