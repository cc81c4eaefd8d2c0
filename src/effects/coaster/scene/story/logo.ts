import { Matrix4, Vector3 } from 'three';
import type { Quality } from '../../../../bridge/protocol.js';
import { CAR_PITCH_METRES } from '../../sim/lap.js';
import { SignPlacer, type Board } from '../../sim/story/sign-placement.js';
import { Pose } from '../../sim/track.js';
import { Layer, Surface } from '../impostors.js';
import type { ParkRenderer } from '../park-renderer.js';
import type { ParkSite } from '../park.js';
import { addHoop } from '../scenery/hoop.js';
import { carHalfWidth } from '../train/car-width.js';
import { CarNose } from './car-nose.js';
import { Panel, PanelPicture } from './panel.js';

/** From the train's front at the start of a lap to the station's board. */
const STATION_AHEAD_METRES = 13;
const [STATION_HOOPS, HOOP_RADIUS_METRES] = [4, 3.9];
const STATION_BOARD_SQUARE_METRES = 12;
const MAX_BADGE_ASPECT = 2.6;

/** A badge on a car, with x to the car's right, y up from the rails and z to the rear. */
interface Badge {
  readonly panel: Panel;
  readonly car: number;
  readonly toCar: Matrix4;
  readonly isOnNose: boolean;
}

/** The `texture` image: on each side of each car, on the nose and the tail, and over the station. */
export class Logo {
  private readonly picture: PanelPicture;
  private readonly stationPanel: Panel;
  private readonly nose: CarNose;
  private badges: Badge[] = [];

  constructor(
    readonly bitmap: ImageBitmap,
    private readonly renderer: ParkRenderer,
  ) {
    this.picture = new PanelPicture(bitmap);
    this.stationPanel = new Panel(renderer.uniforms);
    renderer.boards.add(this.stationPanel.mesh);
    this.nose = new CarNose(renderer.uniforms);
    renderer.overlays.add(this.nose.mesh);
  }

  /** Builds the station: a row of hoops under a board. Returns that board. */
  addStation({ ride, bvh, impostors }: ParkSite): Board {
    const { track, firstLap } = ride;
    const front = firstLap.start + (firstLap.physics.cars * CAR_PITCH_METRES) / 2;
    const pose = new Pose();
    for (let hoop = STATION_HOOPS - 1; hoop >= 0; hoop--) {
      track.poseAt(front + STATION_AHEAD_METRES + 1.6 * hoop, pose);
      pose.position.addScaledVector(pose.up, 2);
      impostors.setStyle([1, 1, 1], Surface.support);
      addHoop(impostors, pose, HOOP_RADIUS_METRES, 0.13, Layer.both);
    }
    const aspect = Math.min(4, Math.max(1, this.picture.aspect));
    const height = Math.sqrt(STATION_BOARD_SQUARE_METRES / aspect);
    const centre = pose.position.clone().addScaledVector(pose.forward, -0.4);
    centre.y += HOOP_RADIUS_METRES + height / 2 - 0.3;
    const eye = track.poseAt(front - 4, pose).position;
    const board = new SignPlacer(bvh, [], []).boardAt(centre, eye, height * aspect, height, 0);
    this.stationPanel.standOn(board, this.picture);
    return board;
  }

  addBadges(cars: number, gauge: number): void {
    this.removeBadges();
    const { picture, renderer } = this;
    const aspect = Math.min(MAX_BADGE_ASPECT, Math.max(1, picture.aspect));
    const add = (
      car: number,
      centre: number[],
      right: number[],
      up: number[],
      height: number,
      isOnNose = false,
    ): void => {
      const panel = new Panel(renderer.uniforms, !isOnNose);
      const [x, y] = [new Vector3(...right), new Vector3(...up).normalize()];
      const toCar = new Matrix4().makeBasis(x, y, x.clone().cross(y));
      panel.show(picture, height * aspect, height, 0.3);
      (isOnNose ? renderer.overlays : renderer.decals).add(panel.mesh);
      this.badges.push({ panel, car, toCar: toCar.setPosition(new Vector3(...centre)), isOnNose });
    };
    for (let car = 0; car < cars; car++)
      for (const side of [-1, 1])
        add(car, [side * (carHalfWidth(gauge) + 0.03), 0.55, 0], [0, 0, -side], [0, 1, 0], 0.4);
    add(cars - 1, [0, 0.8, 2.2], [1, 0, 0], [0, 1, -1.4], 0.34 / aspect ** 0.4);
    // It leans back, so that the rider sees it without much foreshortening.
    add(0, [0, 0.66, -1.3], [1, 0, 0], [0, 1, -1], 0.26 / aspect ** 0.5, true);
  }

  /** Moves the badges with the cars. */
  update(quality: Quality): void {
    const { train } = this.renderer;
    this.nose.mesh.visible = train.isRiding;
    this.nose.mesh.setDefine('HIGH_QUALITY', quality === 'high');
    this.stationPanel.setQuality(quality);
    this.nose.update(train.carMatrices);
    for (const { panel, car, toCar, isOnNose } of this.badges) {
      panel.setQuality(quality);
      panel.mesh.visible = isOnNose === train.isRiding;
      panel.matrix.fromArray(train.carMatrices, 16 * car).multiply(toCar);
    }
  }

  dispose(): void {
    this.removeBadges();
    this.stationPanel.mesh.removeFromParent().dispose();
    this.nose.mesh.removeFromParent().dispose();
    this.picture.texture.dispose();
  }

  private removeBadges(): void {
    for (const { panel } of this.badges) panel.mesh.removeFromParent().dispose();
    this.badges = [];
  }
}
