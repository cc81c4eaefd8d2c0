// Renders an app on the server, and has client.js hydrate it.
import { createServer } from 'node:http';
import { createServer as createVite } from 'vite';

const server = createServer();
const vite = await createVite({
  appType: 'custom',
  server: { middlewareMode: true, hmr: { server } },
  // Without an index.html to scan, Vite would find the dependencies late, and reload the page.
  optimizeDeps: { entries: ['client.js'] },
});
const { render } = await vite.ssrLoadModule('/server.js');
const page = async (path) => `<!doctype html><html lang="en"><title>App</title>
  <div id="app">${await render(path)}</div><script type="module" src="/client.js"></script>`;

vite.middlewares.use(async (request, response) =>
  response.setHeader('content-type', 'text/html').end(await page(request.url)),
);
server.on('request', vite.middlewares);
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/`));
