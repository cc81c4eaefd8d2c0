import MagicString from 'magic-string';

function minifyGlsl(source) {
  return source
    .replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '')
    .split('\n')
    .map((line) => line.trim())
    .map((line) =>
      line.startsWith('#') ? `\n${line}\n` : `${line.replace(/ ?([(){}[\],;=*/<>?:]) ?/g, '$1')} `,
    )
    .join('')
    .replace(/([{};,\n]) +/g, '$1');
}

function minifyCss(source) {
  return source
    .replace(/\s+/g, ' ')
    .replace(/ ?([{};]) ?/g, '$1')
    .replace(/([:,]) /g, '$1')
    .replaceAll(';}', '}');
}

/** Imports `.glsl` files as strings, and takes the spaces out of them and of Lit's `css` templates. */
export function minifyGlslAndCss() {
  return {
    name: 'minify-glsl-and-css',
    transform(code, id) {
      if (id.endsWith('.glsl')) {
        return {
          code: `export default ${JSON.stringify(minifyGlsl(code))};`,
          map: { mappings: '' },
        };
      }
      if (!id.endsWith('.ts') || !code.includes('css`')) return null;
      const edited = new MagicString(code).replace(/\bcss`[^`]*`/g, minifyCss);
      return { code: edited.toString(), map: edited.generateMap({ hires: true }) };
    },
  };
}
