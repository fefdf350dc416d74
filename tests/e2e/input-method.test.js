// Typing a name in a page, through an input method and in any script.

import assert from "node:assert/strict";
import test from "node:test";
import { choose, eventually, localHost, openBrowser, openPage, serveFolder, site } from "./support/index.js";

const ASTRONAUT = "👩🏽\u200d🚀";
/** The code that a browser gives a key which its input method took. */
const PROCESS_KEY = 229;

const nameField = (game) => game.page.getByRole("textbox", { name: "Your name" });

function compose(game, text) {
  const caret = { selectionStart: text.length, selectionEnd: text.length };
  return game.devtools.send("Input.imeSetComposition", { text, ...caret });
}

function commit(game, text) {
  return game.devtools.send("Input.insertText", { text });
}

async function pressRaw(game, key, windowsVirtualKeyCode) {
  for (const type of ["rawKeyDown", "keyUp"]) {
    await game.devtools.send("Input.dispatchKeyEvent", { type, key, code: key, windowsVirtualKeyCode });
  }
}

/** Waits until the game has read the field and saved `name`. */
function kept(game, name) {
  const read = () => game.page.evaluate(() => JSON.parse(localStorage["cairnfall/settings"] ?? "{}").name);
  return eventually(async () => (await read()) === name, { explain: () => `${name} was not saved.` });
}

async function openNameField(game) {
  await choose(game, /^Name/);
  await game.until((state) => state.screen === "players");
  await nameField(game).click();
}

test("a page's name field", async (t) => {
  const host = localHost(t);
  const { url } = await serveFolder(host, site);
  const browser = await openBrowser(host);
  const check = (name, body) =>
    t.test(name, async (t) => {
      const game = await openPage(localHost(t), url, { browser });
      await openNameField(game);
      await body(game);
    });

  await check("leaves a composition alone, however long, and counts what comes of it", async (game) => {
    const [start, reading] = ["a".repeat(22), "さくらんぼ"];
    await commit(game, start);
    await compose(game, reading);
    await kept(game, `${start}さく`);
    assert.equal(await nameField(game).inputValue(), start + reading);
    // Had the composition been broken off, this would be added to the reading and not take its place.
    await commit(game, "桜桃");
    await kept(game, `${start}桜桃`);

    await game.press("Home", "Delete");
    await compose(game, "민준");
    await commit(game, "민준");
    await kept(game, `민${start.slice(1)}桜桃`);
    assert.equal(await nameField(game).inputValue(), `민${start.slice(1)}桜桃`);
  });

  await check("keeps the keys of a composition from the game", async (game) => {
    await compose(game, "り");
    await kept(game, "り");
    const { focus } = game.state;
    for (const key of ["ArrowDown", "ArrowDown", "ArrowUp", "Escape", "Enter"]) await pressRaw(game, key, 0);
    await commit(game, "李");
    // As Safari sends the Enter that ends one.
    await pressRaw(game, "Enter", PROCESS_KEY);
    await commit(game, "明");
    await kept(game, "李明");
    assert.deepEqual([game.state.screen, game.state.focus], ["players", focus]);
    await game.press("Enter");
    await game.until((state) => state.screen === "title");
  });

  await check("holds 24 whole characters, and has them after a reload", async (game) => {
    const name = ASTRONAUT.repeat(12) + "स्त्री".repeat(12);
    await commit(game, name + ASTRONAUT);
    await kept(game, name);
    assert.equal(await nameField(game).inputValue(), name);
    await game.visit(url);
    await openNameField(game);
    assert.equal(await nameField(game).inputValue(), name);
    const people = () => Object.keys(localStorage).filter((key) => key.startsWith("cairnfall/people/"));
    assert.equal((await game.page.evaluate(people)).length, 1);
  });

  await check("runs from right to left for a name that does", async (game) => {
    const name = "علی\u200cرضا";
    await commit(game, name);
    await kept(game, name);
    assert.equal(await nameField(game).evaluate((input) => getComputedStyle(input).direction), "rtl");
  });
});
