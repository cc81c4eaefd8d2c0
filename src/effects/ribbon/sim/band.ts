import type { PointerInput } from '../../../bridge/protocol.js';
import { boxSize } from '../thickness.js';
import { Drape } from './drape.js';
import { stepAngle } from './flatten.js';
import { followTip } from './follow-tip.js';
import { Layout, WAVE_PER_BOX } from './layout.js';
import { Morph, type Bearing } from './morph.js';
import type { Outline } from './outline.js';
import { Phases } from './phases.js';
import type { Point, Polyline } from './polyline.js';
import { Strip } from './strip.js';
import { resolveStyle, type Style, type Surroundings } from './style.js';
import { Sway, type SwayShape } from './sway.js';
import { Trail } from './trail.js';

const RIPPLES_PER_SECOND = 0.11;
const WAVELENGTH_PER_BOX = 1.35;
const PUSH_RADIUS_PER_BOX = 0.2;

/** The band's shape over time: from an outline or the pointer to a triangle strip. */
export class Band {
  readonly strip = new Strip();
  readonly phases = new Phases();
  readonly layout: Layout;
  /** CSS px by which the view has moved the band, to follow its tip. */
  readonly pan: Point = { x: 0, y: 0 };
  style: Style;
  /** The centre line as it is drawn, and how much of it, in CSS px. */
  line: Polyline;
  drawnLength = 0;
  /** The style's numbers as they are drawn, which during a morph lie between two paths'. */
  bearing: Bearing;
  opacity = 1;
  private readonly trail = new Trail();
  private readonly morph: Morph;
  private readonly sway = new Sway();
  private readonly drape = new Drape();
  /** The progress that the strip was built for, unless it has to be built again anyway. */
  private builtProgress?: number | null;

  constructor(
    private readonly host: Surroundings,
    public outline: Outline,
  ) {
    this.layout = new Layout(host);
    this.morph = new Morph(this.layout.line);
    this.line = this.layout.line;
    this.style = resolveStyle(host, outline);
    this.bearing = this.restingBearing;
  }

  /** CSS px. */
  get thickness(): number {
    return this.bearing.thickness;
  }

  get isTrail(): boolean {
    return this.host.settings.mode === 'trail';
  }

  /** What the visitor has set going is still under way. */
  get isEngaged(): boolean {
    return this.trail.isAwake || !this.sway.isSettled;
  }

  get isMoving(): boolean {
    if (this.isTrail) return false;
    return this.morph.isRunning || (this.phases.isMoving && this.host.progress !== 0);
  }

  private get restingBearing(): Bearing {
    const { twist, wave, taper, fade } = this.style;
    const { thickness } = this.isTrail ? this.style : this.layout;
    const isAllLoops = !this.isTrail && this.layout.line.runs.every(({ closed }) => closed);
    return { twist, wave, taper, fade, thickness, looping: Number(isAllLoops) };
  }

  private get clothStep(): number {
    return this.style.isCloth ? this.layout.step : 0;
  }

  /** Applies the current settings and view. `outline` blends in if it is new. */
  configure(outline: Outline, isReshaped: boolean): void {
    const { settings, view } = this.host;
    const { layout, morph } = this;
    if (outline !== this.outline && settings.morph)
      morph.begin(settings.morph, this.restingBearing, this.clothStep);
    if (!settings.morph || view.reducedMotion) morph.finish();
    if (!this.isTrail || view.reducedMotion) this.trail.reset();
    if (this.isTrail || view.reducedMotion || !settings.push) this.sway.reset();
    const wasCropped = !!this.style.crop;
    this.style = resolveStyle(this.host, outline);
    this.trail.seconds = settings.trailLength;
    this.phases.seed(settings.seed);
    const { twist, strands, wave } = this.style;
    // The spin's cycle is two whole turns, so that the weave can move at half its pace.
    this.phases.rates.spin = twist || strands > 1 ? settings.spin / 4 : 0;
    this.phases.rates.ripple = wave ? RIPPLES_PER_SECOND : 0;
    if (isReshaped || outline !== this.outline || wasCropped !== !!this.style.crop) {
      layout.arrange(outline, this.style);
      morph.aim();
      this.builtProgress = undefined;
    }
    this.outline = outline;
  }

  point({ phase, x, y, touch }: PointerInput): void {
    const { settings, view } = this.host;
    if (view.reducedMotion || !(this.isTrail || settings.push)) return;
    const follower = this.isTrail ? this.trail : this.sway;
    // A cancelled touch goes on as a scrolling finger, which ends with `leave`.
    if (phase === 'leave' || (phase === 'up' && touch)) follower.leave();
    else if (phase !== 'cancel') follower.hover(x, y);
  }

  step(): void {
    this.phases.step();
    this.trail.step();
    this.morph.step();
    this.sway.step();
  }

  reset(): void {
    this.phases.reset();
    this.trail.reset();
    this.morph.finish();
    this.sway.reset();
  }

  /** Brings the strip up to date. Returns whether it has changed. */
  pose(blend: number): boolean {
    const { settings, view, progress } = this.host;
    const { layout, morph, trail, drape, pan, isTrail } = this;
    const isStill = !isTrail && !this.style.wave && !morph.isRunning && !this.sway.isPushed;
    if (isStill && this.builtProgress === progress) return false;
    this.builtProgress = isStill ? progress : undefined;

    const resting = isTrail ? trail.trace(blend) : morph.lineAt(blend, this.clothStep);
    this.opacity = isTrail ? trail.life : 1;
    this.bearing = isTrail ? this.restingBearing : morph.bearingAt(blend, this.restingBearing);
    if (isTrail || progress === null || this.style.crop) pan.x = pan.y = 0;
    else followTip(resting, progress, this.outline, layout, view, pan);

    const { thickness } = this;
    const { join } = settings;
    const { isCloth } = this.style;
    const stepRadians = isTrail ? stepAngle(thickness * view.pixelRatio, 0) : layout.stepRadians;
    const swayed = this.sway.bend(resting, this.swayShape(blend), pan, blend);
    const keepsCorners = join !== 'round';
    this.line = isCloth ? drape.lay(swayed, { thickness, stepRadians, keepsCorners }) : swayed;
    const isWhole = isTrail || progress === null || progress === 1;
    this.drawnLength = this.line.length * (isWhole ? 1 : progress);
    // A whole path keeps its dots, which have no length. A trail that has not moved is not one.
    const cut = isWhole && (this.line.length || !isTrail) ? Infinity : this.drawnLength;
    const shares = isCloth ? drape.shares : undefined;
    this.strip.build(this.line, { join, stepRadians, shares }, cut);
    return true;
  }

  private swayShape(blend: number): SwayShape {
    const size = boxSize(this.host.view);
    return {
      rippleHeight: this.bearing.wave * WAVE_PER_BOX * size,
      wavelength: WAVELENGTH_PER_BOX * size,
      rippleCycles: this.phases.at('ripple', blend),
      looping: this.bearing.looping,
      push: this.host.settings.push,
      pushRadius: Math.max(PUSH_RADIUS_PER_BOX * size, this.thickness),
    };
  }
}
