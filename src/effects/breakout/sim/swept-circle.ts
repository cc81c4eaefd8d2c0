/** Continuous collision detection for a circle at (x, z) that moves by (moveX, moveZ). */
export class SweptCircle {
  /** The time of the earliest contact found so far, as a fraction of the move, or infinity. */
  time = Infinity;
  normalX = 0;
  normalZ = 0;
  x = 0;
  z = 0;
  moveX = 0;
  moveZ = 0;
  radius = 0;

  begin(x: number, z: number, moveX: number, moveZ: number, radius: number): void {
    this.time = Infinity;
    this.x = x;
    this.z = z;
    this.moveX = moveX;
    this.moveZ = moveZ;
    this.radius = radius;
  }

  /**
   * Tests the line that lies `distance` from the origin, opposite to its normal. Returns whether it
   * is the earliest contact.
   */
  intersectLine(normalX: number, normalZ: number, distance: number): boolean {
    const approach = -(this.moveX * normalX + this.moveZ * normalZ);
    const gap = this.x * normalX + this.z * normalZ + distance - this.radius;
    return approach > 0 && this.recordContact(gap / approach, normalX, normalZ);
  }

  /** The circle touches a box when its centre meets that box grown by the radius, with round corners. */
  intersectBox(centreX: number, centreZ: number, halfWidth: number, halfDepth: number): boolean {
    const { moveX, moveZ, radius } = this;
    const x = this.x - centreX;
    const z = this.z - centreZ;
    const entry = Math.max(
      0,
      entryTime(x, moveX, halfWidth + radius),
      entryTime(z, moveZ, halfDepth + radius),
    );
    // Leaving a strip is entering it with time reversed.
    const exit = -Math.max(
      entryTime(x, -moveX, halfWidth + radius),
      entryTime(z, -moveZ, halfDepth + radius),
    );
    if (entry > 1 || entry >= exit) return false;

    const entryX = x + moveX * entry;
    const entryZ = z + moveZ * entry;
    const sideX = Math.sign(entryX);
    const sideZ = Math.sign(entryZ);
    const beyondX = Math.abs(entryX) - halfWidth;
    const beyondZ = Math.abs(entryZ) - halfDepth;
    // From a corner's square, the only way on to a face leads through that corner's arc.
    if (beyondX > 0 && beyondZ > 0)
      return this.intersectCorner(x - sideX * halfWidth, z - sideZ * halfDepth);
    if (beyondX > beyondZ) return moveX * sideX < 0 && this.recordContact(entry, sideX, 0);
    return moveZ * sideZ < 0 && this.recordContact(entry, 0, sideZ);
  }

  /** Solves |from + move·t| = radius for its first root. */
  private intersectCorner(fromX: number, fromZ: number): boolean {
    const { moveX, moveZ, radius } = this;
    const approach = -(fromX * moveX + fromZ * moveZ);
    const moveSquared = moveX * moveX + moveZ * moveZ;
    const discriminant = approach ** 2 - moveSquared * (fromX ** 2 + fromZ ** 2 - radius ** 2);
    if (approach <= 0 || discriminant <= 0) return false;
    const time = Math.max(0, (approach - Math.sqrt(discriminant)) / moveSquared);
    const x = fromX + moveX * time;
    const z = fromZ + moveZ * time;
    const distance = Math.sqrt(x * x + z * z);
    return this.recordContact(time, x / distance, z / distance);
  }

  private recordContact(time: number, normalX: number, normalZ: number): boolean {
    if (time > 1 || time >= this.time) return false;
    this.time = Math.max(0, time);
    this.normalX = normalX;
    this.normalZ = normalZ;
    return true;
  }
}

/** When a point enters the strip within `half` of zero. */
function entryTime(position: number, move: number, half: number): number {
  if (move === 0) return Math.abs(position) < half ? -Infinity : Infinity;
  return (-Math.sign(move) * half - position) / move;
}

/** The distance to a box from a point that is given relative to the box's centre. */
export function distanceToBox(x: number, z: number, halfWidth: number, halfDepth: number): number {
  const beyondX = Math.max(0, Math.abs(x) - halfWidth);
  const beyondZ = Math.max(0, Math.abs(z) - halfDepth);
  return Math.sqrt(beyondX * beyondX + beyondZ * beyondZ);
}
