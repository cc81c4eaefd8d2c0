// Real input, for the `setUp` and `during` of a measurement. The browser takes one event a frame.

const sineWave = (periodMs) => Math.sin((2 * Math.PI * performance.now()) / periodMs);

export const moveMouse = (page) =>
  page.mouse.move(640 + 400 * sineWave(1700), 360 + 200 * sineWave(1100));

export const turnWheel = (page) => page.mouse.wheel({ deltaY: 12 + 8 * sineWave(1000) });

export async function pressAt(page, x = 640, y = 360) {
  await page.mouse.move(x, y);
  await page.mouse.down();
}
