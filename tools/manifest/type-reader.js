import ts from 'typescript';

/**
 * Answers what the analyzer cannot, because it reads syntax alone: the types and JSDoc sentences
 * of members that a class gets from its declarations.
 */
export function typeReader(files) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram(
    files,
    ts.parseJsonConfigFileContent(config, ts.sys, '.').options,
  );
  const checker = program.getTypeChecker();
  const { NoTruncation, UseSingleQuotesForStringLiteralType, InTypeAlias } = ts.TypeFormatFlags;

  const exportsOf = (file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));

  function exportedType(file, name) {
    const symbol = exportsOf(file).find((exported) => exported.name === name);
    if (!symbol) throw new Error(`${file} does not export ${name}`);
    return checker.getDeclaredTypeOfSymbol(symbol);
  }

  function describe(symbol) {
    const type = checker.getTypeOfSymbol(symbol);
    const flags =
      NoTruncation | UseSingleQuotesForStringLiteralType | (type.isUnion() && InTypeAlias);
    return {
      name: symbol.name,
      type: { text: checker.typeToString(type, undefined, flags) },
      description: ts.displayPartsToString(symbol.getDocumentationComment(checker)),
    };
  }

  const resultOf = (type, method) =>
    checker.getTypeOfSymbol(type.getProperty(method)).getCallSignatures()[0].getReturnType();

  return {
    /** The `name`, `type` and `description` of one property of a class that `file` exports. */
    property: (file, className, name) => describe(exportedType(file, className).getProperty(name)),

    /** The same for each property of the class that is declared in this project. */
    ownProperties: (file, className) =>
      exportedType(file, className)
        .getProperties()
        .filter(({ declarations: [at] }) => !program.isSourceFileDefaultLibrary(at.getSourceFile()))
        .map(describe),

    /** The object types that `file` exports, each with its fields. */
    interfaces: (file) =>
      exportsOf(file)
        .map((symbol) =>
          symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
        )
        .filter((symbol) => symbol.flags & ts.SymbolFlags.Interface)
        .map((symbol) => ({
          name: symbol.name,
          fields: checker.getDeclaredTypeOfSymbol(symbol).getProperties().map(describe),
        })),

    resultType: (file, className, method) => ({
      text: checker.typeToString(
        resultOf(exportedType(file, className), method),
        undefined,
        NoTruncation,
      ),
    }),

    /** The fields of what a method's promise resolves to. */
    resultFields: (file, className, method) =>
      checker
        .getAwaitedType(resultOf(exportedType(file, className), method))
        .getProperties()
        .map(describe),
  };
}
