/** Adds files to a build's output. `make()` resolves to an object from file name to text. */
export function emitFiles(make) {
  return {
    name: 'emit-files',
    async generateBundle() {
      for (const [fileName, source] of Object.entries(await make())) {
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}
