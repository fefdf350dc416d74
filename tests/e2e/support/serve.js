import { fileURLToPath } from "node:url";

/** Serves `folder` on `host` as a plain static host would, under `path`. Resolves to `{ url, server }`. */
export async function serveFolder(host, folder, { path = "/" } = {}) {
  const script = fileURLToPath(new URL("static-server.js", import.meta.url));
  const server = host.start(process.execPath, [script, folder, host.address, path]);
  const [url] = await server.line(/^http:.*/);
  return { url, server };
}
