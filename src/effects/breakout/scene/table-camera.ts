import { MathUtils } from 'three';
import { HALF_FIELD } from '../sim/constants.js';

const { clamp, degToRad, lerp } = MathUtils;

export const WALL_THICKNESS = 0.4;
export const WALL_HEIGHT = 0.7;
export const TABLE_HALF_WIDTH = HALF_FIELD + 0.95;
export const TABLE_THICKNESS = 0.5;
const WALL_BACK_Z = -HALF_FIELD - WALL_THICKNESS;
const PAGE_EYE_HEIGHT = 2000;
const MIN_STRETCH = 0.8;
const MAX_STRETCH = 2.6;
const MIN_GROOVE_AREA_DEPTH = 4;

/**
 * A pinhole camera over the table, which projects to CSS px. The simulation's field is always
 * square, and its z is stretched to fill a portrait box. Stretched coordinates are called world
 * coordinates.
 */
export class TableCamera {
  width = 1;
  height = 1;
  stretch = 1;
  eyeY = 0;
  eyeZ = 0;
  sine = 1;
  cosine = 0;
  focalPixels = 1;
  /** The y of the principal point, where the camera's axis meets the screen. */
  axisY = 0;
  barHeight = 0;
  barTop = 0;
  /** The table extends past the field: behind it for the HUD, and in front for a thumb. */
  tableFarZ = 0;
  tableNearZ = 0;
  /**
   * In a portrait box, a groove in front of the field shows where to put the thumb. A radius of 0
   * means none.
   */
  grooveZ = 0;
  grooveRadius = 0;
  /**
   * The last result of `project`. `scale` is px per unit there, and `spriteScale` the same for the
   * size of a ball, a badge or a particle.
   */
  readonly point = { x: 0, y: 0, scale: 1, spriteScale: 1 };
  /** Over a page, these are sized to suit its text, and not by the width of the field. */
  private pageSpriteScale?: number;

  fit(width: number, height: number, mode: 'tilted' | 'top', isClassic: boolean): void {
    const upright = clamp((1.2 - width / height) / 0.6, 0, 1);
    this.pageSpriteScale = undefined;
    this.width = width;
    this.height = height;
    this.barHeight = Math.min(width * 0.135, height * 0.16, clamp(height * 0.1, 36, 52));
    this.tableNearZ = HALF_FIELD + lerp(0.6, 4.5, upright);
    if (isClassic && mode === 'tilted' && width / height > 1.3) this.useClassicPose();
    else if (mode === 'top') this.fill(90, 120);
    else this.fill(lerp(55, 72, upright), lerp(80, 150, upright));
    this.barTop = this.project(0, WALL_HEIGHT, WALL_BACK_Z).y - this.barHeight;
    this.tableFarZ = this.zAt(this.barTop, 0);
    const thumbAreaDepth = this.tableNearZ - HALF_FIELD;
    this.grooveZ = HALF_FIELD + 0.48 * thumbAreaDepth;
    this.grooveRadius =
      thumbAreaDepth * this.stretch > MIN_GROOVE_AREA_DEPTH
        ? 0.3 * thumbAreaDepth * this.stretch
        : 0;
  }

  /** Looks straight down from far away, with the field stretched over the whole box. */
  fitPage(width: number, height: number): void {
    this.width = width;
    this.height = height;
    this.aim(90);
    this.eyeY = PAGE_EYE_HEIGHT;
    this.eyeZ = this.grooveRadius = 0;
    this.stretch = height / width;
    this.focalPixels = (PAGE_EYE_HEIGHT * width) / (2 * HALF_FIELD);
    this.axisY = height / 2;
    this.pageSpriteScale = clamp(Math.min(width, height) / 32, 18, 28);
    this.barHeight = 44;
    this.barTop = 10;
  }

  get isOverhead(): boolean {
    return this.cosine < 0.1;
  }

  /**
   * The length on screen of a unit of z divided by that of a unit of x, measured among the bricks.
   */
  get foreshortening(): number {
    const { y, scale } = this.project(0, 0, -7);
    return (this.project(0, 0, -6).y - y) / scale;
  }

  project(x: number, y: number, z: number): TableCamera['point'] {
    const { point, sine, cosine } = this;
    const below = this.eyeY - y;
    const ahead = this.eyeZ - z * this.stretch;
    point.scale = this.focalPixels / (below * sine + ahead * cosine);
    point.spriteScale = this.pageSpriteScale ?? point.scale;
    point.x = this.width / 2 + x * point.scale;
    point.y = this.axisY - (ahead * sine - below * cosine) * point.scale;
    return point;
  }

  /** Unprojects a screen row onto the horizontal plane at height `y`, and returns its z. */
  zAt(screenY: number, y: number): number {
    const up = (this.axisY - screenY) / this.focalPixels;
    const slope = (this.cosine + up * this.sine) / (this.sine - up * this.cosine);
    return (this.eyeZ - (this.eyeY - y) * slope) / this.stretch;
  }

  xAt(screenX: number, z: number): number {
    return (screenX - this.width / 2) / this.project(0, 0, z).scale;
  }

  private useClassicPose(): void {
    this.aim(50);
    this.eyeY = 30;
    this.eyeZ = 28;
    this.stretch = 1;
    this.focalPixels = this.height / 2 / Math.tan(degToRad(22.5));
    this.axisY = this.height / 2;
  }

  /** Finds, by bisection, the stretch at which the table meets all four sides of the box. */
  private fill(pitchDegrees: number, distance: number): void {
    const margin = Math.min(this.width * 0.012, this.height * 0.03);
    const roomAcross = this.width - 2 * margin;
    const roomDown = this.height - 2.4 * margin - this.barHeight;
    this.aim(pitchDegrees);
    this.eyeY = distance * this.sine;
    this.eyeZ = distance * this.cosine;
    this.focalPixels = 1;
    this.axisY = 0;
    const across = (): number => 2 * TABLE_HALF_WIDTH * this.project(0, 0, this.tableNearZ).scale;
    const top = (): number => this.project(0, WALL_HEIGHT, WALL_BACK_Z).y;
    const down = (): number => this.project(0, -TABLE_THICKNESS, this.tableNearZ).y - top();
    let [low, high] = [MIN_STRETCH, MAX_STRETCH];
    while (high - low > 1e-3) {
      this.stretch = (low + high) / 2;
      if (down() / across() > roomDown / roomAcross) high = this.stretch;
      else low = this.stretch;
    }
    this.focalPixels = Math.min(roomAcross / across(), roomDown / down());
    this.axisY = margin + this.barHeight + (roomDown - down()) / 2 - top();
  }

  private aim(pitchDegrees: number): void {
    this.sine = Math.sin(degToRad(pitchDegrees));
    this.cosine = Math.cos(degToRad(pitchDegrees));
  }
}
