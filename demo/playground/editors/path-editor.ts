import { html, nothing, svg, type TemplateResult } from 'lit';
import type { FxRibbon } from '../../../src/effects/ribbon/element.js';
import { readPath } from '../../../src/effects/ribbon/sim/path/read-path.js';
import type { TagDesign } from '../design/tag-design.js';
import { DraggableHandles } from './draggable-handles.js';
import { MAX_HANDLES, type Editor } from './editor.js';
import { EditablePath, type PathHandle } from './editable-path.js';
import { renderPointButtons } from './point-buttons.js';

const controlLine = ({ x, y, anchor }: PathHandle): unknown =>
  anchor ? svg`<line class="guide-line" x1=${x} y1=${y} x2=${anchor.x} y2=${anchor.y} />` : nothing;

/** Drags the control points of the ribbon's `path`. */
export class PathEditor implements Editor {
  private readonly ribbon: FxRibbon;
  private readonly handles: DraggableHandles;
  private path?: string;
  private points?: EditablePath;
  private isCropped = false;
  private selected = 0;

  constructor(
    private readonly design: TagDesign,
    redraw: () => void,
  ) {
    this.ribbon = design.tag as HTMLElement as FxRibbon;
    this.handles = new DraggableHandles({
      name: 'Control points of the path',
      aspectRatio: 16 / 10,
      isToScale: true,
      select: (index) => ((this.selected = index), redraw()),
      move: (index, to) => this.edit((points) => points.move(index, to)),
      redraw,
    });
  }

  update(): void {
    // The playground sets attributes, so this is never an array.
    const path = this.ribbon.path as string;
    if (path === this.path) return;
    this.path = path;
    try {
      const { source } = readPath(path);
      const builtIn = typeof source === 'object' ? source : undefined;
      this.isCropped = !!builtIn?.crop;
      this.points = new EditablePath(builtIn?.data ?? path);
      this.selected = Math.max(0, Math.min(this.selected, this.points.handles.length - 1));
    } catch {
      // The tag reports the error itself.
      this.points = undefined;
    }
  }

  render(): TemplateResult {
    const { mode, src } = this.ribbon;
    const isCropped = this.isCropped && mode === 'path' && !src;
    return html`<section class="editor">
      <h2>
        Shape
        <small>${isCropped ? 'The picture is a close-up until you move a point' : ''}</small>
      </h2>
      ${this.body()}
    </section>`;
  }

  private edit(change: (points: EditablePath) => void): void {
    if (!this.points) return;
    change(this.points);
    // It is read again even if its text is the same, so that the handles match it.
    this.path = undefined;
    this.design.set('path', this.points.data);
    this.update();
  }

  private body(): TemplateResult {
    const { points, selected, ribbon } = this;
    const note = (text: string): TemplateResult => html`<p class="note">${text}</p>`;
    if (ribbon.mode === 'trail') return note('A trail follows the pointer, and has no path.');
    if (ribbon.src) return note('The ribbon follows your file. Clear src to draw a path here.');
    if (!points?.handles.length) return note('Give path some valid data to edit it here.');
    if (points.handles.length > MAX_HANDLES)
      return note(`This path has more than ${MAX_HANDLES} points, which is too many to drag.`);
    const drawing = svg`${points.handles.map(controlLine)}<path class="curve" d=${points.data} />`;
    return html`${this.handles.render(points.handles, selected, drawing)}
    ${renderPointButtons({
      add: points.canSplit(selected) ? () => this.edit((path) => path.split(selected)) : undefined,
      remove: points.canRemove(selected)
        ? () => this.edit((path) => path.remove(selected))
        : undefined,
    })}`;
  }
}
