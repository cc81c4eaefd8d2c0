/** The file of the chunk that holds a module, and the files that it imports statically, in turn. */
export function filesNeededBy(chunks, modulePath) {
  const holder = chunks.find(({ moduleIds }) =>
    moduleIds.some((id) => id.replaceAll('\\', '/').endsWith(`/${modulePath}`)),
  );
  if (!holder) throw new Error(`No chunk holds ${modulePath}`);
  const files = new Set([holder.fileName]);
  // A Set's iterator also visits what is added on the way.
  for (const file of files)
    for (const imported of chunks.find(({ fileName }) => fileName === file).imports)
      files.add(imported);
  return [...files];
}

/** The ids of the modules that one module imports statically, in turn, itself included. */
export function staticImportsOf(id, getModuleInfo) {
  const ids = new Set([id]);
  for (const each of ids) for (const imported of getModuleInfo(each).importedIds) ids.add(imported);
  return ids;
}
