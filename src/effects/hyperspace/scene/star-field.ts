import { MathUtils, type Texture } from 'three';
import { scramble } from '../../../geometry/random.js';
import type { EffectHost, Frame } from '../../../stage/effect.js';
import { createTexture } from '../../../stage/texture.js';
import {
  AUTO_SPRITE_SIZE,
  MAX_SPRITES,
  type SpriteSheet,
  SPRITE_FILL,
  type HyperspaceProtocol,
} from '../messages.js';
import type { FlightPose } from '../sim/flight.js';
import { BrightStars } from './bright-stars.js';
import { autoStarCount } from '../sim/star-count.js';
import { StarBatches } from '../sim/star-batches.js';
import placementShader from './star-placement.glsl';
import { AttributelessMesh } from './attributeless-mesh.js';
import type { ViewUniforms } from './view-uniforms.js';
import spriteFragmentShader from './sprites.frag.glsl';
import spriteVertexShader from './sprites.vert.glsl';
import starFragmentShader from './stars.frag.glsl';
import streakShader from './streak.glsl';
import starVertexShader from './stars.vert.glsl';

const { lerp, smoothstep } = MathUtils;

/** CSS px at mid distance. */
const AUTO_STAR_SIZE = 1.5;
/** At warp a streak's head travels 3.3 times as far as the tail. */
const WARP_LAG = 1 - 1 / 3.3;
/** In a jump the tail falls back past the star's spawn point, towards the vanishing point. */
const JUMP_LAG = 1.3;
/** Motion blur: the further depth by which a tail lags. */
const CRUISE_EXPOSURE = 0.009;
const REVERSE_EXPOSURE = 0.2;
const JUMP_EXPOSURE = 1.1;
/** In a crowded field, long faint streaks only grey the picture, and cost as much as bright ones. */
const MAX_CULLED_FRACTION = 0.8;
const SPARSE_FRACTION = 0.45;
const SPARSE_STARS = 400;
const CROWDED_STARS = 1800;
/** A fraction of the box's shorter side. A sprite that spawns at the vanishing point would fill the view. */
const SPRITE_MIN_RADIUS = 0.14;

/** How far a streak's halo or a sprite extends from the star's position, in star widths. */
const STREAK_MARGIN = 8;
const SPRITE_MARGIN = 0.5;

/** Draws the stars, as streaks or as sprites. */
export class StarField {
  /** A shape takes the stars, and only a sparse field flies on behind it. */
  isSparse = false;
  private readonly batches = new StarBatches();
  private readonly uniforms = {
    batchSeeds: { value: new Uint32Array(this.batches.starts.length) },
    spawnedFraction: { value: 0 },
    batchStarts: { value: this.batches.starts },
    spacing: { value: 1 },
    minRadius: { value: 0 },
    starPixels: { value: 1 },

    opacity: { value: 1 },

    tailLag: { value: 0 },
    exposure: { value: 0 },
    heading: { value: 1 },
    warp: { value: 0 },
    culledFraction: { value: 0 },
    columns: { value: 1 },
    spriteCount: { value: 1 },
    isMask: { value: new Float32Array(MAX_SPRITES) },
    sheet: { value: null as Texture | null },
  };
  private readonly streaks: AttributelessMesh;
  private readonly sprites: AttributelessMesh;
  private readonly brightStars: BrightStars;

  constructor(
    private readonly host: EffectHost<HyperspaceProtocol>,
    private readonly viewUniforms: ViewUniforms,
  ) {
    const uniforms = { ...viewUniforms.uniforms, ...this.uniforms };
    this.brightStars = new BrightStars(host, viewUniforms);
    this.streaks = new AttributelessMesh(
      placementShader + streakShader + starVertexShader,
      starFragmentShader,
      uniforms,
    );
    this.sprites = new AttributelessMesh(
      placementShader + spriteVertexShader,
      spriteFragmentShader,
      uniforms,
    );
  }

  /** With `stars="0"`, the count during a jump. */
  get count(): number {
    const { settings, view } = this.host;
    const given = settings.stars === 'auto' ? 0 : settings.stars;
    const auto = autoStarCount(view.width * view.height, settings.density, !!this.sheet);
    return this.isSparse
      ? Math.min(given || auto, Math.ceil(auto * SPARSE_FRACTION))
      : given || auto;
  }

