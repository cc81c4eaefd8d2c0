// Modules that the plugins in tools/build supply.

declare module '*.glsl' {
  const source: string;
  export default source;
}

declare module 'fx:effects' {
  /** One lazy import for each folder in src/effects. */
  export const effects: Record<string, () => Promise<import('./stage/effect.js').EffectModule>>;
}
