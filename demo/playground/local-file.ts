/** Larger files make links that browsers and chat programs cut short. */
export const MAX_LINKED_KILOBYTES = 100;

/** A file from the visitor's device. It never leaves the browser. */
export interface LocalFile {
  name: string;
  objectUrl: string;
  /** The file as a link carries it, if it is small enough. */
  dataUrl?: string;
}

function readAsDataUrl(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export async function openLocalFile(file: File): Promise<LocalFile> {
  const isSmall = file.size <= MAX_LINKED_KILOBYTES * 1000;
  const dataUrl = isSmall ? await readAsDataUrl(file) : undefined;
  return { name: file.name, objectUrl: URL.createObjectURL(file), dataUrl };
}
