// The page as a static host serves it: what it asks for, and what it says when it cannot run.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { choose, localHost, openBrowser, openPage, serveFolder, site } from "./support/index.js";

const BUDGET = 600_000;
const GAME_WASM = /cairnfall_bg\.wasm/;
const needsBinaryen =
  !process.env.CI && process.env.WITHOUT_BINARYEN && "The budget is for a site that binaryen has shrunk.";

async function problemShown({ page }) {
  await page.getByRole("button", { name: "Reload" }).waitFor();
  return page.locator("#curtain").innerText();
}

test("the whole site is within its budget, gzipped", { skip: needsBinaryen }, () => {
  const files = readdirSync(site, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const sizes = files.map((file) => gzipSync(readFileSync(join(file.parentPath, file.name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total <= BUDGET, `${total} bytes. A site from web/build --quick is always too large.`);
});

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

  await check("says so when the download fails, and Reload tries again", async (game) => {
    await game.page.route(GAME_WASM, (route) => route.abort());
    await game.page.goto(url);
    assert.match(await problemShown(game), /could not be loaded/);
    await game.page.unrouteAll();
    await game.page.getByRole("button", { name: "Reload" }).click();
    await game.until((state) => state.screen === "title");
  });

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
