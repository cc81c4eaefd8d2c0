import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Avoidance } from '../../../src/effects/ribbon/sim/avoid/avoidance.js';
import { distanceToNearest } from '../../../src/effects/ribbon/sim/avoid/distance-field.js';
import { flaredWidth } from '../../../src/effects/ribbon/sim/avoid/route.js';
import { runToCompletion } from '../../../src/effects/ribbon/sim/time-slicing.js';
import { createBand } from './support.js';

function placeAround(settings, view, obstacles) {
  const band = createBand(settings, view);
  const place = (boxes) => runToCompletion(new Avoidance(band.host).place(usual, boxes));
  const usual = { outline: band.outline, style: band.style };
  const placed = place(obstacles);
  band.configure(placed);
  return { band, placed, place };
}

const isOutside = ({ xs, ys }, at, { width, height }, margin) =>
  Math.min(xs[at], width - xs[at], ys[at], height - ys[at]) < -margin;

describe('the layout of a ribbon that avoids', () => {
  it('keeps its distance at every moment, however hard the pointer pushes', () => {
    const share = (min, max) => fc.integer({ min, max }).map((percent) => percent / 100);
    const scene = fc.record({
      width: fc.integer({ min: 360, max: 2560 }),
      height: fc.integer({ min: 500, max: 1200 }),
      place: fc.tuple(share(0, 50), share(0, 60), share(20, 50), share(15, 35)),
      settings: fc.record({
        path: fc.constantFrom('', 'sweep', 'swell', 'ring', 'loops'),
        thickness: fc.constantFrom('auto', 'auto', 40),
        weight: fc.constantFrom(1, 0.3),
        push: fc.constantFrom(1, 2),
      }),
    });
    const check = ({ width, height, place: [x, y, across, down], settings }) => {
      const box = {
        left: x * width,
        top: y * height,
        right: (x + across) * width,
        bottom: (y + down) * height,
      };
      const { band, placed } = placeAround(settings, { width, height }, [box]);
      expect(placed, 'there is room').to.not.equal(undefined);
      for (let second = 0; second < 12; second++) {
        // Just beyond the band, as seen from the obstacle, the pointer pushes it hardest.
        const point = band.line.pointAtLength((band.line.length * second) / 12, {});
        const away = Math.atan2(
          point.y - (box.top + box.bottom) / 2,
          point.x - (box.left + box.right) / 2,
        );
        const reach = 0.7 * Math.max(band.thickness, 0.2 * band.style.size);
        band.handlePointer({
          phase: 'move',
          x: point.x + reach * Math.cos(away),
          y: point.y + reach * Math.sin(away),
        });
        for (let step = 0; step < 60; step++) band.step();
        band.updateGeometry(1);
        const { line, thickness, style } = band;
        let least = Infinity;
        for (let at = 0; at < line.count; at++) {
          const halfWidth =
            0.52 * thickness * flaredWidth(style.flare, line.distances[at] / line.length);
          least = Math.min(least, distanceToNearest([box], line.xs[at], line.ys[at]) - halfWidth);
        }
        expect(least).to.be.above(0);
      }
    };
    fc.assert(fc.property(scene, check), { seed: 17, numRuns: 30, endOnFailure: true });
  });

  it('glides to a new route with both ends outside the box', () => {
    const view = { width: 1280, height: 720 };
    const { band, place } = placeAround({}, view, [
      { left: 60, top: 200, right: 600, bottom: 700 },
    ]);
    band.host.settings.speed = 1;
    band.configure(place([{ left: 600, top: 20, right: 1220, bottom: 520 }]), 'glide');
    let steps = 0;
    for (; band.isGliding; steps++, band.step()) {
      band.updateGeometry(1);
      for (const at of [0, band.line.count - 1])
        expect(isOutside(band.line, at, view, band.thickness / 2), `step ${steps}`).to.equal(true);
    }
    expect(steps).to.be.within(30, 90);
  });
});
