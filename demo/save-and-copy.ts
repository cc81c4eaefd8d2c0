/** Safari reads a download's URL some time after the click. */
const URL_LIFETIME_MS = 60_000;

export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS);
}

/**
 * Resolves to whether the text is on the clipboard. A page that is not served over HTTPS has none,
 * and the text is then saved as a file. Safari needs this call during the click, so text may come later.
 */
export async function copyText(text: string | Promise<string>, fileName: string): Promise<boolean> {
  const file = Promise.resolve(text).then((value) => new Blob([value], { type: 'text/plain' }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': file })]);
    return true;
  } catch {
    download(await file, fileName);
    return false;
  }
}
