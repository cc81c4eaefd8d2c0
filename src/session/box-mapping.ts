const CORNERS = [
  ['0', '0'],
  ['100%', '0'],
  ['0', '100%'],
  ['100%', '100%'],
];

/** Maps client coordinates into a box, through any CSS transform, by measuring its four corners. */
export class BoxMapping {
  private readonly markers = CORNERS.map(([left, top]) => {
    const marker = document.createElement('i');
    Object.assign(marker.style, { position: 'absolute', left, top });
    return marker;
  });

  constructor(box: HTMLElement, signal: AbortSignal) {
    box.append(...this.markers);
    signal.addEventListener('abort', () => this.markers.forEach((marker) => marker.remove()));
  }

  /** Fractions of the box's width and height. Not finite where the box has no area. */
  fractions(clientX: number, clientY: number): Pair {
    return this.measure()(clientX, clientY);
  }

  /** Reads the layout once, and returns `fractions()` for that layout. */
  measure(): (clientX: number, clientY: number) => Pair {
    const [origin, right, below, far] = this.markers.map((marker) =>
      marker.getBoundingClientRect(),
    );
    // A CSS transform is a homography: P(u, v) = (origin + u·U + v·V) / (1 + g·u + h·v).
    // The fourth corner fixes g and h, which are 0 without perspective.
    const [g, h] = solve(
      [right.x - far.x, right.y - far.y],
      [below.x - far.x, below.y - far.y],
      [origin.x - right.x - below.x + far.x, origin.y - right.y - below.y + far.y],
    );
    return (clientX, clientY) => {
      const column = (corner: DOMRect, weight: number): Pair => [
        corner.x * (1 + weight) - origin.x - weight * clientX,
        corner.y * (1 + weight) - origin.y - weight * clientY,
      ];
      return solve(column(right, g), column(below, h), [clientX - origin.x, clientY - origin.y]);
    };
  }
}

type Pair = [number, number];

/** Solves a·first + b·second = sum for [a, b], by Cramer's rule. */
function solve(first: Pair, second: Pair, sum: Pair): Pair {
  const cross = (a: Pair, b: Pair): number => a[0] * b[1] - a[1] * b[0];
  return [cross(sum, second) / cross(first, second), cross(first, sum) / cross(first, second)];
}
