// The page as a static host serves it: what it asks for, and what it says when it cannot run.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { choose, localHost, openBrowser, openPage, serveFolder, site } from "./support/index.js";

/** Gzipped bytes that may be fetched before the title shows. */
const BUDGET = 750_000;
const GAME_WASM = /cairnfall_bg\.wasm/;
/** One of each kind: classic scripts, the first module and what it imports, later modules, and wasm. */
const NEEDED_FILES = [
  "gl.js",
  "audio.js",
  "main.js",
  "curtain.js",
  "device.js",
  "unpacker_bg.wasm",
  "cairnfall_bg.wasm*",
];

function gzippedSize(name) {
  return gzipSync(readFileSync(join(site, name))).length;
}

function largestLanguage() {
  const folder = `${readdirSync(site).find((name) => name.startsWith("game-"))}/languages`;
  const files = readdirSync(join(site, folder)).map((name) => `${folder}/${name}`);
  const [file] = files.sort((one, other) => gzippedSize(other) - gzippedSize(one));
  return { file, tag: basename(file, ".bin") };
}

async function problemShown({ page }) {
  await page.getByRole("button", { name: "Reload" }).waitFor();
  return page.locator("#curtain").innerText();
}

test("the page", async (t) => {
  const host = localHost(t);
  const { url } = await serveFolder(host, site, { path: "/games/cairnfall/" });
  const browser = await openBrowser(host);
  const check = (name, body) =>
    t.test(name, async (t) => body(await openPage(localHost(t), undefined, { browser })));

  await check("runs from a sub-path and asks nobody else for anything", async (game) => {
    await game.visit(url);
    await game.page.evaluate(() => navigator.serviceWorker.ready);
    assert.equal(game.state.screen, "title");
    assert.ok(await game.page.locator("#curtain").isHidden());
    assert.ok(game.requests.some((request) => GAME_WASM.test(request)));
    assert.deepEqual(
      game.requests.filter((request) => !request.startsWith(url)),
      [],
    );
    assert.deepEqual(game.errors, []);
  });

  await t.test(
    "shows the title within its budget in the largest language, and fetches no other",
    async (t) => {
      const language = largestLanguage();
      const game = await openPage(localHost(t), url, { browser, locale: language.tag });
      await game.page.evaluate(() => navigator.serviceWorker.ready);
      assert.deepEqual(
        game.requests.filter((request) => request.includes("/languages/")),
        [url + language.file],
      );
      const addresses = await game.page.evaluate(() => {
        const [{ startTime: shown }] = performance.getEntriesByName("first frame");
        const early = performance.getEntriesByType("resource").filter(({ startTime }) => startTime < shown);
        return early.map(({ name }) => name);
      });
      const names = new Set(["index.html", ...addresses.map((address) => address.slice(url.length))]);
      const total = [...names].reduce((sum, name) => sum + gzippedSize(name), 0);
      t.diagnostic(`${Math.ceil(total / 1000)} KB gzipped before the title, in ${language.tag}`);
      assert.ok(names.has(language.file));
      assert.ok([...names].some((name) => GAME_WASM.test(name)));
      assert.ok(total <= BUDGET, `${total} bytes. A site from web/build --quick is always too large.`);
    },
  );

  await check("has a manifest and icons for installing", async (game) => {
    await game.visit(url);
    const { errors, data } = await game.devtools.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    const { icons, start_url: start } = JSON.parse(data);
    assert.equal(new URL(start, url).href, url);
    for (const { src, sizes } of icons) {
      const measured = await game.page.evaluate(async (src) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return `${width}x${height}`;
      }, src);
      assert.equal(measured, sizes);
    }
    assert.deepEqual(
      icons.map((icon) => icon.sizes),
      ["192x192", "512x512"],
    );
  });

  await check("shows a bar that fills as the game arrives", async (game) => {
    const position = () => game.page.locator("progress").evaluate((bar) => bar.position);
    const held = new Promise((resolve) => game.page.route(GAME_WASM, resolve));
    await game.page.goto(url, { waitUntil: "commit" });
    await game.page.locator("progress").waitFor();
    assert.equal(await position(), 0);
    await (await held).continue();
    await game.until((state) => state.screen === "title");
    assert.equal(await position(), 1);
  });

  await check("says so when any download fails, and Reload tries again", async (game) => {
    for (const name of NEEDED_FILES) {
      await game.page.unrouteAll();
      await game.page.route(`**/${name}`, (route) => route.abort());
      await game.page.goto(url);
      assert.match(await problemShown(game), /could not be loaded/, name);
      assert.ok(await game.page.locator("progress").isHidden(), name);
    }
    await game.page.unrouteAll();
    game.errors.length = 0;
    await game.page.getByRole("button", { name: "Reload" }).click();
    await game.until((state) => state.screen === "title");
  });

  await check("says so when a download arrives damaged", async (game) => {
    for (const name of NEEDED_FILES) {
      await game.page.unrouteAll();
      const damaged = { contentType: "text/javascript", body: "function cut(" };
      await game.page.route(`**/${name}`, (route) => route.fulfill(damaged));
      await game.page.goto(url);
      assert.match(await problemShown(game), /could not be loaded/, name);
    }
  });

  await check("says so when a download stalls, and still starts if it goes on", async (game) => {
    await game.page.clock.install();
    const held = new Promise((resolve) => game.page.route("**/main.js", resolve));
    await game.page.goto(url, { waitUntil: "commit" });
    await game.page.waitForFunction(() => window.cairnfallCurtain);
    await game.page.clock.fastForward("01:00");
    assert.match(await problemShown(game), /stopped loading/);
    await (await held).continue();
    await game.until((state) => state.screen === "title");
    await game.page.locator("#curtain").waitFor({ state: "hidden" });
  });

  for (const [browser, takeAway, sentence] of [
    ["Safari 15.3", () => delete Array.prototype.at, /too old.*iOS 15\.4/],
    ["Chrome 95", () => (WebAssembly.validate = () => false), /too old/],
    ["Safari with WebAssembly off", () => delete window.WebAssembly, /needs WebAssembly/],
  ]) {
    await check(`names the cause to a browser like ${browser}`, async (game) => {
      await game.page.addInitScript(takeAway);
      await game.page.goto(url);
      assert.match(await problemShown(game), sentence);
    });
  }

  await check("shows a panic's message", async (game) => {
    await game.visit(url);
    // A frame begun inside another finds the game's state already borrowed, and panics.
    await game.page.evaluate(() => (window.cairnfallAnnounce = () => window.wasm_exports.frame()));
    assert.match(await problemShown(game), /a fault in the game[^]*panicked at[^]*borrowed/);
  });

  await check("says so when the graphics are lost", async (game) => {
    await game.visit(url);
    await game.page.evaluate(() => window.gl.getExtension("WEBGL_lose_context").loseContext());
    assert.match(await problemShown(game), /took the graphics away/);
  });

  await check("still plays when storage is forbidden, and says so", async (game) => {
    await game.page.addInitScript(() => {
      const get = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get });
    });
    await game.visit(`${url}?play=marathon`);
    await game.until((state) => /does not let Cairnfall keep anything/.test(state.toast));
    await choose(game, "Start");
    await game.until((state) => state.ticks > 0);
  });

  await check("says so when storage is full", async (game) => {
    await game.visit(url);
    await game.page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {
          // A smaller one may still fit.
        }
      }
    });
    await choose(game, "Mute");
    await game.until((state) => /storage is full/.test(state.toast));
  });
});

test("a browser without WebGL is told what it lacks", async (t) => {
  const host = localHost(t);
  const { url } = await serveFolder(host, site);
  const browser = await openBrowser(host, { args: ["--disable-3d-apis"] });
  const game = await openPage(host, undefined, { browser });
  await game.page.goto(url);
  assert.match(await problemShown(game), /needs WebGL/);
});
