import { MathUtils } from 'three';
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
import { builtInName } from '../built-in-paths.js';
import type { RibbonProtocol, RibbonReport } from '../messages.js';
import { BandModel, type Transition } from '../sim/band-model.js';
import type { Outline } from '../sim/path/outline.js';
import { STEP_SECONDS } from '../sim/animation-phases.js';
import { PageLayout } from '../sim/page-layout.js';
import { readViewBox } from '../sim/svg/view-box.js';
import { builtInOutline } from '../sim/path/built-in-outlines.js';
import type { readPathTask } from '../sim/path/read-path.js';
import { runInSlices, runInSlicesIfLong, type Task } from '../sim/time-slicing.js';
import { BandMesh } from './band-mesh.js';
import { drawDebugOverlay } from './debug-overlay.js';
import type { TextFade } from './text-fade.js';

type Changes = ReadonlySet<Change<RibbonProtocol>>;

/** The inputs whose change requires the path to be fitted and sampled again. */
// prettier-ignore
const LAYOUT_INPUTS: Change<RibbonProtocol>[] = [
  'view', 'mode', 'fit', 'thickness', 'weight', 'join', 'cap', 'strands', 'twist', 'wave', 'taper',
  'fade', 'push', 'material', 'through', 'viewBox', 'path',
  'content.svg', 'content.textTexture', 'content.texture', 'content.anchors',
];

/** How long the band takes to fade behind the page's content, or to come back. */
const FADE_SECONDS = 0.2;

const DEFAULT_OUTLINE = builtInOutline('default');

/** The result of reading `path` or `src`. */
interface ReadResult {
  outline?: Outline;
  error?: InputError<RibbonProtocol>;
}

/** Loaded with the first path that is not built in, and shared by all tags. */
let pathReader: typeof readPathTask | undefined;

async function loadPathReader(): Promise<void> {
  pathReader = (await import('../sim/path/read-path.js')).readPathTask;
}

function* readPathSetting(path: string | ArrayLike<number>): Task<ReadResult> {
  const name = builtInName(path);
  try {
    return { outline: name ? builtInOutline(name) : pathReader && (yield* pathReader(path)) };
  } catch (error) {
    return { error: { input: 'path', reason: errorMessage(error) } };
  }
}

