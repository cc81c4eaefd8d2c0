import { parsePathData } from '../../../src/effects/ribbon/sim/path/path-data-parser.js';
import { runToCompletion } from '../../../src/effects/ribbon/sim/time-slicing.js';
import type { Handle } from './draggable-handles.js';
import type { Point } from './view-box.js';

type Command =
  | ({ type: 'M' } & Point)
  | ({ type: 'L' } & Point)
  | ({ type: 'C'; x1: number; y1: number; x2: number; y2: number } & Point)
  | { type: 'z' };

function textOf(command: Command): string {
  if (command.type === 'z') return 'z';
  const controls = command.type === 'C' ? [command.x1, command.y1, command.x2, command.y2] : [];
  // Seven digits remove the rounding error of sums and arcs.
  const roundOff = (value: number): number =>
    /\.\d{5}|e-/.test(String(value)) ? Number(Number(value.toFixed(12)).toPrecision(7)) : value;
  return command.type + [...controls, command.x, command.y].map(roundOff).join(' ');
}

/** One point of a command: its end, or with a suffix one of a cubic's two controls. */
export interface PathHandle extends Handle {
  command: number;
  suffix: '' | '1' | '2';
  /** The end point that a control point belongs to. */
  anchor?: Point;
}

const midpoint = (one: Point, other: Point): Point => ({
  x: (one.x + other.x) / 2,
  y: (one.y + other.y) / 2,
});

/** A path as absolute moves, lines, cubics and closes, with the points that shape it. */
export class EditablePath {
  readonly handles: PathHandle[] = [];
  private readonly commands: Command[] = [];

  /** Throws if `data` is not SVG path data. A `scaleY` of -1 turns it upside down. */
  constructor(data: string, scaleY = 1) {
    const { commands } = this;
    const parsing = parsePathData(data, {
      moveTo: (x, y) => commands.push({ type: 'M', x, y: scaleY * y }),
      lineTo: (x, y) => commands.push({ type: 'L', x, y: scaleY * y }),
      curveTo: (x1, y1, x2, y2, x, y) =>
        commands.push({ type: 'C', x1, y1: scaleY * y1, x2, y2: scaleY * y2, x, y: scaleY * y }),
      close: () => commands.push({ type: 'z' }),
    });
    runToCompletion(parsing);
    let previous: Point | undefined;
    let count = 0;
    for (const [index, command] of this.commands.entries()) {
      if (command.type === 'z') continue;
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
      if (command.type === 'C') {
        add('1', { x: command.x1, y: command.y1 }, `Control after point ${count}`, previous);
        add('2', { x: command.x2, y: command.y2 }, `Control before point ${count + 1}`, end);
      }
      add('', (previous = end), `Point ${++count}`);
    }
  }

  get data(): string {
    return this.commands.map(textOf).join('');
  }

  /** Moving an end point also moves its control points, and any other end point at the same place. */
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
    const segment = this.commands[command].type === 'M' ? command + 1 : command;
    const { type } = this.commands.at(segment) ?? {};
    const isDrawn = type === 'L' || type === 'C';
    return isDrawn && segment > 0 && this.commands[segment - 1].type !== 'z' ? segment : undefined;
  }

  canSplit(index: number): boolean {
    return this.segmentOf(index) !== undefined;
  }

  /** Halves the segment by de Casteljau's construction, which keeps its shape. */
  split(index: number): void {
    const at = this.segmentOf(index)!;
    const [start, segment] = [this.commands[at - 1] as Point, this.commands[at]];
    if (segment.type === 'L')
      this.commands.splice(at, 0, { ...segment, ...midpoint(start, segment) });
    if (segment.type !== 'C') return;
    const [first, second] = [
      { x: segment.x1, y: segment.y1 },
      { x: segment.x2, y: segment.y2 },
    ];
    const [out, between, back] = [
      midpoint(start, first),
      midpoint(first, second),
      midpoint(second, segment),
    ];
    const [before, after] = [midpoint(out, between), midpoint(between, back)];
    this.commands.splice(
      at,
      1,
      { ...segment, x1: out.x, y1: out.y, x2: before.x, y2: before.y, ...midpoint(before, after) },
      { ...segment, x1: after.x, y1: after.y, x2: back.x, y2: back.y },
    );
  }

  canRemove(index: number): boolean {
    const segments = this.commands.filter(({ type }) => type === 'L' || type === 'C');
    return segments.length > 1 && this.commands[this.handles[index].command].type !== 'M';
  }

  remove(index: number): void {
    const at = this.handles[index].command;
    const [removed] = this.commands.splice(at, 1);
    const next = this.commands.at(at);
    // The curve still leaves the point before in the same direction.
    if (removed.type === 'C' && next?.type === 'C') [next.x1, next.y1] = [removed.x1, removed.y1];
  }
}
