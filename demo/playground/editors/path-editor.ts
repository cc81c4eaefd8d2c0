import { html, nothing, svg, type TemplateResult } from 'lit';
import type { FxRibbon } from '../../../src/effects/ribbon/element.js';
import { readPath } from '../../../src/effects/ribbon/sim/shapes.js';
import type { Design } from '../design.js';
import { Board } from './board.js';
import { MOST_HANDLES, type Editor } from './editor.js';
import { PathPoints, type PathHandle } from './path-points.js';
import { pointTools } from './point-tools.js';

const leash = ({ x, y, anchor }: PathHandle): unknown =>
  anchor ? svg`<line class="leash" x1=${x} y1=${y} x2=${anchor.x} y2=${anchor.y} />` : nothing;

/** Drags the control points of the ribbon's `path`. */
export class PathEditor implements Editor {
  private readonly ribbon: FxRibbon;
  private readonly board: Board;
  private path?: string;
  private points?: PathPoints;
  private isCloseUp = false;
  private selected = 0;

  constructor(
    private readonly design: Design,
    redraw: () => void,
  ) {
    this.ribbon = design.tag as HTMLElement as FxRibbon;
    this.board = new Board({
      name: 'Control points of the path',
      shape: 16 / 10,
      isToScale: true,
      select: (index) => ((this.selected = index), redraw()),
      move: (index, to) => this.edit((points) => points.move(index, to)),
      redraw,
    });
  }

  follow(): void {
    // The playground sets attributes, so this is never an array.
    const path = this.ribbon.path as string;
    if (path === this.path) return;
    this.path = path;
    try {
      const { source } = readPath(path);
      const builtIn = typeof source === 'object' ? source : undefined;
      this.isCloseUp = !!builtIn?.crop;
      this.points = new PathPoints(builtIn?.data ?? path);
      this.selected = Math.max(0, Math.min(this.selected, this.points.handles.length - 1));
    } catch {
      // The tag says what is wrong with it.
      this.points = undefined;
    }
  }

  render(): TemplateResult {
    const { mode, src } = this.ribbon;
    const isCloseUp = this.isCloseUp && mode === 'path' && !src;
    return html`<section class="editor">
      <h2>
        Shape
        <small>${isCloseUp ? 'The picture is a close-up until you move a point' : ''}</small>
      </h2>
      ${this.body()}
    </section>`;
  }

  private edit(change: (points: PathPoints) => void): void {
    if (!this.points) return;
    change(this.points);
    // It is read again even if its text is the same, to bring the handles back in step.
    this.path = undefined;
    this.design.set('path', this.points.data);
    this.follow();
  }

  private body(): TemplateResult {
    const { points, selected, ribbon } = this;
    const note = (text: string): TemplateResult => html`<p class="note">${text}</p>`;
    if (ribbon.mode === 'trail') return note('A trail follows the pointer, and has no path.');
    if (ribbon.src) return note('The band follows your file. Clear src to draw a path here.');
    if (!points?.handles.length) return note('Give path some valid data to edit it here.');
    if (points.handles.length > MOST_HANDLES)
      return note(`This path has more than ${MOST_HANDLES} points, which is too many to drag.`);
    const drawing = svg`${points.handles.map(leash)}<path class="curve" d=${points.data} />`;
    return html`${this.board.render(points.handles, selected, drawing)}
    ${pointTools({
      add: points.canSplit(selected) ? () => this.edit((path) => path.split(selected)) : undefined,
      remove: points.canRemove(selected)
        ? () => this.edit((path) => path.remove(selected))
        : undefined,
    })}`;
  }
}
