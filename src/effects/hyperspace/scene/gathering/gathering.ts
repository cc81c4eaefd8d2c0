import { MathUtils, Matrix3, type IUniform } from 'three';
import { Extent } from '../../../../geometry/extent.js';
import { isCompilePass } from '../../../../stage/compile-pass.js';
import type { EffectHost, Frame, InputError } from '../../../../stage/effect.js';
import { GALAXY, type HyperspaceProtocol } from '../../messages.js';
import { STEP_SECONDS, type FlightPose } from '../../sim/flight.js';
import { PointerWake } from '../../sim/gathering/pointer-wake.js';
import { GLOW_REACH } from '../../sim/gathering/shape-glow.js';
import { IncrementalRedraw } from '../incremental-redraw.js';
import { RestingShapes } from './resting-shapes.js';
import { ShapeLibrary, type ShapeRequest } from './shape-library.js';
import { ShapeRenderer, WAKE_RADIUS, type Flow, type PlacedShape } from './shape-renderer.js';

const { clamp, lerp } = MathUtils;

const GATHER_SECONDS = 2.6;
const RELEASE_SECONDS = 1.4;
/** The share of `progress` between two shapes for which each of them holds still. */
const HOLD_FRACTION = 0.1;
/** What a device without a GPU can draw at full rate. It applies to `stars="auto"`. */
const MAX_LOW_QUALITY_STARS = 6000;
/** The fractions of the box's width and height that `src` may take. */
const IMAGE_WIDTH = 0.72;
const IMAGE_HEIGHT = 0.56;
/** The galaxy is seen at an angle, and lies along the box's diagonal. */
const GALAXY_FORESHORTENING = 0.52;
const GALAXY_SIZE_PER_DIAGONAL = 0.95;
/** CSS px. */
const MAX_STAR_RADIUS = 4;
const GLOW_STRENGTH = 10;
/** How much of the nebula fades as a shape forms, so that the shape stands out. */
const NEBULA_DIMMING = 0.4;
/** At low quality the galaxy replaces the nebula this early, because both are costly and fill the box. */
const LOW_QUALITY_NEBULA_END = 0.6;
/** How far the forming may have gone on since a strip of the galaxy's bloom was drawn. */
const MAX_STRIP_LAG = 0.02;

interface Target extends ShapeRequest {
  placement: Matrix3;
}

function rectPlacement(x: number, y: number, width: number, height: number): Matrix3 {
  return new Matrix3(width, 0, x + width / 2, 0, height, y + height / 2, 0, 0, 1);
}

/** The box around a shape's stars and their bloom, in CSS px, with `margin` to spare. */
function boundsOf({ placement, textures }: PlacedShape, margin: number): Extent {
  const { left, top, right, bottom } = textures.shape.extent;
  const [ax, ay, , bx, by, , x, y] = placement.elements;
  const reach = margin + GLOW_REACH * Math.max(Math.hypot(ax, ay), Math.hypot(bx, by));
  const bounds = new Extent();
  for (const across of [left, right])
    for (const down of [top, bottom])
      bounds.addPoint(x + ax * across + bx * down, y + ay * across + by * down, reach);
  return bounds;
}

/** `position` is 0 for the free field, and k for the k-th shape. */
function flowAt(shapes: PlacedShape[], position: number): Flow {
  const index = Math.max(0, Math.ceil(position - HOLD_FRACTION) - 1);
  const start = index && index + HOLD_FRACTION;
  const blend = Math.min(1, (position - start) / (index + 1 - HOLD_FRACTION - start));
  return { from: index && blend < 1 ? shapes[index - 1] : undefined, to: shapes[index], blend };
}

/** The stars that form shapes: what they form, where, and how far they have come. */
export class Gathering {
  private readonly library = new ShapeLibrary();
  private readonly renderer: ShapeRenderer;
  private readonly restingShapes: RestingShapes;
  private readonly galaxyGlow = new IncrementalRedraw();
  private wake = new PointerWake();
  private targets: Target[] = [];
  /** From 0 to 1, after and before the last step, while `progress` does not drive it. */
  private amount = 0;
  private previousAmount = 0;
  private drawnPosition = 0;

