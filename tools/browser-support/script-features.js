import { relative } from 'node:path';
import ts from 'typescript';
import { isKnownFeature } from './compat-data.js';
import { cssFeatures } from './css-features.js';

const kebabCase = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** The paths under which MDN may list a member of one of TypeScript's built-in interfaces. */
function memberPaths(interfaceName, member) {
  if (
    /^CSSStyle(Declaration|Properties)/.test(interfaceName) &&
    isKnownFeature(`css.properties.${kebabCase(member)}`)
  )
    return [`css.properties.${kebabCase(member)}`];
  const owner = interfaceName
    .replace(/^Readonly|Constructor$/g, '')
    .replace(/^(Array|Map|Set|String)?Iterator(Object)?$/, 'Iterator');
  const builtIn = owner.replace(/^(Big)?(Int|Uint|Float)\d+\w*Array$/, 'TypedArray');
  return [
    `api.${owner}.${member}`,
    `api.${owner}.${member}_static`,
    `api.${owner}.${member.replace(/^on/, '')}_event`,
    `javascript.builtins.${owner}.${member}`,
    `javascript.builtins.${builtIn}.${member}`,
    `javascript.builtins.Intl.${owner}.${member}`,
  ];
}

const globalPaths = (name) => [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];

/** The text of a string or template, with a placeholder for each `${…}`. */
const literalText = (node) =>
  ts.isTemplateExpression(node)
    ? [node.head, ...node.templateSpans.map(({ literal }) => literal)]
        .map(({ text }) => text)
        .join('/**/')
    : node.text;

function featureFinder(program) {
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((at) => program.isSourceFileDefaultLibrary(at.getSourceFile()));

  /** MDN has no mixins, so a member is looked for on a type and on all that it extends. */
  function interfaceNames(type) {
    if (type.isUnionOrIntersection()) return type.types.flatMap(interfaceNames);
    const apparent = checker.getApparentType(type);
    const declared = apparent.target ?? apparent;
    const bases = declared.getBaseTypes() ?? [];
    // The type of a web API's constructor has no name, but its `prototype` does.
    const prototype = declared.getProperty('prototype');
    return [
      ...(isBuiltIn(declared.symbol) ? [declared.symbol.name] : []),
      ...(prototype && !declared.symbol?.name.endsWith('Constructor')
        ? [checker.getTypeOfSymbol(prototype).symbol?.name ?? '']
        : []),
      ...bases.flatMap(interfaceNames),
    ];
  }

  function memberFeature(object, member) {
    const names = interfaceNames(checker.getNonNullableType(checker.getTypeAtLocation(object)));
    const isGlobalObject = names.includes('Window') || object.getText() === 'globalThis';
    return [
      ...names.flatMap((name) => memberPaths(name, member)),
      ...(isGlobalObject ? globalPaths(member) : []),
    ].find(isKnownFeature);
  }

  function referenceFeature(node) {
    if (ts.isPropertyAccessExpression(node)) return memberFeature(node.expression, node.name.text);
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))
      return memberFeature(node.parent, (node.propertyName ?? node.name).getText());
    const isMemberName = node.parent.name === node || node.parent.propertyName === node;
    if (ts.isIdentifier(node) && !isMemberName && isBuiltIn(checker.getSymbolAtLocation(node)))
      return globalPaths(node.text).find(isKnownFeature);
  }

  /** A call's options, its kind of canvas context and its event type are features of their own. */
  function callFeatures(call) {
    const { expression: callee, arguments: args = [] } = call;
    const called = referenceFeature(callee);
    if (!called) return [];
    const method = ts.isNewExpression(call) ? `${called}.${called.split('.').at(-1)}` : called;
    const options = args
      .filter(ts.isObjectLiteralExpression)
      .flatMap(({ properties }) => properties);
    const [first] = args.filter(ts.isStringLiteral).map(({ text }) => text);
    const isListener =
      called.endsWith('.addEventListener') && ts.isPropertyAccessExpression(callee);
    return [
      method,
      ...options.map(({ name }) => `${method}.options_${name?.getText()}_parameter`),
      `${method}.${first}_context`,
      isListener && memberFeature(callee.expression, `on${first}`),
    ];
  }

  function inlineCss(node) {
    if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === 'css')
      return literalText(node.template);
    if (ts.isBinaryExpression(node) && node.left.getText().endsWith('.cssText'))
      return literalText(node.right) ?? checker.getTypeAtLocation(node.right).value;
  }

  return (node) =>
    [
      referenceFeature(node),
      ...(ts.isCallExpression(node) || ts.isNewExpression(node) ? callFeatures(node) : []),
      ...cssFeatures(inlineCss(node) ?? ''),
    ].filter((feature) => feature && isKnownFeature(feature));
}

/** Each use of a built-in object, a web API or a CSS feature in TypeScript files, as `{ feature, place }`. */
export function scriptFeatures(files, compilerOptions) {
  const program = ts.createProgram(files, compilerOptions);
  const featuresOf = featureFinder(program);
  const uses = [];
  for (const file of files.filter((path) => !path.endsWith('.d.ts'))) {
    const source = program.getSourceFile(file);
    const visit = (node) => {
      // Types leave no code.
      if (ts.isPartOfTypeNode(node) || ts.isInterfaceDeclaration(node)) return;
      for (const feature of featuresOf(node)) {
        const { line } = source.getLineAndCharacterOfPosition(node.getStart());
        uses.push({ feature, place: `${relative('.', file)}:${line + 1}` });
      }
      ts.forEachChild(node, visit);
    };
    ts.forEachChild(source, visit);
  }
  return uses;
}
