// Native players with no window, for tests of how they find each other.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { programs } from "../support/index.js";

export const HEADLESS = ["--headless", "--cpu", "1", "--rounds", "1"];

export const repeated = (flag, values) => values.flatMap((value) => [flag, value]);

export function startHost(machine, args, options) {
  return machine.start(programs.cairnfall, ["host", ...HEADLESS, ...args], options);
}

/** Resolves once the room is open. */
export async function host(machine, args, options) {
  const program = startHost(machine, args, options);
  const [, code] = await program.line(/^Room code: (\S+)/);
  const [, link] = await program.line(/^Link: (\S+)/);
  return { program, code, link };
}

export function join(machine, invite, args, options) {
  return machine.start(programs.cairnfall, ["join", invite, ...HEADLESS, ...args], options);
}

/** Resolves once all are in the lobby. */
export function connected(...players) {
  return Promise.all(players.map((player) => player.line(/^Connected/)));
}

/** Resolves once the program has failed with a sentence that fits `pattern`. */
export async function refused(program, pattern) {
  const { code } = await program.ended();
  assert.equal(code, 1, program.report);
  assert.match(program.errorLines.at(-1), pattern);
}

/** Resolves once the host has taken the calls of a guest whose WebRTC is broken. */
export function garbledCall(machine, server, code) {
  const script = fileURLToPath(new URL("garbled-guest.js", import.meta.url));
  return machine.start(process.execPath, ["--experimental-websocket", script, server, code]).line(/replied/);
}
