import { css } from 'lit';
import type { CanvasTile } from '../bridge/messages.js';
import { adoptStyles } from '../element/adopt-styles.js';
import { windowOf } from '../element/window-of.js';

/** CSS px. It is a whole number of device pixels at every common pixel ratio. */
const TILE_HEIGHT = 192;
/** Tiles on each side of the visible ones that are drawn in advance, for quick scrolling. */
const SPARE_TILES = 5;
/** A tile is dropped only this many tiles further out, so that scrolling to and fro makes no new ones. */
const KEPT_TILES = 2;

const styles = css`
  .tiles {
    position: absolute;
    inset: 0;
    z-index: -1;
    overflow: clip;
    border-radius: inherit;
    pointer-events: none;
  }
  .tiles > div {
    position: relative;
    height: ${TILE_HEIGHT}px;
  }
  .tiles canvas {
    object-fit: fill;
    border-radius: 0;
  }
`;

/**
 * Shows a picture that is much taller than the screen on small canvases, which exist only around
 * the viewport. Each keeps its place in the box, so the browser scrolls it with the page's content.
 */
export class CanvasTiles {
  private readonly container = document.createElement('div');
  /** One for each tile of the box. Only those near the viewport hold a canvas. */
  private readonly rows: HTMLElement[] = [];
  private readonly visible = new Set<number>();
  private readonly filled = new Set<number>();
  private readonly observer: IntersectionObserver;

  constructor(
    private readonly box: HTMLElement,
    private readonly send: (tiles: CanvasTile[]) => void,
  ) {
    adoptStyles(box.getRootNode() as ShadowRoot, styles);
    this.container.className = 'tiles';
    box.append(this.container);
    this.observer = new (windowOf(box).IntersectionObserver)((entries) => {
      for (const { target, isIntersecting } of entries)
        this.visible[isIntersecting ? 'add' : 'delete'](this.rows.indexOf(target as HTMLElement));
      this.visible.delete(-1);
      if (this.visible.size) this.fill(Math.min(...this.visible), Math.max(...this.visible));
    });
  }

  /** `height` is the box's, in CSS px. */
  resize(height: number): void {
    const { rows, observer } = this;
    const count = Math.ceil(height / TILE_HEIGHT);
    if (count === rows.length) return;
    for (const row of rows.splice(count)) {
      observer.unobserve(row);
      row.remove();
    }
    while (rows.length < count) {
      const row = this.container.appendChild(document.createElement('div'));
      rows.push(row);
      observer.observe(row);
    }
    for (const index of this.visible) if (index >= count) this.visible.delete(index);
    // The first frame cannot wait for the observer, which is silent in a hidden tab.
    const { top } = this.box.getBoundingClientRect();
    const rowAt = (clientY: number): number =>
      Math.min(count - 1, Math.max(0, Math.floor((clientY - top) / TILE_HEIGHT)));
    this.fill(rowAt(0), rowAt(windowOf(this.box).innerHeight));
  }

  remove(): void {
    this.observer.disconnect();
    this.container.remove();
  }

  private fill(firstVisible: number, lastVisible: number): void {
    const { rows, filled } = this;
    const tiles: CanvasTile[] = [];
    const first = Math.max(0, firstVisible - SPARE_TILES);
    const last = Math.min(rows.length - 1, lastVisible + SPARE_TILES);
    const wanted = Array.from({ length: last - first + 1 }, (_, at) => first + at);
    for (const index of new Set([...wanted, ...filled])) {
      if (index < first - KEPT_TILES || index > last + KEPT_TILES || index >= rows.length) {
        rows.at(index)?.replaceChildren();
        filled.delete(index);
        continue;
      }
      tiles.push({
        top: index * TILE_HEIGHT,
        height: TILE_HEIGHT,
        isVisible: index >= firstVisible && index <= lastVisible,
        canvas: filled.has(index) ? undefined : this.addCanvas(index),
      });
    }
    this.send(tiles);
  }

  private addCanvas(index: number): OffscreenCanvas {
    this.filled.add(index);
    const canvas = this.rows[index].appendChild(document.createElement('canvas'));
    canvas.width = canvas.height = 1;
    return canvas.transferControlToOffscreen();
  }
}
