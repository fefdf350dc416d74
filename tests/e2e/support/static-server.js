// node static-server.js FOLDER ADDRESS PATH: serves files, gzipped and cacheable for ten minutes as on
// GitHub Pages, and prints where. It is a program of its own so that it can run inside a namespace.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

const [folder, address, base] = process.argv.slice(2);

const server = createServer(async (request, response) => {
  const path = new URL(request.url, `http://${address}`).pathname.replace(/\/$/, "/index.html");
  const file =
    path.startsWith(base) && (await readFile(join(folder, path.slice(base.length))).catch(() => null));
  if (!file) return response.writeHead(404).end();
  const body = await promisify(gzip)(file);
  response.writeHead(200, {
    "cache-control": "max-age=600",
    "content-encoding": "gzip",
    "content-length": body.length,
    "content-type": TYPES[extname(path)] ?? "application/octet-stream",
  });
  response.end(body);
});

server.listen(0, address, () => console.log(`http://${address}:${server.address().port}${base}`));
