// What the game's font lacks, drawn by a real browser. Needs fonts for Han, Arabic and emoji.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  eventually,
  localHost,
  openBrowser,
  openPage,
  serveFolder,
  site,
  storedSettings,
} from "./support/index.js";

/** Runs in a page. Counts a picture's amber pixels, which is the colour of a name, and its green ones. */
async function countColours(bytes) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
  const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  context.drawImage(picture, 0, 0);
  const { data } = context.getImageData(0, 0, picture.width, picture.height);
  const counts = { amber: 0, green: 0 };
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = data.subarray(at);
    if (red > green && green > blue + 40) counts.amber++;
    if (green > red + 30 && green > blue + 30) counts.green++;
  }
  return counts;
}

test("a page draws a name in any script, and an emoji in its own colours", async (t) => {
  const host = localHost(t);
  const [{ url }, browser] = await Promise.all([serveFolder(host, site), openBrowser(host)]);

  async function inkOf(name) {
    const options = { browser, deviceScaleFactor: 1, reducedMotion: "reduce" };
    const game = await openPage(host, url, { ...options, ...storedSettings(url, { name }) });
    await game.until((state) => state.controls?.name);
    let [before, counts] = [];
    // The title may still be fading in.
    await eventually(async () => {
      await game.frames(5);
      const [x, y, width, height] = game.state.controls.name;
      const picture = await game.page.screenshot({ clip: { x, y, width, height } });
      [before, counts] = [counts, await game.page.evaluate(countColours, [...picture])];
      return counts.amber + counts.green > 0 && JSON.stringify(counts) === JSON.stringify(before);
    });
    await game.page.context().close();
    return counts;
  }

  // Boxes or question marks would be alike, since each pair has as many letters.
  for (const [sparse, dense] of [
    ["一二", "龍鬱"],
    ["ااا", "ششش"],
  ]) {
    const [little, much] = [await inkOf(sparse), await inkOf(dense)];
    assert.ok(
      much.amber > 1.5 * little.amber,
      `${dense} has ${much.amber} pixels, ${sparse} ${little.amber}`,
    );
    assert.equal(much.green, 0);
  }
  const both = await inkOf("דוד 💚");
  assert.ok(both.green > 50 && both.amber > 20, JSON.stringify(both));
});
