export class Ball {
  previousX: number;
  previousZ: number;
  /** A unit vector. All balls share one speed. */
  directionX = 0;
  directionZ = -1;
  /**
   * While the paddle holds the ball: its offset from the paddle's centre, and the time until it is
   * released.
   */
  heldOffset = 0;
  heldSeconds = 0;
  isLost = false;

  constructor(
    public x: number,
    public z: number,
  ) {
    this.previousX = x;
    this.previousZ = z;
  }

  get isHeld(): boolean {
    return this.heldSeconds > 0;
  }

  /** Radians right of straight ahead. */
  get heading(): number {
    return Math.atan2(this.directionX, -this.directionZ);
  }

  set heading(radians: number) {
    this.directionX = Math.sin(radians);
    this.directionZ = -Math.cos(radians);
  }

  reflect(normalX: number, normalZ: number): void {
    const along = 2 * (this.directionX * normalX + this.directionZ * normalZ);
    const x = this.directionX - along * normalX;
    const z = this.directionZ - along * normalZ;
    const length = Math.sqrt(x * x + z * z);
    this.directionX = x / length;
    this.directionZ = z / length;
  }

  /** Turns the ball towards the z axis until its direction has a z component of at least `minZ`. */
  limitFlatness(minZ: number): void {
    if (Math.abs(this.directionZ) >= minZ) return;
    this.directionZ = this.directionZ < 0 ? -minZ : minZ;
    this.directionX = Math.sign(this.directionX) * Math.sqrt(1 - minZ * minZ);
  }
}