  constructor(
    private readonly host: EffectHost<HyperspaceProtocol>,
    sharedUniforms: Record<string, IUniform>,
  ) {
    this.renderer = new ShapeRenderer(sharedUniforms);
    this.restingShapes = new RestingShapes(sharedUniforms);
  }

  get hasShapes(): boolean {
    return this.targets.some(({ source }) => this.library.get(source));
  }

  private get isGalaxy(): boolean {
    return this.targets[0]?.source === GALAXY;
  }

  /** The most stars that show at one time. */
  get starCount(): number {
    const counts = this.shapes.map(({ textures }) => textures.shape.count);
    return this.isSequence ? Math.max(0, ...counts) : counts.reduce((sum, count) => sum + count, 0);
  }

  get errors(): InputError<HyperspaceProtocol>[] {
    const { image } = this.host.content;
    const isBlank = image && this.targets[0]?.source === image && !this.hasShapes;
    return isBlank ? [{ input: 'content.image', reason: 'there is nothing visible in it' }] : [];
  }

  private get isSequence(): boolean {
    return this.host.settings.progress !== null;
  }

  private get shapes(): PlacedShape[] {
    return this.targets.flatMap(({ source, placement }) => {
      const textures = this.library.get(source);
      return textures ? { textures, placement } : [];
    });
  }

  configure(): Promise<void> | undefined {
    const { stars, density } = this.host.settings;
    this.targets = this.findTargets();
    if (!this.targets.length) this.reset();
    return this.library.update(this.targets, { stars, density, isShared: !this.isSequence });
  }

  /** `pointer` is in CSS px. */
  step(isWanted: boolean, pointer?: readonly number[]): void {
    if (!this.hasShapes) return;
    // A slow preset must not keep the visitor waiting for a headline.
    const seconds = STEP_SECONDS / Math.min(1, this.host.settings.speed);
    this.previousAmount = this.amount;
    this.amount = clamp(
      this.amount + seconds / (isWanted ? GATHER_SECONDS : -RELEASE_SECONDS),
      0,
      1,
    );
    this.wake.step(seconds, pointer && this.isNearShape(pointer) ? pointer : undefined);
  }

  /** 0 is the free field, and k the k-th shape of a sequence. */
  positionAt(blend: number): number {
    const { progress, view, settings } = this.host;
    if (!this.hasShapes) return 0;
    if (progress !== null) return progress * this.shapes.length;
    return view.reducedMotion || settings.speed === 0
      ? 1
      : lerp(this.previousAmount, this.amount, blend);
  }

  /** How much of the nebula shows when the shapes are `formed` this far, from 0 to 1. */
  nebulaOpacity({ quality }: Frame, formed: number): number {
    if (!this.isGalaxy) return 1 - NEBULA_DIMMING * formed;
    return Math.max(0, 1 - formed / (quality === 'low' ? LOW_QUALITY_NEBULA_END : 1));
  }

