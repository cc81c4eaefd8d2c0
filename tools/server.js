import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const PROJECT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Serves a folder on the loopback address. `intercept(request, response)` sees each request first,
 * and returns true when it has answered it.
 */
export async function serve({ root = PROJECT, port = 0, intercept = () => false } = {}) {
  const files = sirv(root, { dev: true });
  const server = createServer((request, response) => {
    if (!intercept(request, response)) files(request, response);
  });
  await new Promise((resolve, reject) =>
    server.once('error', reject).listen(port, '127.0.0.1', resolve),
  );
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
