/**
 * Keeps small tags on the page for a whole suite. Shader programs are freed with the last tag that
 * uses them, and compiling them again would be most of each test's mount.
 */
export function keepShadersCompiled(html) {
  const holder = document.createElement('div');
  holder.style.cssText = 'position: fixed; top: 0; width: 64px';
  before(async () => {
    holder.innerHTML = html;
    document.body.append(holder);
    await Promise.all([...holder.children].map((tag) => tag.ready));
  });
  after(() => holder.remove());
}
