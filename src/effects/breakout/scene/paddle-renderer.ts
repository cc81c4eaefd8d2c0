import type { Extent } from '../../../geometry/extent.js';
import type { Rgba } from '../../../params/param.js';
import type { Frame, FrameInfo } from '../../../stage/effect.js';
import { STEP_SECONDS } from '../sim/constants.js';
import { CANNON_INSET } from '../sim/lasers.js';
import { PADDLE_HALF_DEPTH } from '../sim/paddle.js';
import type { Playfield } from '../sim/playfield.js';
import type { TableCamera } from './table-camera.js';
import type { CameraUniforms } from './camera-uniforms.js';
import { FloorGlowBatch } from './floor-glow-batch.js';
import { addReflection } from './reflection.js';
import { RoundedBoxBatch, type BoxShape } from './rounded-box-batch.js';
import type { SkinRenderer } from './skin-renderer.js';
import { SPRITES } from './sprite-sheet.js';
import type { SpriteBatch } from './sprite-batch.js';
import { contrastColorOn, mixColors, WHITE, type Theme } from './theme.js';

const HEIGHT = 0.3;
const CLASSIC_HEIGHT = 0.55;
/**
 * The paddle recoils from a hit like a damped spring: amplitude in units, frequency and decay time.
 */
const RECOIL_DEPTH = 0.6;
const RECOIL_HERTZ = 4.5;
const RECOIL_DECAY_SECONDS = 0.11;
/** An image that is less wide than this, for its height, is an emblem on the plain paddle. */
const MIN_SKIN_ASPECT = 2.5;
/** In units. */
const MAX_SKIN_HALF_HEIGHT = 1.6;
const EMBLEM_HALF_HEIGHT = 1.1;
const REFLECTION_DEPTH = 2;
const OUTLINE_PIXELS = 2;
const FLAT: BoxShape = {
  halfWidth: 0,
  halfDepth: 0,
  base: 0,
  top: HEIGHT,
  cornerRadius: 0,
  bevel: 1e-3,
};
const GUNMETAL: Rgba = [0.2, 0.21, 0.28, 1];

export class PaddleRenderer {
  skin?: SkinRenderer;
  private secondsSinceHit = 1;
  private readonly shape: BoxShape = { ...FLAT };
  /** The straight part of its front. */
  private readonly reflected: BoxShape = { ...FLAT };
  /** The glass in the frame. */
  private readonly core: BoxShape = { ...FLAT, top: HEIGHT, base: HEIGHT - 0.01 };
  private readonly outline: BoxShape = { ...FLAT };

  private readonly camera: TableCamera;
  private readonly boxes: RoundedBoxBatch;
  private readonly glows: FloorGlowBatch;

  constructor(
    cameraUniforms: CameraUniforms,
    private readonly sprites: SpriteBatch,
  ) {
    this.camera = cameraUniforms.camera;
    this.boxes = new RoundedBoxBatch(cameraUniforms);
    this.glows = new FloorGlowBatch(cameraUniforms);
  }

  hit(): void {
    this.secondsSinceHit = 0;
  }

  reset(): void {
    this.secondsSinceHit = 1;
  }

  step(): void {
    this.secondsSinceHit = Math.min(1, this.secondsSinceHit + STEP_SECONDS);
  }

  prepareFrame(
    { blend, quality }: FrameInfo,
    playfield: Playfield,
    theme: Theme,
    moving: Extent,
  ): void {
    const { camera, boxes, glows, shape, reflected, secondsSinceHit } = this;
    const { paddle, powers } = playfield;
    const energy = Math.exp(-secondsSinceHit / RECOIL_DECAY_SECONDS);
    const recoil = RECOIL_DEPTH * energy * Math.sin(2 * Math.PI * RECOIL_HERTZ * secondsSinceHit);
    shape.halfWidth = paddle.width / 2;
    shape.top = playfield.isClassic ? CLASSIC_HEIGHT : HEIGHT;
    // It is drawn deeper than its hit box, towards the back, where no ball touches it.
    const { scale, spriteScale } = camera.project(0, 0, paddle.z);
    const depthFactor = theme.isOverPage ? spriteScale / scale : Math.max(1, camera.stretch);
    shape.halfDepth = Math.max(PADDLE_HALF_DEPTH, playfield.isClassic ? 0 : 0.42) * depthFactor;
    shape.cornerRadius = Math.min(shape.halfDepth, shape.halfWidth);
    shape.bevel = 0.55 * shape.cornerRadius;
    const x = paddle.previousX + (paddle.x - paddle.previousX) * blend;
    const front = paddle.previousZ + (paddle.z - paddle.previousZ) * blend - PADDLE_HALF_DEPTH;
    const z = front + (shape.halfDepth + (recoil * spriteScale) / scale) / camera.stretch;
    const color = theme.paddle;

    const foot = camera.project(x, 0, z);
    if (theme.floorTone === 'dark') glows.setColor(color, 0.3 + 0.4 * energy, theme.additive);
    else glows.setColor(color, 0.22);
    if (quality === 'high')
      glows.add(
        foot.x,
        foot.y + 0.3 * foot.scale,
        (1.25 * shape.halfWidth + 1) * foot.scale,
        1.5 * foot.scale,
      );
    if (camera.grooveRadius && playfield.seconds > 0) this.addSliderThumb(x, theme);

    const { skin } = this;
    if (!skin || skin.aspect < MIN_SKIN_ASPECT) {
      if (theme.isOverPage) this.addOutline(x, z, OUTLINE_PIXELS / scale, contrastColorOn(color));
      if (playfield.isClassic || theme.floorTone === 'page') boxes.add(x, z, shape, color);
      else this.addBody(x, z, theme);
      reflected.halfWidth = shape.halfWidth - 0.7 * shape.cornerRadius;
      reflected.halfDepth = shape.halfDepth;
      addReflection(this.sprites, camera, theme, x, z, reflected, REFLECTION_DEPTH, color);
    }
    if (skin) this.addSkin(skin, x, z, playfield.rules.paddleWidth, color);
    if (powers.has('laser')) this.addMuzzles(x, z, theme);
    if (powers.has('sticky')) this.addGrip(x, z, contrastColorOn(color));
    glows.addTo(moving);
    boxes.addTo(moving);
    skin?.addTo(moving);
  }

