// Seats for the match tests, and a small network whose faults they can switch on.

import assert from "node:assert/strict";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { emptyHost, programs, site } from "../support/index.js";

export const ROOM = "KESTREL";
const PORT = 3536;
const NETWORK = "10.78.0";
const DELAY_LINE = fileURLToPath(new URL("../internet/delay-line.py", import.meta.url));

/** Unequal players, so that a round is over in seconds. Level 10 would cost far more processor time. */
export const STRONG = 9;
export const WEAK = 5;
/** Milliseconds for a test's rounds, on a busy machine. */
export const LONG = { timeout: 180_000 };

/** Starts the signaling server on `host`, with the site if `web`. */
export async function startServer(host, { web = false } = {}) {
  const address = `${host.address}:${PORT}`;
  const program = host.start(programs.signaling, ["--listen", address, ...(web ? ["--web", site] : [])]);
  await program.line(new RegExp(address));
  return { program, site: `http://${address}/`, flags: ["--server", `ws://${address}`, "--ice", "none"] };
}

/** `again(...flags)` starts the same command in the same home, with those flags added. */
export function headless(host, args, home = host.folder()) {
  const file = join(host.folder(), "match.cairn");
  const words = [...args, "--headless", "--save", file].map(String);
  const program = host.start(programs.cairnfall, words, { env: { CAIRNFALL_HOME: home } });
  const again = (...flags) => headless(host, [...args, ...flags], home);
  return Object.assign(program, { file, host, home, again });
}

/** Resolves once the room is open. */
export async function hostSeat(
  host,
  server,
  { rounds = 1, level = STRONG, attack = 200, flags = [], home } = {},
) {
  const play = ["--cpu", level, "--rounds", rounds, "--attack", `${attack},${attack}`, ...flags];
  const program = headless(host, ["host", "--room", ROOM, ...server.flags, ...play], home);
  [, program.link] = await program.line(/^Link: (.*)/);
  return program;
}

export function guestSeat(host, server, { rounds = 1, level = WEAK, code = ROOM, flags = [], home } = {}) {
  return headless(host, ["join", code, ...server.flags, "--cpu", level, "--rounds", rounds, ...flags], home);
}

export function spectatorSeat(host, server, { code = ROOM } = {}) {
  return headless(host, ["join", code, ...server.flags, "--watch"]);
}

/** Resolves to what a seat printed, having checked that its replay simulates to the same rounds. */
export async function verifiedResult(seat) {
  const result = await seat.result(LONG);
  const verified = await seat.host.start(programs.cairnfall, ["replay", seat.file, "--verify"]).result();
  assert.deepEqual(verified.rounds, result.rounds);
  const hasGarbage = ({ attack }) => verified.mode === "race" || attack.some((rows) => rows > 0);
  assert.ok(result.rounds.every(hasGarbage), "no garbage was sent");
  return result;
}

/** Resolves to every seat's result, having checked that all have the same `count` rounds. */
export async function agreedResults(seats, count = 1) {
  const results = await Promise.all(seats.map(verifiedResult));
  assert.equal(results[0].rounds.length, count);
  for (const result of results) assert.deepEqual(result.rounds, results[0].rounds);
  return results;
}

/** A server and `count` machines on one switch. `delay` is in milliseconds each way, on the second's cable. */
export async function openNetwork(t, { count = 2, delay = 0, web } = {}) {
  const hub = emptyHost(t);
  hub.address = `${NETWORK}.1`;
  hub.ip("link add name net type bridge");
  hub.ip("link set net address 02:00:00:00:00:01 up");
  hub.ip(`address add ${hub.address}/24 dev net`);
  const machines = [];
  for (let index = 0; index < count; index++) {
    machines.push(await plugIn(t, hub, 2 + index, index === 1 ? delay : 0));
  }
  return { machines, server: await startServer(hub, { web }) };
}

/** Two native games on such a network, in their first round. Other options are the host's. */
export async function playing(t, { delay, rounds, ...hostOptions } = {}) {
  const { machines, server } = await openNetwork(t, { delay });
  const host = await hostSeat(machines[0], server, { rounds, ...hostOptions });
  const seats = [host, guestSeat(machines[1], server, { rounds })];
  await Promise.all(seats.map((seat) => seat.line(/^Playing round 1/)));
  return { machines, server, seats };
}

/** Holds `seat` still while a fault is set up, so that its round cannot end first on a busy machine. */
export async function whileHeld(seat, setUp) {
  seat.signal("SIGSTOP");
  await setUp();
  seat.signal("SIGCONT");
}

export const lose = (machines, percent) => Promise.all(machines.map((machine) => machine.lose(percent)));

async function plugIn(t, hub, number, delay) {
  const machine = emptyHost(t);
  if (delay > 0) await machine.start("python3", [DELAY_LINE, String(delay)]).line(/ready/);
  else machine.ip("link add near type veth peer name far");
  machine.ip(`link set far netns ${hub.namespace} name port${number}`);
  hub.ip(`link set port${number} master net up`);
  machine.ip("link set near up");

  machine.moveTo = (last) => {
    machine.address = `${NETWORK}.${last}`;
    machine.ip("-4 address flush dev near");
    machine.ip(`address add ${machine.address}/24 dev near`);
    machine.ip("route replace 224.0.0.251/32 dev near");
  };
  /** Loses this share of the IP packets that arrive here, in place of any share before. */
  machine.lose = (percent) => {
    const rule = `iifname near numgen random mod 100 <= ${percent - 1} drop;`;
    const chain = `chain arriving { type filter hook input priority 0; ${percent > 0 ? rule : ""} }`;
    return machine.run("nft", ["-f", "-"], { input: `flush ruleset\ntable ip faults {\n${chain}\n}\n` });
  };
  machine.moveTo(number);
  return machine;
}
