export const LINE_HEIGHT_EMS = 1.15;
