/** Supplies modules by name. Each value is a function that returns the module's source. */
export function virtualModules(sources) {
  const lookUp = typeof sources === 'function' ? sources : (name) => sources[name]?.();
  return {
    name: 'virtual-modules',
    resolveId: (name) =>
      name.startsWith('fx:') && lookUp(name) !== undefined ? `\0${name}` : null,
    load: (id) => (id.startsWith('\0fx:') ? lookUp(id.slice(1)) : null),
  };
}
