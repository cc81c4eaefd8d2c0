import MagicString from 'magic-string';

/**
 * A plugin that calls `edit(source)`, with a MagicString, on each bundled file whose path matches
 * `files`. The build fails if that changes nothing, as it may after an upgrade of the dependency.
 */
export function patchDependency({ name, files, edit }) {
  let isApplied = false;
  return {
    name,
    transform(code, id) {
      if (!files.test(id)) return null;
      const source = new MagicString(code);
      edit(source);
      if (!source.hasChanged()) return null;
      isApplied = true;
      return { code: source.toString(), map: source.generateMap({ hires: true }) };
    },
    buildEnd(error) {
      if (!error && !isApplied)
        this.error(`The patch "${name}" changed no file that matches ${files}`);
    },
  };
}