  draw(frame: Frame, pose: FlightPose, warp: number): void {
    const { settings } = this.host;
    const { shapes, starCount, isGalaxy } = this;
    const position = this.positionAt(frame.blend);
    const isThinned =
      frame.quality === 'low' && (settings.stars === 'auto' || settings.stars === 0);
    if (isGalaxy) this.placeGalaxy(this.targets[0], pose.phases.galaxyRadians);
    const conditions = {
      detail: isThinned ? Math.min(1, MAX_LOW_QUALITY_STARS / starCount) : 1,
      totalStars: starCount,
      shimmerPhase: pose.phases.shimmer,
      warp,
      opacity: 1 - pose.jump.coverage,
      glowStrength: GLOW_STRENGTH * settings.glow * (isGalaxy ? 11 : 1),
      wake: this.wake,
    };
    const flows = this.isSequence
      ? [flowAt(shapes, position)]
      : shapes.map((to): Flow => ({ to, blend: position }));
    const drawGlow = (): void =>
      flows.forEach((flow) => this.renderer.drawGlow(frame, flow, conditions));
    const drawStars = (): void =>
      flows.forEach((flow) => this.renderer.drawStars(frame, flow, conditions));
    if (isGalaxy) {
      // In front, the bloom melts the crowded stars into one light. Behind, it can be cached: it
      // fills the box and turns slowly. The cached picture hides what lies under it.
      const isAlone = warp === 0 && this.nebulaOpacity(frame, position) === 0;
      const change = Math.abs(position - this.drawnPosition);
      this.drawnPosition = position;
      if (frame.quality === 'low')
        this.galaxyGlow.draw(frame, isAlone ? change / MAX_STRIP_LAG : 1, drawGlow);
      drawStars();
      if (frame.quality === 'high') drawGlow();
      return;
    }
    const drawBoth = (): void => {
      drawGlow();
      drawStars();
    };
    if (frame.isFullRedraw) this.restingShapes.invalidate();
    const isFormed = flows.every(({ blend }) => blend === 1) && warp === 0;
    // A picture that changes in every frame is not worth storing.
    const isResting = isFormed && !this.wake.isActive && !frame.isFullRedraw;
    if (frame.quality === 'high' || !(isResting || isCompilePass())) return drawBoth();
    const area = new Extent();
    for (const { to } of flows) area.add(boundsOf(to, MAX_STAR_RADIUS));
    this.restingShapes.draw(frame, flows[0].to.textures, area, pose.phases.shimmer, drawBoth);
  }

  reset(): void {
    this.amount = this.previousAmount = 0;
    this.wake = new PointerWake();
  }

  dispose(): void {
    this.library.dispose();
    this.renderer.dispose();
    this.galaxyGlow.dispose();
    this.restingShapes.dispose();
  }

  private isNearShape([x, y]: readonly number[]): boolean {
    const point = { left: x, top: y, right: x, bottom: y };
    return this.shapes.some((shape) => boundsOf(shape, WAKE_RADIUS).touches(point));
  }

  /** The elements if any match, else `src`, else the galaxy if it is asked for. */
  private findTargets(): Target[] {
    const { content, settings, view } = this.host;
    const elements = (content.shapes ?? []).flatMap((source): Target | [] => {
      const box = content.boxes?.get(source.elementId);
      if (!box) return [];
      const { rect, boxWidth, boxHeight } = source;
      // A transform may have scaled the element. One that only holds its content has no size.
      const scaleX = boxWidth ? (box.right - box.left) / boxWidth : 1;
      const scaleY = boxHeight ? (box.bottom - box.top) / boxHeight : 1;
      const placement = rectPlacement(
        box.left + rect.x * scaleX,
        box.top + rect.y * scaleY,
        rect.width * scaleX,
        rect.height * scaleY,
      );
      return { source, width: rect.width, placement };
    });
    if (elements.length) return elements;
    const { image } = content;
    if (image) {
      const ratio = image.bitmap.width / image.bitmap.height;
      const width = Math.min(IMAGE_WIDTH * view.width, IMAGE_HEIGHT * view.height * ratio);
      const placement = rectPlacement(
        (view.width - width) / 2,
        (view.height - width / ratio) / 2,
        width,
        width / ratio,
      );
      return [{ source: image, width, placement }];
    }
    const width = GALAXY_SIZE_PER_DIAGONAL * Math.hypot(view.width, view.height);
    return settings.gather === GALAXY ? [{ source: GALAXY, width, placement: new Matrix3() }] : [];
  }

  private placeGalaxy({ placement, width }: Target, radians: number): void {
    const { view } = this.host;
    const step = new Matrix3();
    placement
      .makeTranslation(view.width / 2, view.height / 2)
      .multiply(step.makeRotation(-0.7 * Math.atan2(view.height, view.width)))
      .multiply(step.makeScale(width, width * GALAXY_FORESHORTENING))
      .multiply(step.makeRotation(radians));
  }
}
