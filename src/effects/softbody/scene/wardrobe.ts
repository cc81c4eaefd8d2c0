import { Group, MathUtils, Vector4, type WebGLRenderer } from 'three';
import { yieldIfNeeded } from '../../../bridge/yield.js';
import type { Extent } from '../../../geometry/extent.js';
import type { EffectHost } from '../../../stage/effect.js';
import { render } from '../../../stage/shader-mesh.js';
import type { SoftbodyProtocol } from '../messages.js';
import type { Point } from '../sim/plane.js';
import type { World } from '../sim/world.js';
import type { Role } from './casting.js';
import type { Figure } from './figure.js';
import { Shadows } from './shadows.js';
import { Skin, widestOutline, type Tailoring } from './skin.js';

const { clamp } = MathUtils;

/** CSS px. Across a cell of this size the warp is as good as straight. */
const CELL = 10;
/** Without a GPU, triangles cost more than pixels, so a crowd gets coarser cells. */
const MOST_CELLS = 2000;
/** A photo has its own light, and takes less gloss than a plain colour. */
const PICTURE_GLOSS = 0.6;

/** Dresses a world's bodies in their skins, and draws them. */
export class Wardrobe {
  private readonly uniforms = {
    /** Scale and offset from CSS px to clip space. */
    toClip: { value: new Vector4() },
    gloss: { value: 0 },
    outlineColor: { value: new Vector4() },
  };
  private readonly shadows = new Shadows({ toClip: this.uniforms.toClip });
  private readonly group = new Group();
  private skins = new Map<Figure, Skin>();

  constructor(
    private readonly host: EffectHost<SoftbodyProtocol>,
    private readonly world: World,
  ) {}

  get hasFaces(): boolean {
    for (const { tailoring } of this.skins.values()) if (tailoring.hasFace) return true;
    return false;
  }

  /** `members` are in the order of the world's bodies. */
  async dress(members: readonly Role[]): Promise<void> {
    const roles = members.filter(({ isPlaceholder }) => !isPlaceholder);
    const { settings } = this.host;
    const { bodies } = this.world;
    const [{ figure: first }] = [...roles, ...members];
    const autoGloss =
      first.crop && settings.anchored ? 0 : first.tinting === 'none' ? PICTURE_GLOSS : 1;
    this.uniforms.gloss.value = settings.gloss === 'auto' ? autoGloss : settings.gloss;
    this.uniforms.outlineColor.value.fromArray(settings.outlineColor);

    const before = this.skins;
    this.skins = new Map();
    this.group.clear().add(this.shadows.mesh);
    for (const { figure, warp } of roles) {
      if (this.skins.has(figure)) continue;
      const wearers = [...roles.keys()].filter((at) => roles[at].figure === figure);
      const { size } = bodies[wearers[0]];
      const outline = Math.min(
        settings.outline / size,
        figure.isCutOut ? widestOutline(figure) : 0.5,
      );
      const tailoring = this.tailor(figure, wearers.length, size, outline);
      let skin = before.get(figure);
      const fits =
        skin?.warp === warp && JSON.stringify(skin.tailoring) === JSON.stringify(tailoring);
      if (skin && fits) before.delete(figure);
      else skin = new Skin(figure, warp, tailoring, this.uniforms);
      skin.outlineWidth.value = outline;
      skin.bodies = wearers.map((at) => bodies[at]);
      for (const [copy, at] of wearers.entries())
        skin.tint(copy, settings.colors[at % settings.colors.length]);
      skin.mesh.renderOrder = this.skins.size;
      this.skins.set(figure, skin);
      this.group.add(skin.mesh);
      await yieldIfNeeded();
    }
    for (const skin of before.values()) skin.dispose();
  }

  pose(blend: number, moving: Extent, sight?: Point): void {
    const { view, settings } = this.host;
    const [across, down] = [2 / (view.width + 2 * view.bleed), 2 / (view.height + 2 * view.bleed)];
    this.uniforms.toClip.value.set(across, -down, across * view.bleed - 1, 1 - down * view.bleed);
    const shadow = settings.shadow === 'auto' ? (settings.anchored ? 0 : 0.6) : settings.shadow;
    this.shadows.update(this.world, shadow, view.height, moving);
    for (const skin of this.skins.values()) skin.update(blend, moving, sight);
  }

  draw(renderer: WebGLRenderer): void {
    render(renderer, this.group);
  }

  dispose(): void {
    this.shadows.dispose();
    for (const skin of this.skins.values()) skin.dispose();
  }

  /** In steps, so that a resized tag seldom needs a new skin. */
  private tailor(figure: Figure, copies: number, size: number, outline: number): Tailoring {
    const affordable = Math.sqrt(MOST_CELLS / this.world.bodies.length);
    const wanted = Math.max(8, 2 * Math.ceil(size / CELL / 2));
    const margin = 1 / size + (figure.isCutOut ? outline : 0);
    return {
      copies,
      cells: clamp(Math.min(wanted, 2 * Math.round(affordable / 2)), 4, 40),
      margin: 2 ** Math.ceil(Math.log2(Math.max(margin, 0.01))),
      hasFace: this.host.settings.face && !figure.crop,
      hasGloss: this.uniforms.gloss.value > 0,
      hasOutline: outline > 0,
    };
  }
}