  draw({ renderer, quality }: Frame): void {
    this.boxes.setQuality(quality);
    this.glows.flush(renderer);
    this.boxes.flush(renderer);
    this.skin?.draw(renderer);
  }

  dispose(): void {
    this.boxes.dispose();
    this.glows.dispose();
    this.skin?.dispose();
  }

  /** A tube of glass, lit from inside, in a metal frame. */
  private addBody(fieldX: number, z: number, { paddle, floorTone, additive }: Theme): void {
    const { boxes, camera, core, shape, sprites } = this;
    const isDark = floorTone === 'dark';
    boxes.add(fieldX, z, shape, isDark ? mixColors(GUNMETAL, paddle, 0.3) : paddle);
    const inset = (isDark ? 0.3 : 0.72) * shape.cornerRadius;
    core.halfWidth = shape.halfWidth - inset;
    core.halfDepth = shape.halfDepth - inset;
    core.cornerRadius = core.bevel = shape.cornerRadius - inset;
    boxes.add(fieldX, z, core, mixColors(paddle, WHITE, isDark ? 0 : 0.7));
    const { x, y, scale } = camera.project(fieldX, core.top, z);
    const reach = (core.halfWidth - core.bevel) * scale;
    sprites.setColor(mixColors(paddle, WHITE, 0.6), additive, additive);
    sprites.add(SPRITES.blur, x, y, 1.1 * reach, 0.5 * core.halfDepth * scale);
  }

  /** A lens at each end shows that the paddle fires. */
  private addMuzzles(fieldX: number, z: number, { paddle, additive }: Theme): void {
    for (const side of [-1, 1]) {
      const across = fieldX + side * (this.shape.halfWidth - CANNON_INSET);
      const { x, y, spriteScale: scale } = this.camera.project(across, HEIGHT, z);
      this.sprites.setColor(paddle, 1, additive).add(SPRITES.glow, x, y, scale);
      this.sprites.setColor(WHITE).add(SPRITES.disc, x, y, 0.13 * scale);
    }
  }

  /** A row of studs shows that the paddle is sticky. */
  private addGrip(fieldX: number, z: number, color: Rgba): void {
    const { camera, shape, sprites } = this;
    const { x, y, scale, spriteScale } = camera.project(fieldX, HEIGHT, z);
    sprites.setColor(color, 0.6);
    for (let stud = -4; stud <= 4; stud++)
      sprites.add(
        SPRITES.disc,
        x + (stud / 5) * shape.halfWidth * scale,
        y,
        1 + 0.05 * spriteScale,
      );
  }

  private addOutline(x: number, z: number, width: number, color: Rgba): void {
    const { shape, outline } = this;
    outline.halfWidth = shape.halfWidth + width;
    outline.halfDepth = shape.halfDepth + width;
    outline.cornerRadius = shape.cornerRadius + width;
    this.boxes.add(x, z, outline, color);
  }

  /** A wide image has its own shape at `normalWidth`, and stretches with a power-up. */
  private addSkin(
    skin: SkinRenderer,
    fieldX: number,
    z: number,
    normalWidth: number,
    color: Rgba,
  ): void {
    const { camera, shape } = this;
    const { x, y, scale, spriteScale } = camera.project(fieldX, HEIGHT, z);
    if (skin.aspect < MIN_SKIN_ASPECT) {
      const half = EMBLEM_HALF_HEIGHT * spriteScale;
      // A mask must show both on the paddle and on the floor.
      return skin.add(
        x,
        y,
        half * skin.aspect,
        half,
        0,
        mixColors(color, contrastColorOn(color), 0.6),
      );
    }
    const half = Math.min(MAX_SKIN_HALF_HEIGHT, normalWidth / 2 / skin.aspect) * scale;
    const frontY = y - shape.halfDepth * scale * camera.sine;
    skin.add(x, frontY + half, shape.halfWidth * scale, half, 0, color);
  }

  /** A handle makes the groove look like a slider. */
  private addSliderThumb(paddleX: number, theme: Theme): void {
    const { camera, sprites } = this;
    const { x, y, scale } = camera.project(paddleX, 0, camera.grooveZ);
    const radius = 0.72 * camera.grooveRadius * scale;
    sprites.setColor(theme.contrastColor, 0.12).add(SPRITES.disc, x, y, radius);
    sprites.setColor(theme.contrastColor, 0.5).add(SPRITES.wide, x, y, 0.55 * radius);
  }
}
