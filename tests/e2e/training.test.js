// Training in a page: what needs an address, fingers or the browser's storage.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import {
  choose,
  findControl,
  localHost,
  openPage,
  programs,
  serveFolder,
  site,
  storedSettings,
} from "./support/index.js";

const CHALLENGE = "queue: O\ngoal: rows 2\nXXXX..XXXX\nXXXX..XXXX\n";

test("a page plays a friend's challenge from its link, and keeps a lesson's stars", async (t) => {
  const host = localHost(t);
  const { url } = await serveFolder(host, site);
  const file = join(host.folder(), "challenge.txt");
  writeFileSync(file, CHALLENGE);
  const [link] = await host.start(programs.cairnfall, ["challenge", file, "--link", url]).line(/http[^"\s]+/);
  const game = await openPage(host, link, storedSettings(url, { remembered: { controls_shown: true } }));
  await game.until((state) => state.piece);
  assert.equal(game.page.url(), url);
  await game.press("Space");
  await game.until((state) => state.rows === 2);

  await game.visit(url);
  for (const name of ["Training", "Lessons", /^Lesson 1:/]) await choose(game, name);
  await game.until((state) => state.screen === "lesson");
  await game.press(...Array(3).fill("ArrowLeft"), "Space");
  await game.until((state) => state.pieces === 1);
  await game.press(...Array(4).fill("ArrowRight"), "Space");
  await findControl(game, "Next lesson");

  await game.visit(url);
  await choose(game, "Training");
  const description = () =>
    game.page.getByRole("button", { name: "Lessons" }).getAttribute("aria-description");
  assert.match(await description(), /Stars: [123] of/);
  assert.deepEqual(game.errors, []);
});
