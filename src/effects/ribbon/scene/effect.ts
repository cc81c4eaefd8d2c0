import type { Context2D } from '../../../bridge/context-2d.js';
import type { PointerInput } from '../../../bridge/protocol.js';
import { errorMessage } from '../../../bridge/error-message.js';
import type { Extent } from '../../../geometry/extent.js';
import type {
  Activity,
  Change,
  Effect,
  EffectHost,
  Frame,
  FrameInfo,
  InputError,
} from '../../../stage/effect.js';
import type { RibbonProtocol, RibbonReport } from '../messages.js';
import { BandModel } from '../sim/band-model.js';
import type { Outline } from '../sim/path/outline.js';
import { STEP_SECONDS } from '../sim/animation-phases.js';
import { readPath, readPathTask } from '../sim/path/read-path.js';
import { runInSlices, runInSlicesIfLong, type Task } from '../sim/time-slicing.js';
import { BandMesh } from './band-mesh.js';
import { drawDebugOverlay } from './debug-overlay.js';

type Changes = ReadonlySet<Change<RibbonProtocol>>;

/** The inputs whose change requires the path to be fitted and sampled again. */
// prettier-ignore
const LAYOUT_INPUTS: Change<RibbonProtocol>[] = [
  'view', 'mode', 'fit', 'thickness', 'weight', 'join', 'cap', 'strands', 'twist', 'wave', 'taper', 
  'content.textTexture', 'content.texture',
];

const DEFAULT_OUTLINE = readPath('');

/** The result of reading `path` or `src`. */
interface ReadResult {
  outline?: Outline;
  error?: InputError<RibbonProtocol>;
}

function* readPathSetting(path: string | ArrayLike<number>): Task<ReadResult> {
  try {
    return { outline: yield* readPathTask(path) };
  } catch (error) {
    return { error: { input: 'path', reason: errorMessage(error) } };
  }
}

async function readSvgFile(text: string): Promise<ReadResult> {
  try {
    const { readSvg } = await import('../sim/svg/svg-file.js');
    return { outline: await runInSlices(readSvg(text)) };
  } catch (error) {
    return { error: { input: 'content.svg', reason: errorMessage(error) } };
  }
}

class RibbonEffect implements Effect<RibbonProtocol> {
  readonly stepSeconds = STEP_SECONDS;
  readonly commands = {};
  private readonly band: BandModel;
  private readonly mesh: BandMesh;
  private path: ReadResult = {};
  private file: ReadResult = {};

  constructor(private readonly host: EffectHost<RibbonProtocol>) {
    this.band = new BandModel(host, DEFAULT_OUTLINE);
    this.mesh = new BandMesh(host, this.band);
  }

  get activity(): Activity {
    if (this.band.isInteractive) return 'interactive';
    return this.band.isMoving ? 'ambient' : 'idle';
  }

  get errors(): InputError<RibbonProtocol>[] {
    return [this.path, this.file].flatMap(({ error }) => error ?? []);
  }

  configure(changed: Changes): void | Promise<void> {
    const update = (): void | Promise<void> => runInSlicesIfLong(this.update(changed));
    return changed.has('content.svg') ? this.readFile().then(update) : update();
  }

  step(): void {
    this.band.step();
  }

  prepareFrame(frame: FrameInfo, moving: Extent): void {
    this.mesh.updateGeometry(frame.blend);
    this.mesh.addBoundsTo(moving, frame.pixelRatio);
  }

  draw(frame: Frame): void {
    this.mesh.draw(frame);
  }

  drawDebugOverlay(context: Context2D): void {
    drawDebugOverlay(context, this.band);
  }

  pointer(input: PointerInput): void {
    this.band.handlePointer(input);
  }

  reset(): void {
    this.band.reset();
  }

  inspect(): RibbonReport {
    this.mesh.updateGeometry(1);
    const { isTrail, line, drawnLength, outline, thickness, layout, pan, strip } = this.band;
    const { scaleX, scaleY, shiftX, shiftY } = layout.transform;
    const { x, y } = line.pointAtLength(drawnLength, { x: 0, y: 0 });
    return {
      length: isTrail ? line.length : outline.length,
      thickness,
      matrix: isTrail ? [1, 0, 0, 1, 0, 0] : [scaleX, 0, 0, scaleY, shiftX + pan.x, shiftY + pan.y],
      tip: strip.vertexCount ? { x: x + pan.x, y: y + pan.y } : null,
    };
  }

  dispose(): void {
    this.mesh.dispose();
  }

  private *update(changed: Changes): Task {
    if (changed.has('path')) this.path = yield* readPathSetting(this.host.settings.path);
    const needsLayout = LAYOUT_INPUTS.some((name) => changed.has(name));
    this.band.configure(this.file.outline ?? this.path.outline ?? DEFAULT_OUTLINE, needsLayout);
    this.mesh.configure(changed);
  }

  private async readFile(): Promise<void> {
    const { svg } = this.host.content;
    this.file = svg === undefined ? {} : await readSvgFile(svg);
  }
}

export function createEffect(host: EffectHost<RibbonProtocol>): Effect<RibbonProtocol> {
  return new RibbonEffect(host);
}
