import { MathUtils } from 'three';

export const carHalfWidth = (gauge: number): number => MathUtils.clamp(gauge / 2 + 0.14, 0.62, 2);