  private get sheet(): SpriteSheet | undefined {
    return this.host.content.texture ?? this.host.content.glyphs;
  }

  updateSpriteSheet(): void {
    const { uniforms, sheet } = this;
    uniforms.sheet.value?.dispose();
    uniforms.sheet.value = sheet ? createTexture(sheet.bitmap) : null;
    if (!sheet) return;
    uniforms.columns.value = sheet.columns;
    uniforms.spriteCount.value = sheet.isMask.length;
    uniforms.isMask.value.set(sheet.isMask.map(Number));
  }

  draw(frame: Frame, pose: FlightPose, opacity: number): void {
    const { uniforms } = this;
    const { renderer, pixelRatio, widthPixels, heightPixels } = frame;
    const { starSize, streak } = this.host.settings;
    const warp = Math.max(pose.warp, pose.jump.stretch);

    this.stretch(pose, warp);

    const hasSprites = uniforms.sheet.value !== null;
    uniforms.minRadius.value = hasSprites
      ? SPRITE_MIN_RADIUS * Math.min(widthPixels, heightPixels)
      : 0;
    // Sprites keep their shape at warp, and trail a plain star's streak.
    if (!hasSprites || warp * streak > 0) {
      const size = hasSprites || starSize === 'auto' ? AUTO_STAR_SIZE : starSize;
      uniforms.starPixels.value = size * pixelRatio;
      uniforms.opacity.value = hasSprites ? opacity * warp : opacity;
      this.streaks.draw(renderer, this.updateBatches(frame, pose, STREAK_MARGIN));
    }
    if (hasSprites) {
      const size = starSize === 'auto' ? AUTO_SPRITE_SIZE : starSize;
      uniforms.starPixels.value = (size * pixelRatio) / SPRITE_FILL;
      uniforms.opacity.value = opacity;
      this.sprites.draw(renderer, 2 * this.updateBatches(frame, pose, SPRITE_MARGIN));
    } else this.brightStars.draw(frame, pose, warp);
  }

  /** Returns how many stars to draw. */
  private updateBatches(
    { widthPixels, heightPixels }: Frame,
    pose: FlightPose,
    margin: number,
  ): number {
    const { uniforms, viewUniforms, batches } = this;
    batches.update(pose.cycles, this.count, widthPixels * heightPixels * viewUniforms.zoom ** 2, {
      cornerDistance: viewUniforms.uniforms.cornerDistance.value,
      margin: margin * uniforms.starPixels.value,
      tailLag: uniforms.tailLag.value,
      exposure: uniforms.exposure.value,
    });
    const { value: seeds } = uniforms.batchSeeds;
    for (let batch = 0; batch < seeds.length; batch++) {
      const id = MathUtils.euclideanModulo(batches.newest - batch, pose.loopBatches || 2 ** 32);
      seeds[batch] = scramble(id + viewUniforms.uniforms.seed.value);
    }
    uniforms.spawnedFraction.value = batches.spawnedFraction;
    uniforms.spacing.value = batches.spacing;
    return batches.drawnStars;
  }

  private stretch(pose: FlightPose, warp: number): void {
    const { uniforms } = this;
    const { streak } = this.host.settings;
    const { weight, stretch } = pose.jump;
    // At warp a streak already spans much of the way to the vanishing point, so `streak` has less and less effect.
    const warpLag = WARP_LAG * Math.min(streak, (2 * streak) / (1 + streak));
    const tailLag = lerp(warpLag * pose.warp, JUMP_LAG, stretch);
    const reverseExposure = warpLag * REVERSE_EXPOSURE * Math.max(0, -pose.heading);
    const ownExposure = lerp(streak * CRUISE_EXPOSURE * (1 - weight), reverseExposure, pose.warp);
    const exposure = lerp(ownExposure, JUMP_EXPOSURE, stretch);
    const crowding = smoothstep(this.count, SPARSE_STARS, CROWDED_STARS);
    uniforms.heading.value = pose.heading;
    uniforms.warp.value = warp;
    uniforms.tailLag.value = tailLag;
    uniforms.exposure.value = exposure;
    uniforms.culledFraction.value =
      crowding * MAX_CULLED_FRACTION * Math.min(1, (tailLag + exposure) / 1.8);
  }

  dispose(): void {
    this.uniforms.sheet.value?.dispose();
    this.streaks.dispose();
    this.sprites.dispose();
    this.brightStars.dispose();
  }
}
