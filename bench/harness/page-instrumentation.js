// These functions run in the browser, and watch from outside the code that is measured.

/** Sets `pictures()`, which resolves to what each tag reports that it has drawn. */
export function watchTags() {
  const shownAtMs = new WeakMap();
  const all = () => [...document.querySelectorAll('main > *')];
  self.problems = [];
  addEventListener('fx-ready', ({ target }) => shownAtMs.set(target, performance.now()));
  addEventListener('fx-error', ({ message }) => self.problems.push(message));
  self.whenShown = async () => {
    if (all().some((tag) => !tag.ready)) throw new Error('a tag is not defined');
    await Promise.all(all().map((tag) => tag.ready));
    return Math.max(...all().map((tag) => shownAtMs.get(tag)));
  };
  self.pictures = () =>
    Promise.all(
      all().map(async (tag) => {
        const { frames, pixelRatio, thread } = await tag.inspect();
        return { frames, pixelRatio, thread };
      }),
    );
}

/** The same for a peer: it counts the animation frames in which each canvas is drawn to. */
export function watchCanvases() {
  const seen = new Map();
  const boxCount = () => document.querySelectorAll('.box').length;
  let reportShown;
  const shown = new Promise((resolve) => (reportShown = resolve));

  function recordDraw(canvas) {
    if (!seen.has(canvas)) {
      if (!canvas.closest?.('.box')) return;
      seen.set(canvas, { frames: 0 });
      // As for a tag, the picture counts as shown once the next frame begins.
      if (seen.size === boxCount()) requestAnimationFrame(() => reportShown(performance.now()));
    }
    const picture = seen.get(canvas);
    const frameTime = document.timeline.currentTime;
    if (picture.frameTime !== frameTime) picture.frames++;
    picture.frameTime = frameTime;
  }

  const DRAW_CALLS = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'];
  for (const [{ prototype }, methods] of [
    [WebGLRenderingContext, DRAW_CALLS.slice(0, 2)],
    [WebGL2RenderingContext, DRAW_CALLS],
    [CanvasRenderingContext2D, ['fillRect', 'clearRect']],
  ]) {
    for (const method of methods) {
      const original = prototype[method];
      prototype[method] = function (...args) {
        recordDraw(this.canvas);
        return original.apply(this, args);
      };
    }
  }
  // A peer that moves DOM elements calls this with its box.
  self.recordDraw = recordDraw;
  self.whenShown = () => shown;
  self.pictures = () =>
    [...seen].map(([canvas, { frames }]) => ({
      frames,
      pixelRatio: canvas.width / canvas.clientWidth || devicePixelRatio,
      thread: 'main',
    }));
}

export function watchLongTasks() {
  self.longTasksMs = [];
  new PerformanceObserver((list) => {
    self.longTasksMs.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
}

/** Sets `calls`, which counts new typed arrays and WebGL's allocations by name from now on. */
export function countAllocations() {
  const calls = (self.calls = { typedArrays: 0 });
  function count(owner, key, name = key) {
    calls[name] = 0;
    owner[key] = new Proxy(owner[key], {
      apply: (...args) => (calls[name]++, Reflect.apply(...args)),
      construct: (type, args) => (calls[name]++, new type(...args)),
    });
  }
  for (const name of Object.getOwnPropertyNames(self)) {
    if (!/^(Big)?(Uint|Int|Float)\d+\w*Array$/.test(name)) continue;
    count(self, name, 'typedArrays');
    // Three.js compares the two, and `slice`, `subarray`, `map` and `filter` construct through it.
    self[name].prototype.constructor = self[name];
  }
  for (const method of ['toSorted', 'toReversed', 'with'])
    count(Object.getPrototypeOf(Uint8Array).prototype, method, 'typedArrays');

  const gl = WebGL2RenderingContext.prototype;
  count(gl, 'bufferData');
  for (const kind of ['Buffer', 'VertexArray', 'Texture', 'Program', 'Framebuffer'])
    for (const verb of ['create', 'delete']) count(gl, verb + kind);
}
