/** Whether a computed colour is dark. Only an opaque `rgb()` counts: what shows through any other is unknown. */
export function isDarkColor(color: string): boolean {
  const match = /^rgb\((\d+), (\d+), (\d+)\)$/.exec(color);
  return !!match && isDark([+match[1], +match[2], +match[3]].map((channel) => channel / 255));
}

/** By luma, for sRGB channels from 0 to 1. */
export function isDark([red, green, blue]: readonly number[]): boolean {
  return 0.3 * red + 0.59 * green + 0.11 * blue < 0.4;
}
