import { copyText } from '../save-and-copy.js';

const CONFIRMATION_MS = 2000;

/** Gives a snippet a button that copies its code as it is shown. */
export function addCopyButton(snippet: Element): void {
  const button = Object.assign(document.createElement('button'), {
    className: 'copy',
    textContent: 'Copy',
    ariaLive: 'polite',
  });
  button.addEventListener('click', async () => {
    const isCopied = await copyText(snippet.querySelector('code')!.innerText, 'snippet.txt');
    button.textContent = isCopied ? 'Copied' : 'Saved';
    setTimeout(() => (button.textContent = 'Copy'), CONFIRMATION_MS);
  });
  snippet.prepend(button);
}
