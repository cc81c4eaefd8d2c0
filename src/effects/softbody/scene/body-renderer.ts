import { Group, MathUtils, Vector4, type WebGLRenderer } from 'three';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import type { Extent } from '../../../geometry/extent.js';
import type { EffectHost, FrameInfo } from '../../../stage/effect.js';
import { render } from '../../../stage/shader-mesh.js';
import type { SoftbodyProtocol } from '../messages.js';
import type { Body } from '../sim/body.js';
import type { BodySet } from '../sim/body-spec.js';
import type { Point } from '../sim/polygon.js';
import type { World } from '../sim/world.js';
import type { DrawableBodySpec } from './body-factory.js';
import type { Appearance } from './appearance.js';
import jellyShader from './materials/jelly.glsl';
import { FloorShadows } from './floor-shadows.js';
import { BodyBatch, maxOutlineWidth, type BatchOptions } from './body-batch.js';

const { clamp } = MathUtils;

/** CSS px. Across a grid cell of this size, the deformation is nearly linear. */
const CELL_SIZE = 10;
/** Without a GPU, triangles cost more than pixels, so many bodies get coarser cells. */
const MAX_CELLS = 2000;
const LETTER_SHADOW_EMS = 0.11;

/** Draws a world's bodies and shadows, with one batch for each appearance. */
export class BodyRenderer {
  private readonly uniforms = {
    /** Scale and offset from CSS px to clip space. */
    toClip: { value: new Vector4() },
    gloss: { value: 0 },
    outlineColor: { value: new Vector4() },
  };
  private readonly shadows = new FloorShadows({ toClip: this.uniforms.toClip });
  private readonly group = new Group();
  private colors = new Map<Body, readonly number[]>();
  private hasGlossyLetters = false;
  private batches = new Map<Appearance, BodyBatch>();

  constructor(
    private readonly host: EffectHost<SoftbodyProtocol>,
    private readonly world: World,
  ) {}

  get hasFaces(): boolean {
    for (const { options } of this.batches.values()) if (options.hasFace) return true;
    return false;
  }

  /** Apart from placeholders, `specs` are in the order of the world's bodies. */
  async setBodies({ specs, isText }: BodySet<DrawableBodySpec>): Promise<void> {
    const drawn = specs.filter(({ isPlaceholder }) => !isPlaceholder);
    const { settings } = this.host;
    const { bodies } = this.world;
    const [{ appearance: first }] = [...drawn, ...specs];
    const { material, anchored, gloss } = settings;
    const hasMaterial = material !== 'jelly' || this.host.content.isSet?.material;
    const staysExact = anchored && !isText && !!first.crop && !hasMaterial;
    this.uniforms.gloss.value = gloss === 'auto' ? Number(!staysExact) : gloss;
    this.hasGlossyLetters = isText && this.uniforms.gloss.value > 0;
    const materialShader =
      material === 'jelly'
        ? jellyShader
        : (await import('./materials/index.js')).materialShaders[material];
    this.colors = new Map(
      drawn.map(({ appearance }, i) => [
        bodies[i],
        appearance.meanColor ?? settings.colors[i % settings.colors.length],
      ]),
    );
    this.uniforms.outlineColor.value.fromArray(settings.outlineColor);

    const before = this.batches;
    this.batches = new Map();
    this.group.clear().add(this.shadows.mesh);
    for (const { appearance, spline } of drawn) {
      if (this.batches.has(appearance)) continue;
      const bodyIndices = [...drawn.keys()].filter((i) => drawn[i].appearance === appearance);
      const { size } = bodies[bodyIndices[0]];
      const outline = Math.min(
        settings.outline / size,
        appearance.isCutOut ? maxOutlineWidth(appearance) : 0.5,
      );
      const shadowReach = this.dropShadowReach(appearance, size, isText);
      const options = this.batchOptions(
        appearance,
        bodyIndices.length,
        size,
        outline,
        shadowReach,
        isText,
        materialShader,
      );
      let batch = before.get(appearance);
      const fits =
        batch?.spline === spline && JSON.stringify(batch.options) === JSON.stringify(options);
      if (batch && fits) before.delete(appearance);
      else batch = new BodyBatch(appearance, spline, options, this.uniforms);
      batch.outlineWidth.value = outline;
      batch.shadowReach.value = shadowReach;
      batch.bodies = bodyIndices.map((i) => bodies[i]);
      for (const [copy, body] of batch.bodies.entries())
        batch.setColor(copy, this.colors.get(body) ?? []);
      batch.mesh.renderOrder = this.batches.size;
      this.batches.set(appearance, batch);
      this.group.add(batch.mesh);
      await yieldIfNeeded();
    }
    for (const batch of before.values()) batch.dispose();
  }

