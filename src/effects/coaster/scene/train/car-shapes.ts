import { rgb } from '../themes.js';
import { carHalfWidth } from './car-width.js';
import { Finish, type VertexColor, type Superellipsoid } from './superellipsoid.js';

const BODY: VertexColor = [1, 1, 1, Finish.paint];
const CHASSIS: VertexColor = [...rgb(0x1a2033), Finish.matte];
const STEEL: VertexColor = [...rgb(0xd5dbe6), Finish.glossy];
const [HALF_LENGTH_METRES, NOSE_METRES, TAIL_METRES] = [1.33, 3.6, 2.8];

/** `fine` is for high quality, `coarse` for low, and `distant` for both where a car is a few pixels. */
export type CarDetail = 'fine' | 'coarse' | 'distant';

/** The sides and rings of a hull. */
const RESOLUTIONS = { fine: [20, 18], coarse: [10, 8], distant: [6, 6] };

/** One streamlined car with a band of windows, with x to the right, y up from the rails and z to the rear. */
export function carShapes(
  index: number,
  cars: number,
  gauge: number,
  detail: CarDetail,
): Superellipsoid[] {
  const half = carHalfWidth(gauge);
  const [isFirst, isLast] = [index === 0, index === cars - 1];
  const [sides, rings] = RESOLUTIONS[detail];
  const solid = (
    baseColor: VertexColor,
    centre: number[],
    radii: number[],
    roundness: number[],
    own?: Partial<Superellipsoid>,
  ): Superellipsoid => ({ centre, radii, roundness, baseColor, sides: 4, rings: 4, ...own });
  // An end car is one hull, whose outer half is drawn out to a point.
  const [front, rear] = [
    isFirst ? NOSE_METRES : HALF_LENGTH_METRES,
    isLast ? TAIL_METRES : HALF_LENGTH_METRES,
  ];
  const roundness = [0.55, isFirst ? 1.15 : 0.05, isLast ? 1.15 : 0.05];
  const hull = solid(BODY, [0, 0.6, 0], [half, 0.5, front, rear], roundness, {
    sides,
    rings,
    droop: 0.7,
  });
  if (detail === 'distant') return [hull];
  const wheels = (side: number): Superellipsoid[] =>
    [-0.75, 0.75].flatMap((z) => [
      solid(CHASSIS, [side * (gauge / 2 - 0.04), 0.19, z], [0.06, 0.13, 0.13], [0.5, 1, 1], {
        rings: 6,
      }),
      solid(STEEL, [side * (gauge / 2 + 0.01), 0.16, z], [0.03, 0.05, 0.05], [0.5, 1, 1]),
    ]);
  return [
    hull,
    solid(CHASSIS, [0, 0.26, 0], [half * 0.7, 0.16, 1.2], [0.3, 0.3, 0.3]),
    ...(detail === 'fine' ? [-1, 1].flatMap(wheels) : []),
  ];
}
