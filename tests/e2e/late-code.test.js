// The code that the title does not need is fetched after it shows. Here that file is held back, or fails.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import test from "node:test";
import {
  centre,
  choose,
  dropUntilOver,
  eventually,
  findControl,
  localHost,
  needsNamespaces,
  openBrowser,
  openPage,
  openTab,
  programs,
  sealedHost,
  serveFolder,
  site,
} from "./support/index.js";

const REST = /rest\.wasm/;
const isWhole = !readdirSync(site, { recursive: true }).some((name) => REST.test(name));
const skip = isWhole && "a quick build, or one made without binaryen, is in one piece";
/** A worker would answer in the network's place. */
const NO_WORKER = { serviceWorkers: "block" };
const CORNER_BUTTONS = ["full-screen", "mute"];

/** Resolves to the function that lets the file through. */
async function holdRest({ page }) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(REST, (route) => released.then(() => route.continue()), { times: 1 });
  return release;
}

function barShown({ page }) {
  return page.locator("progress").waitFor();
}

test("while the late code is on its way", { skip }, async (t) => {
  const host = localHost(t);
  const { url } = await serveFolder(host, site);
  const browser = await openBrowser(host);
  const check = (name, body) =>
    t.test(name, async (t) => body(await openPage(localHost(t), undefined, { browser, ...NO_WORKER })));

  await check("a screen waits behind the bar, and then gets what was pressed meanwhile", async (game) => {
    const release = await holdRest(game);
    await game.visit(url);
    await choose(game, "Settings");
    await barShown(game);
    await game.press("Escape");
    const since = game.history.length;
    release();
    await eventually(() => game.history.slice(since).some((state) => state.screen === "settings"));
    await game.until((state) => state.screen === "title");
    await game.page.locator("#curtain").waitFor({ state: "hidden" });
  });

  await check("an address that opens a game asks for both files at once", async (game) => {
    const held = new Promise((resolve) => game.page.route(/cairnfall_bg\.wasm/, resolve));
    const rest = game.page.waitForResponse(REST);
    await game.page.goto(`${url}?play=marathon`, { waitUntil: "commit" });
    await rest;
    await (await held).continue();
    await findControl(game, "Start");
  });

  await check("a download that failed at the title is tried again when it is needed", async (game) => {
    await game.page.route(REST, (route) => route.abort(), { times: 1 });
    const failed = game.page.waitForEvent("requestfailed");
    await game.visit(url);
    await failed;
    await choose(game, "Settings");
    await game.until((state) => state.screen === "settings");
  });

  for (const [fault, answer] of [
    ["fails", (route) => route.abort()],
    ["is damaged", (route) => route.fulfill({ body: "cut" })],
  ]) {
    await check(`a sentence says so if it ${fault} again`, async (game) => {
      await game.page.route(REST, answer);
      await game.visit(url);
      await choose(game, "Settings");
      await game.page.getByText("could not be loaded").waitFor();
      assert.deepEqual(game.errors, []);
    });
  }

  await check("a sentence says so if it stalls, and the screen still opens if it goes on", async (game) => {
    const release = await holdRest(game);
    await game.page.clock.install();
    await game.visit(url);
    await choose(game, "Settings");
    await barShown(game);
    await game.page.clock.fastForward("01:00");
    await game.page.getByText("stopped loading").waitFor();
    release();
    await game.until((state) => state.screen === "settings");
    await game.page.locator("#curtain").waitFor({ state: "hidden" });
  });
});

test("with stored games, an unfinished one and a ticket", { skip: skip || needsNamespaces }, async (t) => {
  const host = sealedHost(t);
  await host.start(programs.signaling, ["--listen", `${host.address}:3536`]).line(/3536/);
  const { url } = await serveFolder(host, site);
  const before = await openPage(host, `${url}?play=marathon`, NO_WORKER);
  await choose(before, "Start");
  await before.until((state) => state.ticks > 0);
  await dropUntilOver(before, () => before.press("Space"));
  await before.visit(`${url}?play=marathon`);
  await before.until((state) => state.ticks > 0);
  await before.press("Space");
  await before.until((state) => state.pieces === 1);
  await before.visit(`${url}#v=1&room=NOBODY&server=ws://${host.address}:3536`);
  await eventually(() => before.page.evaluate(() => Object.keys(localStorage).join().includes("rooms/")));
  await before.page.goto("about:blank");

  async function openTitle() {
    const game = await openTab(before.page.context());
    const release = await holdRest(game);
    await game.visit(url);
    await game.until((state) => state.controls.continue && state.controls.rejoin);
    return { game, release };
  }

  let buttons;
  await t.test("the title runs and closes without the late code", async () => {
    const { game } = await openTitle();
    buttons = Object.keys(game.state.controls).filter((id) => !CORNER_BUTTONS.includes(id));
    await game.frames(60);
    await choose(game, "Mute");
    await game.until((state) => state.muted);
    await game.page.evaluate(() => dispatchEvent(new PageTransitionEvent("pagehide")));
    assert.match(
      await game.page.evaluate(() => localStorage.getItem("cairnfall/settings")),
      /"muted": ?true/,
    );
    assert.ok(await game.page.locator("#curtain").isHidden());
    assert.deepEqual(game.errors, []);
    await game.page.close();
  });

  await t.test("each of its buttons waits for that code, and then opens its screen", async () => {
    for (const id of buttons) {
      const { game, release } = await openTitle();
      await game.click(...centre(game.state.controls[id]));
      await barShown(game);
      release();
      await game.until((state) => state.screen !== "title");
      assert.deepEqual(game.errors, [], id);
      await game.page.close();
    }
  });
});
