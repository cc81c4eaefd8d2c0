import { typeReader } from './type-reader.js';

export const BASE_CLASS = { name: 'FxElement', module: 'src/element/fx-element.ts' };
export const elementSourcePath = (tag) => `src/effects/${tag.name}/element.ts`;

/** Lit's callbacks and the like are left out, and so are events that no `@fires` line names. */
function keepPublic(declaration) {
  declaration.members = declaration.members?.filter(
    (member) =>
      !member.static &&
      (member.privacy ?? 'public') === 'public' &&
      !member.name.endsWith('Callback'),
  );
  declaration.events = declaration.events?.filter((event) => event.name?.startsWith('fx-'));
}

function addParams(declaration, tag, types) {
  const reflected = ['paused', ...(tag.reflected ?? [])];
  const shared = Object.keys(tag.sharedParams).filter((name) => !(name in tag.params));
  declaration.attributes = [];
  for (const fieldName of [...Object.keys(tag.params), ...shared]) {
    const declared = tag.params[fieldName] ?? tag.sharedParams[fieldName];
    const { kind, fallback, min, max, unit, keywords, accepts } = declared;
    const names = Object.keys(tag.presets);
    const param =
      fieldName === 'preset'
        ? { kind: 'keyword', fallback, keywords: names, accepts: `one of ${names.join(', ')}` }
        : { kind, fallback, min, max, unit, keywords, accepts };
    const { type, description } = types.property(
      elementSourcePath(tag),
      declaration.name,
      fieldName,
    );
    const name = tag.attributeName(fieldName);
    const common = {
      type,
      description,
      default: JSON.stringify(fallback),
      ...(shared.includes(fieldName) && { inheritedFrom: BASE_CLASS }),
    };
    declaration.attributes.push({ name, fieldName, ...common, param });
    declaration.members.push({
      kind: 'field',
      name: fieldName,
      attribute: name,
      ...common,
      ...(reflected.includes(fieldName) && { reflects: true }),
    });
  }
}

function eventClasses(declaration, tag, types) {
  return [...new Set(declaration.events.map(({ type }) => type.text))].map((name) => ({
    kind: 'class',
    name,
    superclass: { name: 'Event', package: 'global:' },
    members: types
      .ownProperties(elementSourcePath(tag), name)
      .map((field) => ({ kind: 'field', ...field, readonly: true })),
  }));
}

/** The module that users import: the tag's class, then the classes of its events. */
function publicModule(declaration, tag, types) {
  const path = `dist/npm/${tag.name}.js`;
  const declarations = [declaration, ...eventClasses(declaration, tag, types)];
  const reference = (name) => ({ name, module: path });
  return {
    kind: 'javascript-module',
    path,
    declarations,
    exports: [
      ...declarations.map(({ name }) => ({ kind: 'js', name, declaration: reference(name) })),
      {
        kind: 'custom-element-definition',
        name: tag.tagName,
        declaration: reference(declaration.name),
      },
    ],
  };
}

/**
 * Tells the analyzer what `effectElement()` makes of a tag's definition. Beyond the schema, each
 * attribute gets `param` (its declaration), and each tag `presets`, `report` (the fields of
 * `inspect()`) and `interfaces` (the types that it exports).
 */
export function analyzerPlugin(tags) {
  const types = typeReader(tags.map(elementSourcePath));
  return {
    name: 'fx-declarations',
    moduleLinkPhase({ moduleDoc }) {
      for (const declaration of moduleDoc.declarations) {
        keepPublic(declaration);
        if (!declaration.tagName) continue;
        declaration.superclass = BASE_CLASS;
        delete declaration.mixins;
      }
    },
    packageLinkPhase({ customElementsManifest: manifest }) {
      const classes = manifest.modules.flatMap((module) => module.declarations);
      manifest.modules = tags.map((tag) => {
        const declaration = classes.find(({ tagName }) => tagName === tag.tagName);
        if (!declaration)
          throw new Error(`${elementSourcePath(tag)} lacks "@tagname ${tag.tagName}"`);
        for (const method of declaration.members.filter(({ kind }) => kind === 'method')) {
          const type = types.resultType(elementSourcePath(tag), declaration.name, method.name);
          method.return = { ...method.return, type };
        }
        addParams(declaration, tag, types);
        declaration.presets = tag.presets;
        declaration.report = types.resultFields(
          elementSourcePath(tag),
          declaration.name,
          'inspect',
        );
        declaration.interfaces = types.interfaces(elementSourcePath(tag));
        return publicModule(declaration, tag, types);
      });
    },
  };
}
