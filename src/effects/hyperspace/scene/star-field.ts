import { MathUtils, type Texture } from 'three';
import type { EffectHost, Frame } from '../../../stage/effect.js';
import { createTexture } from '../../../stage/texture.js';
import {
  AUTO_SPRITE_SIZE,
  MAX_SPRITES,
  type SpriteSheet,
  SPRITE_FILL,
  type HyperspaceProtocol,
} from '../messages.js';
import type { Pose } from '../sim/flight.js';
import type { Palette } from '../sim/palette.js';
import { autoStars } from '../sim/population.js';
import { Waves } from '../sim/waves.js';
import fieldShader from './field.glsl';
import { Layer } from './layer.js';
import type { Shot } from './shot.js';
import spriteFragmentShader from './sprites.frag.glsl';
import spriteVertexShader from './sprites.vert.glsl';
import starFragmentShader from './stars.frag.glsl';
import starVertexShader from './stars.vert.glsl';

const { lerp, smoothstep } = MathUtils;

/** CSS px at mid distance. */
const AUTO_STAR_SIZE = 1.5;
/** At warp the head runs 3.3 times as far as the tail. */
const WARP_LAG = 1 - 1 / 3.3;
/** In a jump the tail falls back past the star's birthplace, towards the vanishing point. */
const JUMP_LAG = 1.3;
/** Depths by which a tail lags besides. */
const CRUISE_EXPOSURE = 0.009;
const ASTERN_EXPOSURE = 0.2;
const JUMP_EXPOSURE = 1.1;
/** In a crowded field, long faint streaks only grey the picture, and cost as much as bright ones. */
const MOST_THINNING = 0.8;
const SPARSE_STARS = 400;
const CROWDED_STARS = 1800;
/** Of the box's shorter side. A picture born on the line of flight would hit the viewer in the face. */
const SPRITE_CLEARING = 0.14;

/** How far a mark can extend from its star, in stars' widths. A streak's is its halo. */
const STREAK_MARGIN = 8;
const SPRITE_MARGIN = 0.5;

/** The stars, or the pictures that stand for them. */
export class StarField {
  private readonly waves = new Waves();
  private readonly uniforms = {
    youngestWave: { value: 0 },
    bornShare: { value: 0 },
    waveStarts: { value: this.waves.starts },
    spacing: { value: 1 },
    clearing: { value: 0 },
    starPixels: { value: 1 },
    twinkle: { value: 0 },
    opacity: { value: 1 },
    colors: { value: new Float32Array(32) },
    colorCount: { value: 1 },
    lag: { value: 0 },
    exposure: { value: 0 },
    heading: { value: 1 },
    warp: { value: 0 },
    thinning: { value: 0 },
    columns: { value: 1 },
    spriteCount: { value: 1 },
    stencils: { value: new Float32Array(MAX_SPRITES) },
    sheet: { value: null as Texture | null },
  };
  private readonly streaks: Layer;
  private readonly sprites: Layer;

  constructor(
    private readonly host: EffectHost<HyperspaceProtocol>,
    private readonly shot: Shot,
  ) {
    const uniforms = { ...shot.uniforms, ...this.uniforms };
    this.streaks = new Layer(fieldShader + starVertexShader, starFragmentShader, uniforms);
    this.sprites = new Layer(fieldShader + spriteVertexShader, spriteFragmentShader, uniforms);
  }

  /** With `stars="0"`, the count that a jump brings. */
  get count(): number {
    const { settings, view } = this.host;
    const given = settings.stars === 'auto' ? 0 : settings.stars;
    return given || autoStars(view.width * view.height, settings.density, !!this.sheet);
  }

  private get sheet(): SpriteSheet | undefined {
    return this.host.content.texture ?? this.host.content.glyphs;
  }

  paint(palette: Palette): void {
    this.uniforms.colors.value.set(palette.stars.flat());
    this.uniforms.colorCount.value = palette.stars.length;
  }

