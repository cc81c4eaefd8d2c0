import type { KeyInput } from '../bridge/protocol.js';

/** Reports the effect's keys while the picture itself has focus, and releases them on blur. */
export function listenForKeys(
  picture: HTMLElement,
  signal: AbortSignal,
  wanted: () => readonly string[],
  deliver: (input: KeyInput) => void,
): void {
  const held = new Set<string>();
  const codeOf = (event: KeyboardEvent): string =>
    event.code === 'NumpadEnter' ? 'Enter' : event.code;
  const release = (code: string): void => {
    if (held.delete(code)) deliver({ code, down: false });
  };
  const press = (event: KeyboardEvent): void => {
    const code = codeOf(event);
    if (event.ctrlKey || event.metaKey || event.altKey || !wanted().includes(code)) return;
    event.preventDefault();
    if (held.has(code)) return;
    held.add(code);
    deliver({ code, down: true });
  };
  picture.addEventListener('keydown', press, { signal });
  picture.addEventListener('keyup', (event) => release(codeOf(event)), { signal });
  picture.addEventListener('blur', () => held.forEach(release), { signal });
}
