import { DynamicDrawUsage } from 'three';
import type { ShaderMesh } from '../../../stage/shader-mesh.js';
import { CAR_PITCH_METRES } from '../sim/lap.js';
import { Pose, type Track } from '../sim/track.js';
import flatFragment from './flat.frag.glsl';
import flatVertex from './flat.vert.glsl';
import { impostorBuffer, impostorGeometry } from './impostor-geometry.js';
import { FLOATS_PER_VERTEX, Impostors, Shape } from './impostors.js';
import { IndexList } from './index-list.js';
import type { Uniforms } from './uniforms.js';

/** Each end's rungs: metres from the tip, and the share of the full width. */
const ROUNDED_END = [
  { metres: 0, width: 0.3 },
  { metres: 0.25, width: 0.8 },
  { metres: 0.8, width: 1 },
];
const MIDDLE_RUNGS = 10;
const RUNGS = MIDDLE_RUNGS + 2 * ROUNDED_END.length;
const CENTRE_HEIGHT_METRES = 0.6;

/** A tube as long as the train, laid on the ground by the program that draws all other shadows. */
export class TrainShadow {
  readonly mesh: ShaderMesh;
  private readonly tube = new Impostors();
  private readonly vertices;
  private readonly pose = new Pose();

  constructor(uniforms: Uniforms) {
    this.tube.vertices.extend(2 * RUNGS * FLOATS_PER_VERTEX);
    this.vertices = impostorBuffer(this.tube).setUsage(DynamicDrawUsage);
    const list = new IndexList(RUNGS - 1);
    for (let at = 0; at < 2 * RUNGS - 2; at += 2) list.quad(at, at + 1, at + 2, at + 3);
    this.mesh = uniforms.createPart(flatVertex, flatFragment);
    this.mesh.setGeometry(impostorGeometry(this.vertices, list));
  }

  place(track: Track, middle: number, cars: number, halfWidth: number): void {
    const { tube, pose } = this;
    const halfLength = (cars * CAR_PITCH_METRES) / 2;
    tube.vertices.length = 0;
    for (let rung = 0; rung < RUNGS; rung++) {
      const end = ROUNDED_END.at(Math.min(rung, RUNGS - 1 - rung));
      const part = (2 * rung + 1 - RUNGS) / (MIDDLE_RUNGS + 1);
      const ahead = end ? Math.sign(part) * (halfLength - end.metres) : part * (halfLength - 0.8);
      track.poseAt(middle + ahead, pose).position.addScaledVector(pose.up, CENTRE_HEIGHT_METRES);
      // The shader takes what lies below the ground for a decal.
      pose.position.y = Math.max(0, pose.position.y);
      tube.rung(pose.position, halfWidth * (end?.width ?? 1), pose.forward, Shape.round);
    }
    this.vertices.needsUpdate = true;
  }
}
