// Parties over real WebRTC.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { LONG, ROOM, agreedResults, headless, openNetwork, startServer } from "./matches/index.js";
import {
  choose,
  findControl,
  needsNamespaces,
  openPage,
  sealedHost,
  storedSettings,
} from "./support/index.js";

/** Pages are drawn in software and must keep up in real time, so they get few frames. */
const SMALL = { viewport: { width: 360, height: 740 }, framesPerSecond: 10 };

async function open(machine, server, flags) {
  const host = headless(machine, ["host", "--room", ROOM, ...server.flags, ...flags.split(" ")]);
  [, host.link] = await host.line(/^Link: (.*)/);
  return host;
}

const join = (machine, server, flags, code = ROOM) =>
  headless(machine, ["join", code, ...server.flags, ...flags.split(" ")]);

function page(machine, link, name, level) {
  const url = new URL(link);
  if (level) url.searchParams.set("cpu", level);
  const settings = storedSettings(link, { name, online: { ice: "none", relays: "none" } });
  return openPage(machine, url.href, { ...SMALL, ...settings });
}

const statusOf = (state) => JSON.stringify(state.online?.scene?.status ?? "");

describe("a party", { concurrency: true, skip: needsNamespaces }, () => {
  test("eight play a battle with one lossy, one frozen and one killed, and the healthy never wait", async (t) => {
    const { machines, server } = await openNetwork(t, { count: 8, web: true });
    // A strong team against a weak one, so that the round is over soon after the killed player is dropped.
    const host = await open(machines[0], server, "--game battle --teams 0,1,1,0,0,0,1,1 --cpu 8 --name Host");
    const seated = async (name, arrival) =>
      (await Promise.all([arrival, host.line(RegExp(`^Connected: ${name} `))]))[0];
    const native = (seat, name, level) =>
      seated(name, join(machines[seat], server, `--cpu ${level} --name ${name}`));
    const pages = await Promise.all(
      ["Page", "Tab"].map((name, index) => seated(name, page(machines[1 + index], host.link, name, 1))),
    );
    const [lossy, ...healthy] = await Promise.all(
      ["Lossy", "Ann", "Bo"].map((name, index) => native(3 + index, name, 8)),
    );
    await machines[3].lose(20);
    const [frozen, killed] = await Promise.all([native(6, "Frozen", 1), native(7, "Killed", 1)]);

    await Promise.all([frozen, killed].map((seat) => seat.line(/^Playing round 1/)));
    frozen.signal("SIGSTOP");
    killed.signal("SIGKILL");
    await host.line(/^Frozen is away/);
    await sleep(3000);
    frozen.signal("SIGCONT");
    await host.line(/^Frozen is back/);
    await host.line(/^Killed is dropped/);

    const [{ rounds }, , ...untroubled] = await agreedResults([lossy, frozen, host, ...healthy]);
    assert.deepEqual([...rounds[0].placings].sort(), [0, 1, 2, 3, 4, 5, 6, 7]);
    for (const { pauses, blocked_ticks } of untroubled) assert.deepEqual([pauses, blocked_ticks], [0, 0]);
    for (const game of pages) {
      assert.deepEqual((await game.until((state) => state.online?.rounds[0], LONG)).online.rounds, rounds);
      const statuses = game.history.map(statusOf);
      const inPlay = statuses.slice(statuses.indexOf('"Playing"'), statuses.lastIndexOf('"Playing"') + 1);
      assert.deepEqual([...new Set(inPlay)], ['"Playing"']);
    }
  });

  test("a page that hosts from a hidden tab lets guests in, starts their battle and carries it", async (t) => {
    const machine = sealedHost(t);
    const server = await startServer(machine, { web: true });
    const game = await page(machine, server.site, "Screen");
    await choose(game, "Play a friend");
    await choose(game, "Invite");
    const { code } = (await game.until((state) => state.online?.stage === "inviting")).online;
    const first = join(machine, server, "--cpu 9", code);
    await game.until((state) => state.online.stage === "lobby");
    await choose(game, "Battle");
    await choose(game, "Only watch");
    await findControl(game, "Play too");
    await game.setHidden(true);
    await agreedResults([
      first,
      join(machine, server, "--cpu 1", code),
      join(machine, server, "--cpu 1", code),
    ]);
  });

  test("a host who only watches fills a race with CPUs, and a killed guest keeps its earlier round", async (t) => {
    const machine = sealedHost(t);
    const server = await startServer(machine);
    const host = await open(
      machine,
      server,
      "--game race --rows 4 --players 3 --fill 5 --even --watch --rounds 2",
    );
    const guest = join(machine, server, "--cpu 7 --rounds 2");
    await guest.line(/^Playing round 2/, LONG);
    guest.signal("SIGKILL");
    await guest.ended();
    const [{ rounds }] = await agreedResults([host, guest.again()], 2);
    assert.deepEqual(
      rounds.map(({ placings }) => placings.length),
      [3, 3],
    );
  });

  test("two guests take their turn through a host who watches", async (t) => {
    const machine = sealedHost(t);
    const server = await startServer(machine);
    const host = await open(machine, server, "--game turns --watch");
    await agreedResults([host, join(machine, server, "--cpu 9"), join(machine, server, "--cpu 1")]);
  });
});
