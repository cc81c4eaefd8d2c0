import type { AttributeValue } from './design-state.js';

/** Larger files make links that browsers and chat programs cut short. */
export const MAX_LINKED_KILOBYTES = 100;

export const fitsInLink = ({ text }: AttributeValue): boolean => !text.startsWith('blob:');

export function readAsDataUrl(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** A file from the visitor's device. It never leaves the browser, and its URL lasts, for Undo. */
export async function openLocalFile(file: File): Promise<AttributeValue> {
  const isSmall = file.size <= MAX_LINKED_KILOBYTES * 1000;
  const text = isSmall ? await readAsDataUrl(file) : URL.createObjectURL(file);
  return { text, fileName: file.name };
}
