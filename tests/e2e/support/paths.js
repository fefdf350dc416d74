import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

/** What `web/build` wrote. */
export const site = join(root, "web/dist");

/** `CAIRNFALL_PROGRAMS` names another folder, to test an installed copy. */
const built =
  process.env.CAIRNFALL_PROGRAMS ?? resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug");

export const programs = {
  cairnfall: join(built, "cairnfall"),
  signaling: join(built, "cairnfall-signaling"),
};
