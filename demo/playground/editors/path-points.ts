import { encodeSVGPath, SVGPathData, SVGPathDataTransformer, type SVGCommand } from 'svg-pathdata';
import type { Handle } from './board.js';
import type { Point } from './frame.js';

const { MOVE_TO, LINE_TO, CURVE_TO, CLOSE_PATH } = SVGPathData;

/** One point of a command: its end, or with a suffix one of a cubic's two controls. */
export interface PathHandle extends Handle {
  command: number;
  suffix: '' | '1' | '2';
  /** The end that a control pulls from. */
  anchor?: Point;
}

const halfway = (one: Point, other: Point): Point => ({
  x: (one.x + other.x) / 2,
  y: (one.y + other.y) / 2,
});

/** A path as absolute moves, lines, cubics and closes, with the points that shape it. */
export class PathPoints {
  readonly handles: PathHandle[] = [];
  private readonly commands: SVGCommand[];

  /** Throws if `data` is not SVG path data. */
  constructor(data: string) {
    const path = new SVGPathData(data.replace(/\s/g, ' '));
    // A cubic that is dragged straight must keep its controls, and a close must stay one.
    const linesForHAndV = SVGPathDataTransformer.NORMALIZE_HVZ(false, true, true, false);
    this.commands = path.toAbs().normalizeST().qtToC().aToC().transform(linesForHAndV).commands;
    let previous: Point | undefined;
    let count = 0;
    for (const [index, command] of this.commands.entries()) {
      if (!('x' in command && 'y' in command)) continue;
      const end = { x: command.x, y: command.y };
      const add = (suffix: PathHandle['suffix'], point: Point, name: string, anchor?: Point) =>
        this.handles.push({
          ...point,
          command: index,
          suffix,
          anchor,
          isControl: !!suffix,
          label: `${name}, at ${Number(point.x.toFixed(2))}, ${Number(point.y.toFixed(2))}`,
        });
      if (command.type === CURVE_TO) {
        add('1', { x: command.x1, y: command.y1 }, `Control after point ${count}`, previous);
        add('2', { x: command.x2, y: command.y2 }, `Control before point ${count + 1}`, end);
      }
      add('', (previous = end), `Point ${++count}`);
    }
  }

  get data(): string {
    // Seven digits drop the noise that sums and arcs leave.
    const tidy = (number: string): string => String(Number(Number(number).toPrecision(7)));
    return encodeSVGPath(this.commands).replace(/\d+\.\d{5,}/g, tidy);
  }

  /** An end takes its controls along, and the other end of a loop that shares its place. */
  move(index: number, to: Point): void {
    const moved = this.handles[index];
    const follows = (handle: PathHandle): boolean => {
      const { x, y } = handle.anchor ?? handle;
      return handle === moved || (!moved.isControl && x === moved.x && y === moved.y);
    };
    for (const { command, suffix, x, y } of this.handles.filter(follows)) {
      Object.assign(this.commands[command], {
        [`x${suffix}`]: x + to.x - moved.x,
        [`y${suffix}`]: y + to.y - moved.y,
      });
    }
  }

  /** The segment that a handle belongs to. A subpath's start belongs to the one after it. */
  private segmentOf(index: number): number | undefined {
    const { command } = this.handles[index];
    const segment = this.commands[command].type === MOVE_TO ? command + 1 : command;
    const { type } = this.commands.at(segment) ?? {};
    const isDrawn = type === LINE_TO || type === CURVE_TO;
    return isDrawn && segment > 0 && this.commands[segment - 1].type !== CLOSE_PATH
      ? segment
      : undefined;
  }

  canSplit(index: number): boolean {
    return this.segmentOf(index) !== undefined;
  }

  /** Halves the segment by de Casteljau's construction, which keeps its shape. */
  split(index: number): void {
    const at = this.segmentOf(index)!;
    const [start, segment] = [this.commands[at - 1] as Point, this.commands[at]];
    if (segment.type === LINE_TO)
      this.commands.splice(at, 0, { ...segment, ...halfway(start, segment) });
    if (segment.type !== CURVE_TO) return;
    const [first, second] = [
      { x: segment.x1, y: segment.y1 },
      { x: segment.x2, y: segment.y2 },
    ];
    const [out, between, back] = [
      halfway(start, first),
      halfway(first, second),
      halfway(second, segment),
    ];
    const [before, after] = [halfway(out, between), halfway(between, back)];
    this.commands.splice(
      at,
      1,
      { ...segment, x1: out.x, y1: out.y, x2: before.x, y2: before.y, ...halfway(before, after) },
      { ...segment, x1: after.x, y1: after.y, x2: back.x, y2: back.y },
    );
  }

  canRemove(index: number): boolean {
    const segments = this.commands.filter(({ type }) => type === LINE_TO || type === CURVE_TO);
    return segments.length > 1 && this.commands[this.handles[index].command].type !== MOVE_TO;
  }

  remove(index: number): void {
    const at = this.handles[index].command;
    const [removed] = this.commands.splice(at, 1);
    const next = this.commands.at(at);
    // The curve still leaves the point before in the same direction.
    if (removed.type === CURVE_TO && next?.type === CURVE_TO)
      [next.x1, next.y1] = [removed.x1, removed.y1];
  }
}
