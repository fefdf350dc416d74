// Habits of Safari and the iPad that no browser here has, acted out in Chromium.

import assert from "node:assert/strict";
import test from "node:test";
import {
  choose,
  eventually,
  findControl,
  localHost,
  openBrowser,
  openPage,
  serveFolder,
  site,
} from "./support/index.js";

const MAC =
  "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15";
const IPAD = "Mozilla/5.0 (iPad; CPU OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari/604.1";
const ANDROID = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0.0.0 Safari/537.36";

/** Refuses a lock unless it is asked for during a gesture's own event. */
function grantLocksOnlyInGestures() {
  Object.assign(window, { locks: 0, refusals: 0 });
  const request = async () => {
    if (!["keydown", "mousedown", "touchend"].includes(window.event?.type)) {
      window.refusals++;
      throw new DOMException("Permission was denied", "NotAllowedError");
    }
    window.locks++;
    return { release: async () => window.locks-- };
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}

async function suitsFullScreenPlay() {
  const main = document.querySelector("script[type=module]").src;
  return (await import(new URL("platform/device.js", main))).suitsFullScreenPlay();
}

test("Apple's habits", async (t) => {
  const host = localHost(t);
  const { url } = await serveFolder(host, site);
  const browser = await openBrowser(host);

  await t.test("a wake lock that was refused is asked for again at the next gesture", async (t) => {
    const game = await openPage(localHost(t), undefined, { browser });
    const locks = () => game.page.evaluate(() => window.locks);
    await game.page.addInitScript(grantLocksOnlyInGestures);
    await game.visit(`${url}?play=marathon`);
    await choose(game, "Start");
    await game.until((state) => state.ticks > 0);
    await eventually(() => game.page.evaluate(() => window.refusals > 0));
    assert.equal(await locks(), 0);

    await game.press("ArrowLeft", "Space");
    await game.until((state) => state.pieces === 1);
    assert.equal(await locks(), 1);
    await game.press("KeyP");
    await eventually(async () => (await locks()) === 0);
  });

  for (const [device, userAgent, hasTouch, suits] of [
    ["an iPad that calls itself a Mac", MAC, true, false],
    ["an iPad", IPAD, true, false],
    ["a Mac", MAC, false, true],
    ["an Android tablet", ANDROID, true, true],
  ]) {
    await t.test(`on ${device} a game ${suits ? "may" : "may not"} enter full screen unasked`, async (t) => {
      const game = await openPage(localHost(t), url, { browser, userAgent, hasTouch });
      assert.equal(await game.page.evaluate(suitsFullScreenPlay), suits);
      assert.ok(await findControl(game, "Full screen"));
    });
  }
});
