import MagicString from 'magic-string';

const LIT_GLOBAL = /\b(?:\w+\.)?((?:lit|reactiveElement)\w*(?:Versions|Metadata|Support))\b/g;

/** Lit keeps version lists and caches on `globalThis`. A bundled copy keeps them to itself. */
export function privateLit() {
  return {
    name: 'private-lit',
    transform(code, id) {
      if (!/node_modules.(@lit|lit-)/.test(id)) return null;
      const edited = new MagicString(code).replace(
        LIT_GLOBAL,
        (_match, name) => `litScope.${name}`,
      );
      if (!edited.hasChanged()) return null;
      edited.prepend('const litScope = {};');
      return { code: edited.toString(), map: edited.generateMap({ hires: true }) };
    },
  };
}
