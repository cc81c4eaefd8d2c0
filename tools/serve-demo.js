import { fileURLToPath } from 'node:url';
import { serve } from './server.js';

const root = fileURLToPath(new URL('../demo', import.meta.url));
const start = (port) => serve({ root, port });

const { origin } = await start(Number(process.env.PORT ?? 8000)).catch(() => start(0));
console.log(`The demo is at ${origin}/`);
