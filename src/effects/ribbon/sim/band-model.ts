import type { PointerInput } from '../../../bridge/protocol.js';
import { boxSize } from '../thickness.js';
import { BendNarrower } from './bend-narrower.js';
import { maxStepAngle } from './flatten.js';
import { panToTip } from './pan-to-tip.js';
import { PathLayout, WAVE_PER_BOX } from './path-layout.js';
import { PathMorph, type MorphableStyle } from './path-morph.js';
import type { Outline } from './path/outline.js';
import { AnimationPhases } from './animation-phases.js';
import type { Point, Polyline } from './polyline.js';
import { TriangleStrip } from './triangle-strip.js';
import { resolveStyle, type Style, type RibbonInputs } from './style.js';
import { LineDeformer, type Deformation } from './line-deformer.js';
import { PointerTrail } from './pointer-trail.js';

const WAVES_PER_SECOND = 0.11;
const WAVELENGTH_PER_BOX = 1.35;
const PUSH_RADIUS_PER_BOX = 0.2;

/** The band's state over time. It turns an outline, or the pointer's trail, into a triangle strip. */
export class BandModel {
  readonly strip = new TriangleStrip();
  readonly phases = new AnimationPhases();
  readonly layout: PathLayout;
  /** CSS px by which the view has moved the band, to follow its tip. */
  readonly pan: Point = { x: 0, y: 0 };
  style: Style;
  /** The centre line as it is drawn, and how much of it, in CSS px. */
  line: Polyline;
  drawnLength = 0;
  /** The style as it is drawn. During a morph it is interpolated between the two paths' styles. */
  currentStyle: MorphableStyle;
  opacity = 1;
  private readonly trail = new PointerTrail();
  private readonly morph: PathMorph;
  private readonly deformer = new LineDeformer();
  private readonly bendNarrower = new BendNarrower();
  /** The `progress` that the strip was built for; `undefined` if it must be rebuilt. */
  private builtProgress?: number | null;

  constructor(
    private readonly host: RibbonInputs,
    public outline: Outline,
  ) {
    this.layout = new PathLayout(host);
    this.morph = new PathMorph(this.layout.line);
    this.line = this.layout.line;
    this.style = resolveStyle(host, outline);
    this.currentStyle = this.targetStyle;
  }

  /** CSS px. */
  get thickness(): number {
    return this.currentStyle.thickness;
  }

  get isTrail(): boolean {
    return this.host.settings.mode === 'trail';
  }

  /** Whether a motion that the pointer started is still running. */
  get isInteractive(): boolean {
    return this.trail.isActive || !this.deformer.isSettled;
  }

  get isMoving(): boolean {
    if (this.isTrail) return false;
    return this.morph.isRunning || (this.phases.isMoving && this.host.progress !== 0);
  }

  private get targetStyle(): MorphableStyle {
    const { twist, wave, taper, fade } = this.style;
    const { thickness } = this.isTrail ? this.style : this.layout;
    const isAllLoops = !this.isTrail && this.layout.line.subpaths.every(({ closed }) => closed);
    return { twist, wave, taper, fade, thickness, loopBlend: Number(isAllLoops) };
  }

  private get clothStep(): number {
    return this.style.isCloth ? this.layout.step : 0;
  }

  /** Applies the current settings and view. `outline` blends in if it is new. */
  configure(outline: Outline, needsLayout: boolean): void {
    const { settings, view } = this.host;
    const { layout, morph } = this;
    if (outline !== this.outline && settings.morph)
      morph.begin(settings.morph, this.targetStyle, this.clothStep);
    if (!settings.morph || view.reducedMotion) morph.finish();
    if (!this.isTrail || view.reducedMotion) this.trail.reset();
    if (this.isTrail || view.reducedMotion || !settings.push) this.deformer.reset();
    const wasCropped = !!this.style.crop;
    this.style = resolveStyle(this.host, outline);
    this.trail.seconds = settings.trailLength;
    this.phases.seed(settings.seed);
    const { twist, strands, wave } = this.style;
    // One cycle of the spin phase is two whole turns, so that the weave can move at half its
    // speed.
    this.phases.rates.spin = twist || strands > 1 ? settings.spin / 4 : 0;
    this.phases.rates.wave = wave ? WAVES_PER_SECOND : 0;
    if (needsLayout || outline !== this.outline || wasCropped !== !!this.style.crop) {
      layout.update(outline, this.style);
      morph.pairSubpaths();
      this.builtProgress = undefined;
    }
    this.outline = outline;
  }

  handlePointer({ phase, x, y, touch }: PointerInput): void {
    const { settings, view } = this.host;
    if (view.reducedMotion || !(this.isTrail || settings.push)) return;
    const pointerTarget = this.isTrail ? this.trail : this.deformer;
    // A cancelled touch goes on as a scrolling finger, which ends with `leave`.
    if (phase === 'leave' || (phase === 'up' && touch)) pointerTarget.leave();
    else if (phase !== 'cancel') pointerTarget.moveTo(x, y);
  }

  step(): void {
    this.phases.step();
    this.trail.step();
    this.morph.step();
    this.deformer.step();
  }

  reset(): void {
    this.phases.reset();
    this.trail.reset();
    this.morph.finish();
    this.deformer.reset();
  }

  /** Brings the strip up to date. Returns whether it has changed. */
  updateGeometry(blend: number): boolean {
    const { settings, view, progress } = this.host;
    const { layout, morph, trail, bendNarrower, pan, isTrail } = this;
    const isStill = !isTrail && !this.style.wave && !morph.isRunning && !this.deformer.isPushed;
    if (isStill && this.builtProgress === progress) return false;
    this.builtProgress = isStill ? progress : undefined;

    const baseLine = isTrail ? trail.lineAt(blend) : morph.lineAt(blend, this.clothStep);
    this.opacity = isTrail ? trail.opacity : 1;
    this.currentStyle = isTrail ? this.targetStyle : morph.styleAt(blend, this.targetStyle);
    if (isTrail || progress === null || this.style.crop) pan.x = pan.y = 0;
    else panToTip(baseLine, progress, this.outline, layout, view, pan);

    const { thickness } = this;
    const { join } = settings;
    const { isCloth } = this.style;
    const stepRadians = isTrail ? maxStepAngle(thickness * view.pixelRatio, 0) : layout.stepRadians;
    const deformed = this.deformer.apply(baseLine, this.deformationAt(blend), pan, blend);
    const keepsCorners = join !== 'round';
    this.line = isCloth
      ? bendNarrower.apply(deformed, { thickness, stepRadians, keepsCorners })
      : deformed;
    const isWhole = isTrail || progress === null || progress === 1;
    this.drawnLength = this.line.length * (isWhole ? 1 : progress);
    // A complete path keeps its zero-length subpaths, as dots. A trail that has not moved draws no
    // dot.
    const stripLength = isWhole && (this.line.length || !isTrail) ? Infinity : this.drawnLength;
    const widthScales = isCloth ? bendNarrower.widthScales : undefined;
    this.strip.build(this.line, { join, stepRadians, widthScales }, stripLength);
    return true;
  }

  private deformationAt(blend: number): Deformation {
    const size = boxSize(this.host.view);
    return {
      waveAmplitude: this.currentStyle.wave * WAVE_PER_BOX * size,
      wavelength: WAVELENGTH_PER_BOX * size,
      wavePhase: this.phases.at('wave', blend),
      loopBlend: this.currentStyle.loopBlend,
      push: this.host.settings.push,
      pushRadius: Math.max(PUSH_RADIUS_PER_BOX * size, this.thickness),
    };
  }
}
