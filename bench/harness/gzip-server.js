import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { serve } from '../../tools/server.js';
import { PROJECT } from './folders.js';

/** Lighthouse's mobile link. */
export const SLOW_4G = { roundTripMs: 150, bytesPerMs: 1600 / 8 };

const PACKET_BYTES = 4096;
const TEXT_TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.csv': 'text/csv',
  '.json': 'application/json',
};
const IMAGE_TYPES = { '.png': 'image/png', '.jpg': 'image/jpeg' };

const gzippedFiles = new Map();

export const gzip = (contents) => gzipSync(contents, { level: 9 });

function readGzipped(path) {
  const file = join(PROJECT, path);
  if (!gzippedFiles.has(path) && existsSync(file)) gzippedFiles.set(path, gzip(readFileSync(file)));
  return gzippedFiles.get(path);
}

const usedOrigins = new Set();

/**
 * Serves `files` (contents by path) and the project's scripts as a CDN would, and logs the bytes.
 * The server does the throttling, so that a worker's requests share the one link with the page's.
 * Each server has a port of its own, so each visit starts with an empty cache.
 */
export async function serveGzipped(files, link) {
  const bodies = new Map(
    Object.entries(files).map(([path, contents]) => [
      path,
      extname(path) in TEXT_TYPES ? gzip(contents) : contents,
    ]),
  );
  const requests = [];
  let linkFreeAtMs = 0;

  async function sendThrottled(response, body) {
    await sleep(link.roundTripMs);
    for (let start = 0; start < body.length; start += PACKET_BYTES) {
      const packet = body.subarray(start, start + PACKET_BYTES);
      const durationMs = packet.length / link.bytesPerMs;
      // A late timer must not slow the link, so a running transfer keeps to its own schedule.
      linkFreeAtMs = Math.max(linkFreeAtMs, start === 0 ? performance.now() : 0) + durationMs;
      await sleep(Math.max(0, linkFreeAtMs - performance.now()));
      response.write(packet);
    }
    response.end();
  }

  function intercept(request, response) {
    const { pathname: path } = new URL(request.url, 'http://bench');
    const type = extname(path);
    const body = bodies.get(path) ?? (type in TEXT_TYPES ? readGzipped(path) : undefined);
    if (!body) return response.writeHead(404).end();
    requests.push({ path, bytes: body.length, atMs: Date.now() });
    response.writeHead(200, {
      'content-type': TEXT_TYPES[type] ?? IMAGE_TYPES[type] ?? 'application/octet-stream',
      'cache-control': 'max-age=3600',
      ...(type in TEXT_TYPES && { 'content-encoding': 'gzip' }),
    });
    return link ? sendThrottled(response, body) : response.end(body);
  }

  let server = await serve({ intercept });
  // The browser would show the cached page of an earlier server with that port.
  while (usedOrigins.has(server.origin)) {
    server.close();
    server = await serve({ intercept });
  }
  usedOrigins.add(server.origin);
  return { ...server, requests };
}
