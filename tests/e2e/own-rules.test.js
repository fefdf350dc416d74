// A rules link that the program wrote, as the address of the real page.

import assert from "node:assert/strict";
import test from "node:test";
import { choose, localHost, openPage, programs, serveFolder, site, storedSettings } from "./support/index.js";

const RULES = { name: "Friday", preset: "surge", hold: false };

test("a rules link opens in the page, and a game is played by it", async (t) => {
  const host = localHost(t);
  const { url } = await serveFolder(host, site);
  const printed = await host.run(programs.cairnfall, ["rules", JSON.stringify(RULES), "--link", url]);
  const settings = storedSettings(url, { remembered: { controls_shown: true } });
  const game = await openPage(host, JSON.parse(printed).link, settings);

  await choose(game, "Play alone");
  await choose(game, "Sprint");
  const { piece } = await game.until((state) => state.screen === "solo" && state.piece);
  await game.until((state) => /Friday.*not ranked/.test(state.toast));
  await game.press("KeyC", "Space");
  const { hold, well } = await game.until((state) => state.pieces === 1);
  assert.equal(hold, null);
  assert.ok(well.join("").includes(piece.kind));
  assert.deepEqual(game.errors, []);
});
