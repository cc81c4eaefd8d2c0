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
} from '../../../stage/effect.js';
import type { RibbonProtocol, RibbonReport } from '../messages.js';
import { Band } from '../sim/band.js';
import type { Outline } from '../sim/outline.js';
import { STEP_SECONDS } from '../sim/phases.js';
import { readPath } from '../sim/shapes.js';
import { BandMesh } from './band-mesh.js';
import { drawDebugOverlay } from './debug-overlay.js';

type Changes = ReadonlySet<Change<RibbonProtocol>>;

/** The changes after which the path is fitted and sampled again. */
// prettier-ignore
const RESHAPING: Change<RibbonProtocol>[] = [
  'view', 'mode', 'fit', 'thickness', 'weight', 'join', 'cap', 'strands', 'twist', 'wave', 'taper', 
  'content.lettering', 'content.texture',
];

const DEFAULT_OUTLINE = readPath('');

class Ribbon implements Effect<RibbonProtocol> {
  readonly stepSeconds = STEP_SECONDS;
  readonly commands = {};
  private readonly band: Band;
  private readonly mesh: BandMesh;
  private pathOutline = DEFAULT_OUTLINE;
  private fileOutline?: Outline;

  constructor(private readonly host: EffectHost<RibbonProtocol>) {
    this.band = new Band(host, DEFAULT_OUTLINE);
    this.mesh = new BandMesh(host, this.band);
  }

  get activity(): Activity {
    if (this.band.isEngaged) return 'interactive';
    return this.band.isMoving ? 'ambient' : 'idle';
  }

  configure(changed: Changes): void | Promise<void> {
    if (changed.has('path')) this.pathOutline = this.readPath();
    if (!changed.has('content.svg')) return this.apply(changed);
    return this.readFile().then((outline) => {
      this.fileOutline = outline;
      this.apply(changed);
    });
  }

  step(): void {
    this.band.step();
  }

  prepareFrame(frame: FrameInfo, moving: Extent): void {
    this.mesh.pose(frame.blend);
    this.mesh.addTo(moving, frame.pixelRatio);
  }

  draw(frame: Frame): void {
    this.mesh.draw(frame);
  }

  drawDebugOverlay(pen: Context2D): void {
    drawDebugOverlay(pen, this.band);
  }

  pointer(input: PointerInput): void {
    this.band.point(input);
  }

  reset(): void {
    this.band.reset();
  }

  inspect(): RibbonReport {
    this.mesh.pose(1);
    const { isTrail, line, drawnLength, outline, thickness, layout, pan, strip } = this.band;
    const { scaleX, scaleY, shiftX, shiftY } = layout.placement;
    const { x, y } = line.locate(drawnLength, { x: 0, y: 0 });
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

  private apply(changed: Changes): void {
    const isReshaped = RESHAPING.some((name) => changed.has(name));
    this.band.configure(this.fileOutline ?? this.pathOutline, isReshaped);
    this.mesh.configure(changed);
  }

  private readPath(): Outline {
    try {
      return readPath(this.host.settings.path);
    } catch (error) {
      this.host.refuse('path', errorMessage(error));
    }
    return DEFAULT_OUTLINE;
  }

  private async readFile(): Promise<Outline | undefined> {
    const { svg } = this.host.content;
    try {
      if (svg !== undefined) return (await import('../sim/svg-file.js')).readSvg(svg);
    } catch (error) {
      this.host.refuse('src', errorMessage(error));
    }
    return undefined;
  }
}

export function createEffect(host: EffectHost<RibbonProtocol>): Effect<RibbonProtocol> {
  return new Ribbon(host);
}
