import type { PointerInput } from '../../../bridge/protocol.js';
import { BendNarrower } from './bend-narrower.js';
import { extendEnds } from './extend-ends.js';
import { maxStepAngle } from './flatten.js';
import { panToTip } from './pan-to-tip.js';
import { PathLayout, WAVE_PER_BOX } from './path-layout.js';
import { PathMorph, type MorphableStyle } from './path-morph.js';
import type { Outline } from './path/outline.js';
import { AnimationPhases } from './animation-phases.js';
import { Polyline, type Point } from './polyline.js';
import { TriangleStrip } from './triangle-strip.js';
import { resolveStyle, type PlacedOutline, type Style, type RibbonInputs } from './style.js';
import { LineDeformer, pushRadius, type Deformation } from './line-deformer.js';
import { PointerTrail } from './pointer-trail.js';

const WAVES_PER_SECOND = 0.11;
const WAVELENGTH_PER_BOX = 1.35;
const GLIDE_SECONDS = 0.9;

/** How the band gets to a new layout: by the `morph` attribute, by a short glide, or at once. */
export type Transition = 'morph' | 'glide' | 'none';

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
  /** The `blend` that it was built for, until the next step. Each tile of a frame asks for it. */
  private builtBlend?: number;
  private wasStill = false;
  private transition: Transition = 'none';
  private readonly extendedLine = new Polyline();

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

  get isGliding(): boolean {
    return this.transition === 'glide' && this.morph.isRunning;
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
    const { twist, wave, taper, fade, size, flare, gradientSpan } = this.style;
    const { thickness } = this.isTrail ? this.style : this.layout;
    const isAllLoops = !this.isTrail && this.layout.line.subpaths.every(({ closed }) => closed);
    return {
      twist,
      wave,
      taper,
      fade,
      size,
      flare,
      gradientSpan,
      thickness,
      loopBlend: Number(isAllLoops),
    };
  }

  private get clothStep(): number {
    return this.style.isCloth ? this.layout.step : 0;
  }

  /** Applies the current settings and view. Without `placed`, the layout stays as it is. */
  configure(placed?: PlacedOutline, transition: Transition = 'none'): void {
    const { settings, view } = this.host;
    const { layout, morph } = this;
    const seconds = { morph: settings.morph, glide: GLIDE_SECONDS, none: 0 }[transition];
    if (placed && seconds) {
      morph.begin(seconds, this.targetStyle, this.clothStep);
      this.transition = transition;
    }
    const mayGoOn =
      this.transition === 'glide' ? !settings.paused && settings.speed : settings.morph;
    if (!mayGoOn || view.reducedMotion) morph.finish();
    if (!this.isTrail || view.reducedMotion) this.trail.reset();
    if (this.isTrail || view.reducedMotion || !settings.push) this.deformer.reset();
    this.style = placed?.style ?? this.style;
    this.builtBlend = undefined;
    this.trail.seconds = settings.trailLength;
    this.phases.loopSeconds = settings.loop;
    this.phases.seed(settings.seed);
    const { twist, strands, wave } = this.style;
    // One cycle of the spin phase is two whole turns, so that the weave can move at half its
    // speed.
    this.phases.rates.spin = twist || strands > 1 ? settings.spin / 4 : 0;
    this.phases.rates.wave = wave ? WAVES_PER_SECOND : 0;
    if (!placed) return;
    layout.update((this.outline = placed.outline), this.style);
    morph.pairSubpaths();
    this.builtProgress = undefined;
  }

  handlePointer({ phase, x, y, touch }: PointerInput): void {
    const { settings, view } = this.host;
    if (view.reducedMotion || !(this.isTrail || settings.push)) return;
    this.builtBlend = undefined;
    const pointerTarget = this.isTrail ? this.trail : this.deformer;
    // A cancelled touch goes on as a scrolling finger, which ends with `leave`.
    if (phase === 'leave' || (phase === 'up' && touch)) pointerTarget.leave();
    else if (phase !== 'cancel') pointerTarget.moveTo(x, y);
  }

  step(): void {
    this.builtBlend = undefined;
    this.phases.step();
    this.trail.step();
    this.morph.step();
    this.deformer.step();
  }

  reset(): void {
    this.builtBlend = undefined;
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
    const isCurrent = isStill ? this.wasStill : this.builtBlend === blend;
    if (isCurrent && this.builtProgress === progress) return false;
    this.builtProgress = progress;
    this.builtBlend = blend;
    this.wasStill = isStill;

    let baseLine = isTrail ? trail.lineAt(blend) : morph.lineAt(blend, this.clothStep);
    this.opacity = isTrail ? trail.opacity : 1;
    this.currentStyle = isTrail ? this.targetStyle : morph.styleAt(blend, this.targetStyle);
    // On the way from one edge of the box to another, an end would cut across the corner.
    if (this.isGliding && !this.style.hasEnds)
      baseLine = extendEnds(baseLine, view, 0.7 * this.thickness, this.extendedLine);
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
    const { size } = this.currentStyle;
    return {
      waveAmplitude: this.currentStyle.wave * WAVE_PER_BOX * size,
      wavelength: WAVELENGTH_PER_BOX * size,
      wavePhase: this.phases.at('wave', blend),
      loopBlend: this.currentStyle.loopBlend,
      push: this.host.settings.push * this.style.pushScale,
      pushRadius: pushRadius(this.currentStyle),
    };
  }
}