async function readSvgFile(text: string): Promise<ReadResult> {
  try {
    // The file reader imports the path parser, which would otherwise come a round trip later.
    const [{ readSvg }] = await Promise.all([import('../sim/svg/svg-file.js'), loadPathReader()]);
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
  private readonly pageLayout: PageLayout;
  private textFade?: TextFade;
  private fadeStrength = 0;
  private path: ReadResult = {};
  private file: ReadResult = {};
  /** What the present layout was made from. */
  private source?: Outline;
  private obstaclesKey = '';
  private hadProgress = false;
  private passedCount?: number;

  constructor(private readonly host: EffectHost<RibbonProtocol>) {
    const pageLayout = (this.pageLayout = new PageLayout(host));
    const inputs = {
      settings: host.settings,
      content: host.content,
      get view() {
        return host.view;
      },
      // On a thread, scrolling gives the tip's height, and not its distance along the path.
      get progress() {
        const { progress, settings } = host;
        const isHeight = progress !== null && settings.progress === 'scroll';
        return isHeight ? (pageLayout.thread?.fractionAt(progress) ?? progress) : progress;
      },
    };
    this.band = new BandModel(inputs, DEFAULT_OUTLINE);
    this.mesh = new BandMesh(host, this.band);
  }

  get activity(): Activity {
    if (this.band.isInteractive) return 'interactive';
    return this.band.isMoving || this.fadeStrength !== this.fadeTarget ? 'ambient' : 'idle';
  }

  get loopSeconds(): number | null {
    return this.host.settings.loop;
  }

  get errors(): InputError<RibbonProtocol>[] {
    const { viewBox } = this.host.settings;
    const errors = [this.path, this.file].flatMap(({ error }) => error ?? []);
    const reason = 'expected four numbers: left, top, and a width and a height above 0';
    return viewBox && !readViewBox(viewBox) ? [...errors, { input: 'viewBox', reason }] : errors;
  }

  /** A gliding band may cross the content on its way. */
  private get fadeTarget(): number {
    return Number(
      this.pageLayout.isOverlapping || (this.band.isGliding && this.pageLayout.touches(this.band)),
    );
  }

  configure(changed: Changes): void | Promise<void> {
    const loads = [...this.pageLayout.load(), ...this.mesh.load()];
    if (!pathReader && !builtInName(this.host.settings.path)) loads.push(loadPathReader());
    if (changed.has('content.svg')) loads.push(this.readFile());
    if (this.host.content.obstacles && !this.textFade) loads.push(this.loadTextFade());
    const update = (): void | Promise<void> => runInSlicesIfLong(this.update(changed));
    return loads.length ? Promise.all(loads).then(update) : update();
  }

  step(): void {
    this.band.step();
    const most = STEP_SECONDS / FADE_SECONDS;
    this.fadeStrength = MathUtils.clamp(
      this.fadeTarget,
      this.fadeStrength - most,
      this.fadeStrength + most,
    );
  }

  prepareFrame(frame: FrameInfo, moving: Extent): void {
    this.mesh.updateGeometry(frame.blend);
    this.mesh.addBoundsTo(moving, frame);
    this.reportPassed();
  }

  draw(frame: Frame): void {
    const { view, content } = this.host;
    this.mesh.draw(frame);
    if (this.fadeStrength && content.obstacles?.length)
      this.textFade?.draw(frame, view, content.obstacles, this.fadeStrength);
  }

  drawDebugOverlay(context: Context2D): void {
    drawDebugOverlay(context, this.band);
  }

  pointer(input: PointerInput): void {
    this.band.handlePointer(input);
  }

  reset(): void {
    this.band.reset();
    this.fadeStrength = this.fadeTarget;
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
    this.textFade?.dispose();
  }

  private *update(changed: Changes): Task {
    const { band, host } = this;
    const { settings, content } = host;
    if (changed.has('path')) this.path = yield* readPathSetting(settings.path);
    const source = this.file.outline ?? this.path.outline ?? DEFAULT_OUTLINE;
    const hasProgress = settings.progress !== null;
    const obstaclesKey = JSON.stringify(content.obstacles ?? []);
    const needsLayout =
      LAYOUT_INPUTS.some((name) => changed.has(name)) ||
      hasProgress !== this.hadProgress ||
      // The page may send the same obstacles again.
      (obstaclesKey !== this.obstaclesKey && !this.pageLayout.canStay(band));
    if (!needsLayout) {
      band.configure();
    } else {
      const viewBox = this.file.outline ? undefined : readViewBox(settings.viewBox);
      const framed = viewBox ? { ...source, viewBox, source: undefined } : source;
      const placed = yield* this.pageLayout.place(framed);
      yield;
      band.configure(placed, this.transitionTo(source, changed));
    }
    this.source = source;
    this.obstaclesKey = obstaclesKey;
    this.hadProgress = hasProgress;
    if (changed.has('content.anchors')) this.passedCount = undefined;
    if (!band.isGliding) this.fadeStrength = this.fadeTarget;
    this.mesh.configure(changed);
    if (!needsLayout || !this.pageLayout.thread) return;
    // A thread may be hundreds of screens long. Then its strip is built apart from its first frame.
    yield;
    this.mesh.updateGeometry(1);
    yield;
  }

  private transitionTo(source: Outline, changed: Changes): Transition {
    const { content, visible } = this.host;
    // A thread that glided would swim against its elements.
    if (!this.source || content.anchors) return 'none';
    if (source !== this.source) return 'morph';
    const hasMoved = changed.has('content.obstacles') || (changed.has('view') && content.obstacles);
    return hasMoved && visible ? 'glide' : 'none';
  }

  private reportPassed(): void {
    const { thread } = this.pageLayout;
    // Without `progress` there is no tip. Where nothing scrolls, the tip is at the end.
    if (!thread || this.host.settings.progress === null) return;
    const count = thread.countPassed(this.band.drawnLength / this.band.line.length);
    if (count !== this.passedCount) this.host.notify('passed', (this.passedCount = count));
  }

  private async loadTextFade(): Promise<void> {
    this.textFade = new (await import('./text-fade.js')).TextFade();
  }

  private async readFile(): Promise<void> {
    const { svg } = this.host.content;
    this.file = svg === undefined ? {} : await readSvgFile(svg);
  }
}

export function createEffect(host: EffectHost<RibbonProtocol>): Effect<RibbonProtocol> {
  return new RibbonEffect(host);
}
