// The service worker: one visit is enough to play offline, and versions are never mixed.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import {
  choose,
  eventually,
  findControl,
  localHost,
  needsNamespaces,
  openPage,
  programs,
  sealedHost,
  serveFolder,
  site,
} from "./support/index.js";

const FIRST = readdirSync(site).find((name) => name.startsWith("game-"));
const SECOND = "game-0123456789abcdef";

/** Serves a copy of the site and visits it once. */
async function visited(t, query = "", host = localHost(t)) {
  const folder = host.folder();
  cpSync(site, folder, { recursive: true });
  const { url, server } = await serveFolder(host, folder, { path: "/cairnfall/" });
  const game = await openPage(host, url + query);
  await eventually(() => game.page.evaluate(() => navigator.serviceWorker.controller?.state === "activated"));
  const goOffline = () => (server.signal("SIGKILL"), server.ended());
  return { game, url, folder, server, goOffline };
}

/** Changes the site as the next release would. */
function publishSecondVersion(folder) {
  renameSync(join(folder, FIRST), join(folder, SECOND));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(FIRST, SECOND));
  }
}

/** Has the browser look for a new worker, as it does now and then. Resolves to how that worker ends up. */
function installUpdate({ page }) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) {
      await new Promise((resolve) => (installing.onstatechange = resolve));
    }
    return installing.state;
  });
}

/** The versions from which the open page has loaded files. */
function versionsLoaded({ page }) {
  return page.evaluate(() => {
    const addresses = performance.getEntriesByType("resource").map((entry) => entry.name);
    return [...new Set(addresses.flatMap((address) => address.match(/game-\w+/) ?? []))];
  });
}

test("after one visit a game plays with no network", async (t) => {
  const { game, url, goOffline } = await visited(t);
  await goOffline();
  await game.devtools.send("Network.clearBrowserCache");
  await game.visit(`${url}?play=marathon`);
  await choose(game, "Start");
  await game.until((state) => state.ticks > 0);
  await game.press("Space");
  await game.until((state) => state.pieces === 1);
});

test("a network that never answers does not hold the page up", async (t) => {
  const { game, url, server } = await visited(t);
  server.signal("SIGSTOP");
  assert.equal((await game.visit(url)).screen, "title");
});

test("a new version waits until the game is over, and then comes whole", async (t) => {
  const { game, url, folder, goOffline } = await visited(t, "?play=marathon");
  await choose(game, "Start");
  await game.until((state) => state.ticks > 0);

  publishSecondVersion(folder);
  assert.equal(await installUpdate(game), "activated");
  await game.press("Space");
  await game.until((state) => state.pieces === 1);
  assert.deepEqual(await versionsLoaded(game), [FIRST]);

  await game.press("KeyP");
  const reloaded = game.page.waitForEvent("load");
  await choose(game, "Leave");
  await reloaded;
  assert.equal(game.page.url(), url);
  assert.deepEqual(await versionsLoaded(game), [SECOND]);

  await goOffline();
  await game.visit(url);
  assert.deepEqual(await versionsLoaded(game), [SECOND]);
});

