// A user's unit test. Vitest also fails on any uncaught error or unhandled rejection.
import { expect, test, vi } from 'vitest';
import 'fx-elements';
import manifest from 'fx-elements/custom-elements.json';

const tagNames = manifest.modules.map(({ declarations: [{ tagName }] }) => tagName);

test.each(tagNames)('<%s> renders its content, takes values, and can be removed', async (name) => {
  const logs = ['error', 'warn'].map((level) => vi.spyOn(console, level));
  const onError = vi.fn();
  window.addEventListener('error', onError);

  document.body.innerHTML = `<${name} speed="2" controls><h1>Launch day</h1></${name}>`;
  const tag = document.querySelector(name);
  await tag.updateComplete;
  expect(tag.shadowRoot.querySelector('slot:not([name])').assignedElements()[0].textContent).toBe(
    'Launch day',
  );
  expect(tag.speed).toBe(2);

  tag.pause();
  await tag.updateComplete;
  expect(tag.hasAttribute('paused')).toBe(true);

  await vi.dynamicImportSettled();
  vi.useFakeTimers();
  tag.remove();
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  for (const spy of [...logs, onError]) expect(spy).not.toHaveBeenCalled();
});

test.each(tagNames)('<%s> rejects what needs WebGL', async (name) => {
  const tag = document.body.appendChild(document.createElement(name));
  await expect(tag.ready).rejects.toThrow('WebGL');
  await expect(tag.advance(1)).rejects.toThrow('WebGL');
  tag.remove();
});
