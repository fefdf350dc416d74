// Whole rounds over real WebRTC, in every pairing of the native game and the page.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  LONG,
  ROOM,
  STRONG,
  WEAK,
  agreedResults,
  guestSeat,
  hostSeat,
  spectatorSeat,
  startServer,
  verifiedResult,
} from "./matches/index.js";
import {
  choose,
  findControl,
  needsNamespaces,
  openBrowser,
  openPage,
  openWindow,
  programs,
  sealedHost,
  storedSettings,
} from "./support/index.js";

/** Pages are drawn in software and must keep up in real time, so they get few frames. */
const SMALL = { viewport: { width: 320, height: 520 }, framesPerSecond: 15 };

const stage = (game, name) => game.until((state) => state.online?.stage === name, LONG);
const status = (game, name) =>
  game.until((state) => JSON.stringify(state.online?.scene?.status)?.includes(name), LONG);
const firstRound = async (game) =>
  (await game.until((state) => state.online?.rounds[0], LONG)).online.rounds[0];

function page(host, link, { cpu, name = "", browser } = {}) {
  const url = new URL(link);
  if (cpu) url.searchParams.set("cpu", cpu);
  const settings = storedSettings(link, { name, online: { ice: "none", relays: "none" } });
  return openPage(host, url.href, { ...SMALL, ...settings, browser });
}

describe("a match", { concurrency: true, skip: needsNamespaces }, () => {
  test("both players, their replays and a spectator who came mid-round agree", async (t) => {
    const host = sealedHost(t);
    const server = await startServer(host);
    const seats = [
      await hostSeat(host, server, { attack: 100 }),
      guestSeat(host, server, { code: " kes-trel " }),
    ];
    await seats[0].line(/^Playing round 1/);
    const [, guest] = await agreedResults([...seats, spectatorSeat(host, server)]);
    assert.ok(guest.bytes_sent > 0 && guest.bytes_sent <= 1000 * guest.seconds);
  });

  test("a guest plays by the host's Surge rules, and its replay holds them", async (t) => {
    const host = sealedHost(t);
    const server = await startServer(host);
    const flags = ["--rules", "surge", "--first-to", 15, "--garbage", "0,12"];
    const seats = [await hostSeat(host, server, { attack: 400, flags }), guestSeat(host, server)];
    const results = await agreedResults(seats);
    const verified = await host.start(programs.cairnfall, ["replay", seats[1].file, "--verify"]).result();
    for (const { rules } of [...results, verified]) assert.equal(rules, "surge");
  });

  test("a host with no room prints its code first, and a third player is turned away", async (t) => {
    const host = sealedHost(t);
    const server = await startServer(host);
    const program = host.start(programs.cairnfall, ["host", ...server.flags, "--headless", "--cpu", "1"]);
    await program.line(/^\{/);
    const { code, link } = JSON.parse(program.lines[0]);
    await guestSeat(host, server, { code: link }).line(/^Connected/);
    const third = guestSeat(host, server, { code });
    assert.equal((await third.ended()).code, 1);
    assert.deepEqual(third.errorLines, ["That room already has two players."]);
  });

  test("a host that is told to stop prints and saves the rounds so far", async (t) => {
    const host = sealedHost(t);
    const server = await startServer(host);
    const seat = await hostSeat(host, server, { rounds: 50, attack: 400 });
    const guest = guestSeat(host, server, { rounds: 50 });
    await seat.line(/^Round 1 goes/, LONG);
    seat.signal("SIGINT");
    assert.equal((await seat.ended()).code, 1);
    assert.equal(seat.errorLines.at(-1), "Stopped after 1 of 50 rounds.");
    const verified = await host.start(programs.cairnfall, ["replay", seat.file, "--verify"]).result();
    assert.deepEqual([verified.rounds, verified.rounds.length], [JSON.parse(seat.lines[0]).rounds, 1]);
    await guest.line(/^Your opponent left/);
  });

  test("a person at a window gets ready, plays, and forfeits by leaving", async (t) => {
    const host = sealedHost(t);
    const server = await startServer(host);
    const rival = await hostSeat(host, server, { level: 1 });
    const game = await openWindow(host, ["join", ROOM, ...server.flags, "--name", "Zoë Ж"], SMALL.viewport);
    await game.until((state) => state.focus === "Ready");
    await game.press("Return");
    await game.until((state) => state.ticks > 0);
    await game.press("space");
    await game.until((state) => state.pieces === 1);
    await game.press("Escape");
    await findControl(game, "Stay");
    await choose(game, "Leave");
    await game.until((state) => state.screen === "title");
    await rival.line(/^Your opponent left, so the match is yours/);
    await rival.line(/against Zoë Ж/);
  });

  test("native against Chromium, with the tab hidden for 20 s mid-round", async (t) => {
    const host = sealedHost(t);
    const native = await hostSeat(host, await startServer(host, { web: true }));
    const game = await page(host, native.link, { cpu: WEAK });
    await status(game, "Playing");
    await game.setHidden(true);
    await native.line(/^Paused/);
    await sleep(19_000);
    await game.setHidden(false);

    const { rounds, pauses } = await verifiedResult(native);
    assert.deepEqual([await firstRound(game)], rounds);
    assert.ok(pauses >= 1);
    await stage(game, "result");
  });

  test("Chromium against Chromium, watched by a native game whose replay agrees", async (t) => {
    const host = sealedHost(t);
    const [server, browser] = [await startServer(host, { web: true }), await openBrowser(host)];
    const first = await page(host, server.site, { cpu: STRONG, name: "Σοφία", browser });
    await choose(first, "Play a friend");
    await choose(first, "Invite");
    const { code, link } = (await stage(first, "inviting")).online;
    const spectator = spectatorSeat(host, server, { code });
    const second = await page(host, link, { cpu: 3, name: "Émile", browser });
    const { scene } = (await status(second, "Playing")).online;
    assert.deepEqual(scene.names, ["Σοφία", "Émile"]);

    const { rounds } = await verifiedResult(spectator);
    assert.deepEqual([await firstRound(first)], rounds);
    assert.deepEqual([await firstRound(second)], rounds);
  });
});