  update({ blend, quality }: FrameInfo, moving: Extent, gazeTarget?: Point): void {
    const { view, settings } = this.host;
    const [across, down] = [2 / (view.width + 2 * view.bleed), 2 / (view.height + 2 * view.bleed)];
    this.uniforms.toClip.value.set(across, -down, across * view.bleed - 1, 1 - down * view.bleed);
    // Where letters cast a shadow on the page, theirs on the floor is faint.
    const autoShadow = settings.anchored
      ? 0
      : this.hasGlossyLetters && quality === 'high'
        ? 0.1
        : 0.6;
    const shadow = settings.shadow === 'auto' ? autoShadow : settings.shadow;
    // Light that has come through a clear body colours its shadow.
    const isClear = settings.material === 'jelly' || settings.material === 'glass';
    const colors = isClear && this.uniforms.gloss.value ? this.colors : undefined;
    this.shadows.update(this.world, shadow, view.height, moving, colors);
    for (const batch of this.batches.values()) {
      batch.update(blend, moving, gazeTarget);
      batch.updateLight(quality === 'high' ? this.colors : undefined);
    }
  }

  draw(renderer: WebGLRenderer): void {
    render(renderer, this.group);
  }

  dispose(): void {
    this.shadows.dispose();
    for (const batch of this.batches.values()) batch.dispose();
  }

  /** How far the shadow that a logo or a letter casts on the page reaches, as a fraction of its size. */
  private dropShadowReach(appearance: Appearance, size: number, isText: boolean): number {
    const { anchored, shadow } = this.host.settings;
    if (!this.uniforms.gloss.value || shadow !== 'auto' || !appearance.isCutOut) return 0;
    if (isText) return (LETTER_SHADOW_EMS * this.world.physics.scale) / size;
    return anchored ? maxOutlineWidth(appearance) : 0;
  }

  /** The values are quantized, so that a resize seldom needs a new batch. */
  private batchOptions(
    appearance: Appearance,
    copies: number,
    size: number,
    outline: number,
    shadowReach: number,
    isText: boolean,
    materialShader: string,
  ): BatchOptions {
    const affordable = Math.sqrt(MAX_CELLS / this.world.bodies.length);
    const wanted = Math.max(8, 2 * Math.ceil(size / CELL_SIZE / 2));
    const { face, material } = this.host.settings;
    const hasGloss = this.uniforms.gloss.value > 0;
    const overhang = Math.max(outline, isText ? 0 : shadowReach);
    const margin = 1 / size + (appearance.isCutOut ? overhang : 0);
    return {
      copies,
      cells: clamp(Math.min(wanted, 2 * Math.round(affordable / 2)), 4, 40),
      margin: 2 ** Math.ceil(Math.log2(Math.max(margin, 0.01))),
      // Without a GPU, the shadows of letters cost too much.
      halo: isText ? Math.ceil(16 * shadowReach) / 16 : 0,
      hasFace: face && !appearance.crop,
      hasGloss,
      hasDropShadow: shadowReach > 0,
      isColorless: appearance.isMonochrome && material !== 'jelly' && material !== 'clay',
      materialShader,
      hasOutline: outline > 0,
    };
  }
}
