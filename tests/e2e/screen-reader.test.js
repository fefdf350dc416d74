// The page as a screen reader and a keyboard meet it.

import axe from "axe-core";
import assert from "node:assert/strict";
import { test } from "node:test";
import { guestSeat, startServer } from "./matches/index.js";
import {
  dropUntilOver,
  eventually,
  findControl,
  localHost,
  needsNamespaces,
  openPage,
  sealedHost,
  serveFolder,
  site,
  storedSettings,
} from "./support/index.js";

const SETTINGS = { display: { reduced_motion: true }, online: { ice: "none", relays: "none" } };

function open(host, url, settings) {
  return openPage(host, url, { framesPerSecond: 15, ...storedSettings(url, { ...SETTINGS, ...settings }) });
}

/** As a screen reader does it: with no pointer, and wherever the control has scrolled to. */
async function activate(game, ...names) {
  for (const name of names) {
    await findControl(game, name);
    await game.control(name).evaluate((element) => element.click());
  }
}

/** Waits for the screen that has this control, and has axe-core look at it. */
async function audit(game, name) {
  await findControl(game, name);
  if (!(await game.page.evaluate(() => "axe" in window))) await game.page.evaluate(axe.source);
  const { violations, incomplete } = await game.page.evaluate(() => window.axe.run());
  const findings = [...violations, ...incomplete].map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
  assert.deepEqual(findings, [], `Beside ${name}: ${JSON.stringify(findings)}`);
}

const focusedName = (game) => game.page.evaluate(() => document.activeElement.getAttribute("aria-label"));
const untilFocused = (game, name) =>
  eventually(async () => (await focusedName(game)) === name && game.state.focus === name, {
    explain: () => `The focus is on ${game.state.focus}, not ${name}.`,
  });
const untilSaid = (game, words) => game.page.getByRole("log").getByText(words).first().waitFor();

test("menus, a game and its result are read and worked by role, and axe-core finds nothing", async (t) => {
  const host = localHost(t);
  const game = await open(host, (await serveFolder(host, site)).url);
  const { page } = game;
  await audit(game, "Play");
  await untilFocused(game, "Learn to play");
  assert.equal(await page.locator("html").getAttribute("lang"), "en");

  await activate(game, "Settings", "Sound");
  await untilSaid(game, "Sound");
  await page.getByRole("switch", { name: "Mute all", checked: false }).evaluate((element) => element.click());
  await page.getByRole("switch", { name: "Mute all", checked: true }).waitFor();
  const music = page.getByRole("slider", { name: "Music" }).first();
  const loudness = async () => Number(await music.getAttribute("aria-valuenow"));
  const before = await loudness();
  await music.focus();
  await game.press("ArrowLeft");
  await eventually(async () => (await loudness()) < before);
  await audit(game, "Music");
  await game.press("Escape");
  await audit(game, "Display");
  await activate(game, "Back", "Records", "Open");

  await untilFocused(game, "Paste from the clipboard");
  await game.press("Tab");
  await untilFocused(game, "A link or a fumen");
  await game.type("a b");
  assert.equal(await page.getByRole("textbox").inputValue(), "a b");
  await audit(game, "Choose a file");
  for (const name of ["Paste from the clipboard", "Back"]) {
    await game.press("Shift+Tab");
    await untilFocused(game, name);
  }
  await game.press("Enter");
  await audit(game, "Leaderboards");

  await activate(game, "Back", "Play");
  await audit(game, "Sprint");
  await activate(game, "Sprint");
  await audit(game, "Skip");
  await activate(game, "Skip", "Start");
  await audit(game, "Pause");
  await activate(game, "Pause");
  await untilFocused(game, "Resume");
  await audit(game, "Resume");
  await game.press("Enter");
  await game.until((state) => !state.paused && state.ticks > 0);
  await dropUntilOver(game, () => game.press("Space"));
  await audit(game, "Play again");
  await activate(game, "Details");
  await audit(game, "Done");
  assert.match(await page.getByRole("main").ariaSnapshot(), /paragraph: .*Pieces.*\d/);
  await activate(game, "Done");
  await untilFocused(game, "Play again");

  const names = await page.getByRole("button").evaluateAll((all) => all.map((one) => one.ariaLabel));
  assert.deepEqual([names.slice(0, 2), names.at(-1)], [["Play again", "Same pieces"], "Mute"]);
  for (const name of names) {
    await untilFocused(game, name);
    await game.press("Tab");
  }
  assert.equal(await focusedName(game), null, "Tab leads out of the page");
});

test("a lobby is read, and an arrival and a round's end are said", { skip: needsNamespaces }, async (t) => {
  const host = sealedHost(t);
  const server = await startServer(host, { web: true });
  const game = await open(host, server.site, { name: "<b>Ann</b>" });
  await activate(game, "Play a friend", "Invite");
  const { code } = (await game.until((state) => state.online?.stage === "inviting")).online;
  guestSeat(host, server, { code, level: 1, rounds: 2 });
  await untilSaid(game, "CPU 1 is here.");
  await audit(game, "Ready");
  assert.match(await game.page.getByRole("main").ariaSnapshot(), /<b>Ann<\/b>/);
  assert.equal(await game.page.locator("b").count(), 0);

  await activate(game, "Ready");
  await game.until((state) => state.ticks > 0);
  await dropUntilOver(game, () => game.press("Space"));
  await untilSaid(game, "The round is over.");
  await untilSaid(game, "CPU 1 wins the round");
});
