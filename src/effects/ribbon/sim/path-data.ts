import { SVGPathData, SVGPathDataTransformer, type SVGCommand } from 'svg-pathdata';
import type { Subpath } from './outline.js';

const { MOVE_TO, CURVE_TO, CLOSE_PATH, ARC } = SVGPathData;

/** SVG leaves out an arc that ends where it starts. */
function withoutEmptyArcs(): (command: SVGCommand) => SVGCommand | SVGCommand[] {
  return SVGPathDataTransformer.INFO((command: SVGCommand, x, y) =>
    command.type === ARC && command.x === x && command.y === y ? [] : command,
  );
}

/** Absolute moves, lines, cubics and closes. */
function simpleCommands(data: string): SVGCommand[] {
  // Text that was copied from a web page has no-break spaces in it.
  const path = new SVGPathData(data.replace(/[^\S \t\r\n]/g, ' '));
  if (path.commands.length && path.commands[0].type !== MOVE_TO) {
    throw new SyntaxError('It must start with M.');
  }
  // Each pass takes nearly as long as parsing, so only those that have work to do are run.
  if (/[a-df-z]/.test(data)) path.toAbs();
  if (/[st]/i.test(data)) path.normalizeST();
  if (/[qt]/i.test(data)) path.qtToC();
  if (/a/i.test(data)) path.transform(withoutEmptyArcs()).aToC();
  return path.commands;
}

/** Reads SVG path data. What it throws says what is wrong, and where. */
export function readPathData(data: string): Subpath[] {
  let commands: SVGCommand[];
  try {
    commands = simpleCommands(data);
  } catch (cause) {
    const detail = cause instanceof SyntaxError ? cause.message : 'A number is too large.';
    throw new Error(`it is not SVG path data. ${detail}`, { cause });
  }

  const subpaths: Subpath[] = [];
  let subpath: Subpath | undefined;
  let x = 0;
  let y = 0;
  for (const command of commands) {
    if (command.type === MOVE_TO) {
      ({ x, y } = command);
      subpath = undefined;
      continue;
    }
    if (!subpath) subpaths.push((subpath = { points: [x, y], closed: false }));
    const { points } = subpath;
    const isClose = command.type === CLOSE_PATH;
    const toX = isClose ? points[0] : 'x' in command ? command.x : x;
    const toY = isClose ? points[1] : 'y' in command ? command.y : y;
    if (command.type === CURVE_TO) {
      points.push(command.x1, command.y1, command.x2, command.y2, toX, toY);
    } else {
      points.push(x, y, toX, toY, toX, toY);
    }
    x = toX;
    y = toY;
    if (isClose) {
      subpath.closed = true;
      subpath = undefined;
    }
  }
  return subpaths;
}
