// Recorded games in the real page: watching, racing, sharing and keeping them.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { isDeepStrictEqual } from "node:util";
import {
  choose,
  findControl,
  localHost,
  openBrowser,
  openPage,
  programs,
  root,
  screens,
  serveFolder,
  site,
} from "./support/index.js";

const SAMPLES = join(root, "crates/records/tests/samples");
const SPRINT = join(SAMPLES, "sprint-1.cairn");
/** Two pages: an O is placed beside four cells of garbage. */
const FUMEN = "v115@bhD8PeTLJvhAAAA";

async function cairnfall(host, ...args) {
  return JSON.parse(await host.run(programs.cairnfall, args));
}

function drop({ page }, bytes) {
  return page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "dropped"));
      document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [...bytes],
  );
}

async function openLeaderboards(game, how) {
  await choose(game, "Records", how);
  await choose(game, "Leaderboards", how);
  return game.until((state) => state.screen === "leaderboards");
}

test("the page", async (t) => {
  const host = localHost(t);
  const { url } = await serveFolder(host, site);
  const browser = await openBrowser(host);
  const { link } = await cairnfall(host, "replay", SPRINT, "--link", url);
  const sprint = await cairnfall(host, "replay", SPRINT, "--verify");
  const check = (name, body) =>
    t.test(name, (t) => body((address, options) => openPage(localHost(t), address, { browser, ...options })));

  // A game's card opens only once simulation has reached the hash that the file states.
  await check("plays every sample to the same hash as the native program", async (open) => {
    const game = await open(url);
    for (const name of readdirSync(SAMPLES).filter((name) => name.endsWith(".cairn"))) {
      const native = await cairnfall(host, "replay", join(SAMPLES, name), "--verify");
      await drop(game, readFileSync(join(SAMPLES, name)));
      await game.until((state) => isDeepStrictEqual(state.replay, native));
    }
  });

  await check(
    "offers a friend's link to watch or race, by touch, and keeps it from the server",
    async (open) => {
      const game = await open(link, screens.phone);
      await choose(game, "Watch", "tap");
      await choose(game, "Previous piece", "tap");
      await game.press("KeyR");
      const watched = await game.until((state) => state.screen === "viewer" && state.ticks === 0);
      await game.press("Escape");
      await choose(game, "Race", "tap");
      const raced = await game.until((state) => state.screen === "solo");
      assert.deepEqual(raced.piece, watched.piece);
      assert.ok(game.requests.every((request) => !request.split("#")[0].includes("replay=")));

      await game.visit(url);
      assert.deepEqual((await openLeaderboards(game, "tap")).places, [sprint]);
    },
  );

  await check("names the cause when a link was cut short", async (open) => {
    const game = await open(link.slice(0, -40));
    const { toast, screen } = await game.until((state) => state.toast);
    assert.deepEqual([toast, screen], ["This replay link is cut short, so its end is missing.", "title"]);
  });

  await check("exports its records, and another device imports them", async (open) => {
    const unscrolled = { viewport: { width: 400, height: 740 } };
    const first = await open(link, unscrolled);
    await findControl(first, "Watch");
    await first.press("Escape");
    await choose(first, "Records");
    const [download] = await Promise.all([first.page.waitForEvent("download"), choose(first, "Export all")]);
    assert.match(download.suggestedFilename(), /^cairnfall-records-\d{4}-\d\d-\d\d\.cairns$/);
    const exported = await download.path();
    await first.page.goto("about:blank");

    const second = await open(url, unscrolled);
    await choose(second, "Records");
    const [picker] = await Promise.all([second.page.waitForEvent("filechooser"), choose(second, "Import")]);
    await picker.setFiles(exported);
    await findControl(second, "Done");
    await second.press("Escape");
    await choose(second, "Leaderboards");
    assert.deepEqual((await second.until((state) => state.places)).places, [sprint]);
  });

  await check("practises from the second page of a pasted fumen", async (open) => {
    const game = await open(url, { permissions: ["clipboard-read", "clipboard-write"] });
    await game.page.evaluate((text) => navigator.clipboard.writeText(text), `https://example.org/?${FUMEN}`);
    await game.press("Control+KeyV");
    await game.until((state) => state.screen === "fumen" && state.buttons["Practise from here"]);
    await game.press("ArrowRight", "ArrowDown", "Enter");
    const { well } = await game.until((state) => state.screen === "solo");
    assert.deepEqual(well, ["....OO....", "XXXXOO...."]);
  });
});
