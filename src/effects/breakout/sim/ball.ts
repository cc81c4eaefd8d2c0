export class Ball {
  previousX: number;
  previousZ: number;
  /** A unit vector. All balls share one speed. */
  directionX = 0;
  directionZ = -1;
  /** While it rides on the paddle: its place from the paddle's middle, and the time until it leaves. */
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

  /** Turns it towards the z axis, if its direction has less than `leastZ` of that. */
  steepen(leastZ: number): void {
    if (Math.abs(this.directionZ) >= leastZ) return;
    this.directionZ = this.directionZ < 0 ? -leastZ : leastZ;
    this.directionX = Math.sign(this.directionX) * Math.sqrt(1 - leastZ * leastZ);
  }
}