  takeSprites(): void {
    const { uniforms, sheet } = this;
    uniforms.sheet.value?.dispose();
    uniforms.sheet.value = sheet ? createTexture(sheet.bitmap) : null;
    if (!sheet) return;
    uniforms.columns.value = sheet.columns;
    uniforms.spriteCount.value = sheet.stencils.length;
    uniforms.stencils.value.set(sheet.stencils.map(Number));
  }

  draw(frame: Frame, pose: Pose, opacity: number): void {
    const { uniforms } = this;
    const { renderer, pixelRatio, widthPixels, heightPixels } = frame;
    const { starSize, streak, twinkle } = this.host.settings;
    const warp = Math.max(pose.warp, pose.jump.stretch);
    uniforms.twinkle.value = twinkle;
    this.stretch(pose, warp);

    const hasSprites = uniforms.sheet.value !== null;
    uniforms.clearing.value = hasSprites
      ? SPRITE_CLEARING * Math.min(widthPixels, heightPixels)
      : 0;
    // Pictures keep their shape at warp, and trail a plain star's streak.
    if (!hasSprites || warp * streak > 0) {
      const size = hasSprites || starSize === 'auto' ? AUTO_STAR_SIZE : starSize;
      uniforms.starPixels.value = size * pixelRatio;
      uniforms.opacity.value = hasSprites ? opacity * warp : opacity;
      this.streaks.draw(renderer, this.arrangeWaves(frame, pose, STREAK_MARGIN));
    }
    if (hasSprites) {
      const size = starSize === 'auto' ? AUTO_SPRITE_SIZE : starSize;
      uniforms.starPixels.value = (size * pixelRatio) / SPRITE_FILL;
      uniforms.opacity.value = opacity;
      this.sprites.draw(renderer, 2 * this.arrangeWaves(frame, pose, SPRITE_MARGIN));
    }
  }

  /** Returns how many stars to draw. */
  private arrangeWaves({ widthPixels, heightPixels }: Frame, pose: Pose, margin: number): number {
    const { uniforms, shot, waves } = this;
    waves.arrange(pose.passes, this.count, widthPixels * heightPixels * shot.zoom ** 2, {
      reach: shot.uniforms.reach.value,
      margin: margin * uniforms.starPixels.value,
      lag: uniforms.lag.value,
      exposure: uniforms.exposure.value,
    });
    uniforms.youngestWave.value = waves.youngest >>> 0;
    uniforms.bornShare.value = waves.bornShare;
    uniforms.spacing.value = waves.spacing;
    return waves.drawnStars;
  }

  private stretch(pose: Pose, warp: number): void {
    const { uniforms } = this;
    const { streak } = this.host.settings;
    const { presence, stretch } = pose.jump;
    // At warp a streak already spans much of the way to the vanishing point, so multiples level off.
    const warpLag = WARP_LAG * Math.min(streak, (2 * streak) / (1 + streak));
    const lag = lerp(warpLag * pose.warp, JUMP_LAG, stretch);
    const asternExposure = warpLag * ASTERN_EXPOSURE * Math.max(0, -pose.heading);
    const ownExposure = lerp(streak * CRUISE_EXPOSURE * (1 - presence), asternExposure, pose.warp);
    const exposure = lerp(ownExposure, JUMP_EXPOSURE, stretch);
    const crowding = smoothstep(this.count, SPARSE_STARS, CROWDED_STARS);
    uniforms.heading.value = pose.heading;
    uniforms.warp.value = warp;
    uniforms.lag.value = lag;
    uniforms.exposure.value = exposure;
    uniforms.thinning.value = crowding * MOST_THINNING * Math.min(1, (lag + exposure) / 1.8);
  }

  dispose(): void {
    this.uniforms.sheet.value?.dispose();
    this.streaks.dispose();
    this.sprites.dispose();
  }
}
