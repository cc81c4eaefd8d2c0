import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { ScalarField } from '../../../src/effects/softbody/sim/scalar-field.js';
import { RestShape } from '../../../src/effects/softbody/sim/rest-shape.js';
import {
  polygonArea,
  distanceToPolygon,
  polygonContains,
} from '../../../src/effects/softbody/sim/polygon.js';
import { computeNormalMap } from '../../../src/effects/softbody/sim/normal-map.js';
import { traceSilhouette } from '../../../src/effects/softbody/sim/contour-tracing.js';
import { ThinPlateSpline } from '../../../src/effects/softbody/sim/thin-plate-spline.js';
import { crossesItself, restShapeOf, silhouettes } from './test-simulation.js';

const hundredths = (min, max) => fc.integer({ min, max }).map((value) => value / 100);
const randomDiscs = fc.array(
  fc.tuple(hundredths(-35, 35), hundredths(-35, 35), hundredths(2, 15)),
  {
    minLength: 1,
    maxLength: 8,
  },
);

describe('tracing an image', () => {
  it('puts one simple polygon around any number of pieces', () => {
    const wrapsAll = (discs, points) => {
      const isInked = (x, y) =>
        discs.some(([left, top, radius]) => Math.hypot(x - left, y - top) < radius);
      const silhouette = traceSilhouette(
        ScalarField.around(1, 1, 64).fill((x, y) => +isInked(x, y)),
        1,
        1,
      );
      const { outline } = silhouette;
      expect(crossesItself(outline)).to.equal(false);
      for (const [x, y] of discs)
        expect(
          polygonContains(outline, [x, y]) || distanceToPolygon([x, y], outline) < 0.02,
        ).to.equal(true);
      const restShape = new RestShape(silhouette, points);
      expect(restShape.rest.length).to.equal(2 * points);
      expect(restShape.area).to.be.above(0);
      expect(
        [...restShape.inverseMoments, ...restShape.linkWeights].every(Number.isFinite),
      ).to.equal(true);
    };
    fc.assert(fc.property(randomDiscs, fc.constantFrom(8, 20, 40), wrapsAll), {
      seed: 1,
      numRuns: 100,
    });
  });

  it('follows a concavity into the shape', () => {
    expect(polygonContains(silhouettes.horseshoe.outline, [0, 0])).to.equal(false);
    expect(polygonArea(silhouettes.horseshoe.outline)).to.be.within(0.38, 0.5);
  });

  it('inflates a disc into a ball', () => {
    const { distances } = silhouettes.circle;
    const normalMap = computeNormalMap(distances);
    distances.values.forEach((distance, i) => {
      if (distance > -0.02) return;
      expect(normalMap[4 * i]).to.be.closeTo(2 * distances.xOf(i % distances.columns), 0.02);
    });
  });

  it('leaves every point of the picture in its place at rest', () => {
    for (const shape of Object.keys(silhouettes)) {
      const restShape = restShapeOf(shape, 32);
      const spline = new ThinPlateSpline(restShape);
      const weights = new Float32Array(spline.controlOffsets.length);
      for (const point of [
        [0, 0],
        [0.5, 0.01],
        [-0.2, -0.01],
      ]) {
        spline.writeWeights(point, weights, 0);
        for (const axis of [0, 1]) {
          const placeOf = (control) =>
            restShape.hub[axis] + (restShape.rest[spline.controlOffsets[control] + axis] ?? 0);
          const place = weights.reduce((sum, share, control) => sum + share * placeOf(control), 0);
          expect(place, shape).to.be.closeTo(point[axis], 1e-4);
        }
      }
    }
  });
});
