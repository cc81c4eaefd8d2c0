import MagicString from 'magic-string';

/**
 * A string in Papa Parse holds ` global.`, which makes publint take the standalone file for
 * CommonJS. Brackets keep the meaning.
 */
export function plainPapa() {
  return {
    name: 'plain-papa',
    transform(code, id) {
      if (!/node_modules.papaparse./.test(id)) return null;
      const edited = new MagicString(code).replace(/ global(?=\.IS_PAPA_WORKER=)/g, ' (global)');
      return { code: edited.toString(), map: edited.generateMap({ hires: true }) };
    },
  };
}
