export const STEP_SECONDS = 1 / 120;
/** The field is a square about the origin: x runs right, and z towards the player. */
export const HALF_FIELD = 16;
export const MISS_Z = 15.5;
