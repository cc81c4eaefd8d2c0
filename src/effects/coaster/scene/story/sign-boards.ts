import { Sphere, type Frustum } from 'three';
import type { Quality } from '../../../../bridge/protocol.js';
import type { CoasterProtocol } from '../../messages.js';
import type { PlannedItem } from '../../sim/story/story-plan.js';
import type { ParkRenderer } from '../park-renderer.js';
import { Panel, PanelPicture } from './panel.js';

interface Sign {
  readonly picture: PanelPicture;
  readonly panel: Panel;
  readonly bounds: Sphere;
}

/** The meshes and textures of a tag's signs. */
export class SignBoards {
  private readonly signs = new Map<number, Sign>();

  constructor(private readonly renderer: ParkRenderer) {}

  update(planned: readonly PlannedItem[], content: Partial<CoasterProtocol['content']>): void {
    const { signs, renderer } = this;
    for (const [index, { picture }] of signs) {
      const isPlanned = planned.some((item) => item.index === index && item.sign);
      if (!isPlanned || picture.bitmap !== content[`sign${index}`]) this.remove(index);
    }
    for (const { index, sign: placed } of planned) {
      const bitmap = content[`sign${index}`];
      if (!placed || !bitmap) continue;
      const sign = signs.get(index) ?? {
        picture: new PanelPicture(bitmap),
        panel: new Panel(renderer.uniforms),
        bounds: new Sphere(),
      };
      signs.set(index, sign);
      sign.panel.standOn(placed.board, sign.picture);
      sign.bounds.set(placed.board.centre, (placed.board.width + placed.board.height) / 2);
      renderer.boards.add(sign.panel.mesh);
    }
  }

  prepareFrame(frustum: Frustum, quality: Quality): void {
    for (const { panel, bounds } of this.signs.values()) {
      panel.mesh.visible = frustum.intersectsSphere(bounds);
      panel.setQuality(quality);
    }
  }

  dispose(): void {
    for (const index of this.signs.keys()) this.remove(index);
  }

  private remove(index: number): void {
    const sign = this.signs.get(index);
    sign?.panel.mesh.removeFromParent().dispose();
    sign?.picture.texture.dispose();
    this.signs.delete(index);
  }
}