test("a page that waits in a room", { skip: needsNamespaces }, async (t) => {
  // Only loopback counts as secure enough for a service worker.
  const host = Object.assign(sealedHost(t), { address: "127.0.0.1" });
  await host.start(programs.signaling, ["--listen", "127.0.0.1:3536"]).line(/3536/);
  const { game, url, folder } = await visited(t, "", host);
  const { page } = game;
  const link = `${url}#v=1&room=NOBODY&server=ws://127.0.0.1:3536`;
  const inRoom = (state) => state.screen === "online";
  await game.visit(link);
  await game.until(inRoom);

  await t.test(
    "takes turns while hidden, with no timer of its own, and can say so in its title",
    async () => {
      await game.setHidden(true);
      await page.evaluate(async (folder) => {
        (await import(`./${folder}/platform/device.js`)).callAttention("Ann is here");
        const { cairnfallAnnounce, setTimeout } = window;
        let turns = 0;
        window.setTimeout = () => 0;
        await new Promise((resolve) => (window.cairnfallAnnounce = () => ++turns === 20 && resolve()));
        Object.assign(window, { cairnfallAnnounce, setTimeout });
      }, FIRST);
      assert.equal(await page.title(), "Ann is here · Cairnfall");
      await game.setHidden(false);
      assert.equal(await page.title(), "Cairnfall");
    },
  );

  await t.test("keeps its version when the site has a newer one", async () => {
    publishSecondVersion(folder);
    assert.equal(await installUpdate(game), "activated");
    await game.devtools.send("Network.clearBrowserCache");
    await page.goto("about:blank");
    game.forget();
    await page.goto(link, { waitUntil: "commit" });
    await game.until(inRoom);
    assert.deepEqual(await versionsLoaded(game), [FIRST]);
    assert.equal(page.url(), url);
  });

  await t.test("takes the newer one when it leaves", async () => {
    const reloaded = page.waitForRequest(new RegExp(SECOND));
    await choose(game, /^(Cancel|Leave|Back)$/);
    await reloaded;
    game.forget();
    await game.until((state) => state.screen === "title");
    assert.deepEqual(await versionsLoaded(game), [SECOND]);
  });

  await t.test("comes back by itself when it loses its graphics, though it is hidden", async () => {
    await game.visit(link);
    await game.until(inRoom);
    await game.setHidden(true);
    await page.addInitScript(() => window.cairnfallSetHidden(true));
    const reloaded = page.waitForEvent("load");
    await page.evaluate(() => window.gl.getExtension("WEBGL_lose_context").loseContext());
    await reloaded;
    await page.locator("#curtain").waitFor({ state: "hidden" });
    assert.equal(await page.evaluate(() => document.hidden), true);
    const nextScreen = () =>
      new Promise((resolve) => {
        window.cairnfallAnnounce = (json) => JSON.parse(json).screen && resolve(JSON.parse(json).screen);
      });
    assert.equal(await page.evaluate(nextScreen), "online");
  });
});

test("a page left open finds a new version when it is looked at again", async (t) => {
  const { game, folder } = await visited(t);
  await game.setHidden(true);
  publishSecondVersion(folder);
  const reloaded = game.page.waitForEvent("load");
  await game.setHidden(false);
  await reloaded;
  assert.deepEqual(await versionsLoaded(game), [SECOND]);
  assert.equal((await game.page.evaluate(() => caches.keys())).length, 1);
});

test("a version that is only half published leaves the one before in charge", async (t) => {
  const { game, url, folder, goOffline } = await visited(t);
  publishSecondVersion(folder);
  rmSync(join(folder, SECOND, "cairnfall.js"));
  assert.equal(await installUpdate(game), "redundant");
  await goOffline();
  assert.equal((await game.visit(url)).screen, "title");
  assert.deepEqual(await versionsLoaded(game), [FIRST]);
});

test("when a file of a new version does not arrive, the kept version opens the same address", async (t) => {
  const { game, url, folder } = await visited(t);
  await game.page.goto("about:blank");
  publishSecondVersion(folder);
  const files = readdirSync(join(folder, SECOND));
  const address = `${url}?play=marathon#v=1`;
  // Each stays missing, so they go in the order that makes each the first to fail.
  for (const start of ["cairnfall_bg.wasm", "cairnfall.js", "main.js", "audio.js", "gl.js"]) {
    rmSync(
      join(
        folder,
        SECOND,
        files.find((name) => name.startsWith(start)),
      ),
    );
    await game.page.goto("about:blank");
    await game.devtools.send("Network.clearBrowserCache");
    game.forget();
    await game.page.goto(address, { waitUntil: "commit" });
    await findControl(game, "Start");
    assert.deepEqual(await versionsLoaded(game), [FIRST], start);
    await eventually(() => game.history.some((state) => /cut short/.test(state.toast)));
  }
});

test("when the kept version is gone too, the page says so and does not go round in circles", async (t) => {
  const { game, url, folder } = await visited(t);
  await game.page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await game.page.goto("about:blank");
  await game.devtools.send("Network.clearBrowserCache");
  rmSync(join(folder, FIRST, "main.js"));
  await game.page.goto(url, { waitUntil: "commit" });
  await game.page.getByText("could not be loaded").waitFor();
  assert.equal(game.page.url(), url);
});
