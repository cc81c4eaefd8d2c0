import { html, nothing, svg, type TemplateResult } from 'lit';
import { builtInName } from '../../../src/effects/ribbon/built-in-paths.js';
import type { FxRibbon } from '../../../src/effects/ribbon/element.js';
import type { TagDesign } from '../design/tag-design.js';
import { DraggableHandles } from './draggable-handles.js';
import { MAX_HANDLES, type Editor } from './editor.js';
import type { EditablePath, PathHandle } from './editable-path.js';
import { readFramedPath, type FramedPath } from './framed-path.js';
import { renderPointButtons } from './point-buttons.js';

const controlLine = ({ x, y, anchor }: PathHandle): unknown =>
  anchor ? svg`<line class="guide-line" x1=${x} y1=${y} x2=${anchor.x} y2=${anchor.y} />` : nothing;

/** Drags the control points of the ribbon's `path`. */
export class PathEditor implements Editor {
  private readonly ribbon: FxRibbon;
  private readonly handles: DraggableHandles;
  private path?: FramedPath;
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
    try {
      this.path = readFramedPath(this.ribbon);
      this.selected = Math.max(0, Math.min(this.selected, this.path.points.handles.length - 1));
    } catch {
      // The tag reports the error itself.
      this.path = undefined;
    }
  }

  render(): TemplateResult {
    return html`<section class="editor">
      <h2>Shape</h2>
      ${this.body()}
    </section>`;
  }

  private edit(change: (points: EditablePath) => void): void {
    // Read afresh, because a close-up depends on the preview's size.
    const { points, attributes } = readFramedPath(this.ribbon);
    change(points);
    this.design.change({ ...attributes, path: points.data }, 'path');
  }

  private body(): TemplateResult {
    const { selected, ribbon } = this;
    const points = this.path?.points;
    const note = (text: string): TemplateResult => html`<p class="note">${text}</p>`;
    if (ribbon.mode === 'trail') return note('A trail follows the pointer, and has no path.');
    if (ribbon.src) return note('The ribbon follows your file. Clear src to draw a path here.');
    if (ribbon.through)
      return note('The ribbon follows the page. Clear through to draw a path here.');
    if (ribbon.children.length && ribbon.avoid !== 'none' && builtInName(ribbon.path))
      return note(
        'The ribbon finds its own way round the content. Set avoid to none to draw a path here.',
      );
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
