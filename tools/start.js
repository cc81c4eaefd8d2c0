import { serve } from './server.js';

const toDemo = (request, response) =>
  request.url === '/' && response.writeHead(302, { location: '/demo/' }).end();
const start = (port) => serve({ port, intercept: toDemo });

const { origin } = await start(Number(process.env.PORT ?? 8000)).catch(() => start(0));
console.log(`The demo is at ${origin}/demo/`);
