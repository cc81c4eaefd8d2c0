import { posix } from 'node:path';
import ts from 'typescript';

/** What a property's setter accepts besides its own type, text, `null` and `undefined`. */
const EXTRA_SETTER_TYPES = { url: ' | URL', text: ' | number' };

/** The text that a template may give for each kind. Kinds that are not here take any. */
const TEXT_TYPES = {
  flag: "'' | 'true' | 'false'",
  number: 'NumberText',
  integer: 'NumberText',
  keyword: 'never',
};

const comment = (text) => `/** ${text.replace(/\s+/g, ' ')} */`;

function compile(entries) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(entries, {
    ...options,
    noEmit: false,
    // `npm run types` does the checking.
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    rootDir: 'src',
    outDir: 'declarations',
  });
  const files = {};
  const { diagnostics } = program.emit(undefined, (path, text) => (files[path] = text));
  if (diagnostics.length) {
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
  return files;
}

/** The compiler also describes the lazy modules, which no user's type refers to. */
function reachable(files, paths, found = {}) {
  for (const path of paths.filter((each) => !(each in found))) {
    found[path] = files[path];
    const names = ts.preProcessFile(files[path]).importedFiles.map(({ fileName }) => fileName);
    const library = names.find((name) => !/^(\.|lit$)/.test(name));
    if (library) throw new Error(`${path} needs the types of ${library}, which users do not get`);
    const imports = names
      .filter((name) => name.startsWith('.'))
      .map((name) => posix.join(posix.dirname(path), name.replace(/\.js$/, '.d.ts')));
    reachable(files, imports, found);
  }
  return found;
}

/**
 * A property's setter accepts more types than its getter returns. A mapped type cannot express that,
 * but an interface that merges with the class can.
 */
function accessors({ name, attributes }, declaration) {
  const [, base] = new RegExp(`class ${name} extends (\\w+)`).exec(declaration);
  const members = attributes.map(({ fieldName, description, param }) => {
    const type = `InstanceType<typeof ${base}>['${fieldName}']`;
    return `    ${comment(description)}
    get ${fieldName}(): ${type};
    set ${fieldName}(value: ${type} | string${EXTRA_SETTER_TYPES[param.kind] ?? ''} | null | undefined);\n`;
  });
  return `export interface ${name} {\n${members.join('')}}\n`;
}

function templateTypes({ tagName, entry, name, description, attributes, events }) {
  const exported = (type) => `import('./${entry}.js').${type}`;
  const attributeLines = attributes.map(({ name: attribute, fieldName, description, param }) => {
    const text = `${TEXT_TYPES[param.kind] ?? 'string'}${param.kind === 'text' ? ' | number' : ''}`;
    return `      ${comment(`${description} Takes ${param.accepts}.`)}
      '${attribute}'?: ${exported(name)}['${fieldName}'] | ${text} | null | undefined;\n`;
  });
  const eventLines = events.map(
    (event) => `      ${comment(event.description)}
      '${event.name}': ${exported(event.type.text)};\n`,
  );
  return `  ${comment(description)}
  '${tagName}': {
    element: ${exported(name)};
    attributes: {\n${attributeLines.join('')}    };
    events: {\n${eventLines.join('')}    };
  };\n`;
}

/**
 * The contents of files in dist/npm, by name: the types of each entry, and `tags.d.ts`, from which
 * the files in types/ make each framework's. `entries` maps an entry's name to its source file.
 */
export function typeDeclarations(entries, tags) {
  const compiledPath = (entry) => entries[entry].replace(/^src(.*)\.ts$/, 'declarations$1.d.ts');
  const names = Object.keys(entries);
  const files = reachable(compile(Object.values(entries)), names.map(compiledPath));
  for (const tag of tags) {
    files[compiledPath(tag.entry)] += accessors(tag, files[compiledPath(tag.entry)]);
  }
  for (const name of names) {
    files[`${name}.d.ts`] = `export * from './${compiledPath(name).replace('.d.ts', '.js')}';\n`;
  }
  files['tags.d.ts'] = `/** A number as text, with or without its unit. */
export type NumberText = \`\${number}\${string}\`;

export interface Tags {\n${tags.map(templateTypes).join('')}}\n`;
  return files;
}
