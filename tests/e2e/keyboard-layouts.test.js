// Keys by their place under other layouts, in a real window and a real page.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import {
  choose,
  eventually,
  localHost,
  openPage,
  openWindow,
  serveFolder,
  site,
  storedSettings,
} from "./support/index.js";

/** X keycodes, by what a US keyboard prints there. xdotool takes a number as a keycode. */
const AT = { A: 38, Z: 52, X: 53, V: 55, Ctrl: 37, Caps: 66 };

/** As DevTools numbers the modifiers. */
const CONTROL = 2;

/** What the controls card shows for Turn left and Half turn. */
const turnKeys = ({ keys }) => keys && `${keys[5]} ${keys[6]}`;
const leftEdge = (cells) => Math.min(...cells.map(([x]) => x));

/** The piece's cells, wherever it is. */
function shape({ piece: { cells } }) {
  const [left, bottom] = [leftEdge(cells), Math.min(...cells.map(([, y]) => y))];
  return String(cells.map(([x, y]) => [x - left, y - bottom]).sort());
}

/** The piece turns, and the other key turns it back. */
async function assertTurns(game, turnLeft, turnRight) {
  const before = shape(await game.until((state) => state.piece && !state.buttons?.Start));
  await turnLeft();
  await game.until((state) => shape(state) !== before);
  await turnRight();
  await game.until((state) => shape(state) === before);
}

const setLayout = (game, ...layout) => game.host.run("setxkbmap", layout, { env: { DISPLAY: game.display } });

test("in a window", { concurrency: true }, async (t) => {
  const playing = t.test("labels follow the layout, and keys stay in their places", async (t) => {
    const game = await openWindow(localHost(t), ["play", "zen", "--seed", "1"]);
    for (const [layout, labels] of [
      [["de"], "Y A"],
      [["fr"], "W Q"],
      [["ru", "-option", "caps:escape"], "Я Ф"],
    ]) {
      await setLayout(game, ...layout);
      await game.until((state) => turnKeys(state) === labels);
    }
    await game.press("Return");
    await assertTurns(
      game,
      () => game.press(AT.Z),
      () => game.press(AT.X),
    );
    await game.press(AT.Caps);
    await game.until((state) => state.buttons?.Resume);
    await choose(game, "Copy position");
    await game.until((state) => /on the clipboard/.test(state.toast));
    await game.press(`${AT.Ctrl}+${AT.V}`);
    await game.until((state) => state.screen === "fumen");
  });

  const stored = t.test("a key that was bound by its letter stays where it was", async (t) => {
    const host = localHost(t);
    const env = { CAIRNFALL_HOME: host.folder() };
    const file = join(env.CAIRNFALL_HOME, "settings.toml");
    await writeFile(file, '[keys]\nleft = ["Q"]\n');
    const game = await openWindow(host, ["play", "zen"], { env, layout: "fr" });
    await game.until((state) => turnKeys(state) === "Z A" && String(state.keys[0]) === "Q");
    await eventually(async () => /left = \["A"\].*by_place = true/s.test(await readFile(file, "utf8")));
    await game.press("Return");
    const { piece } = await game.until((state) => state.piece && !state.buttons?.Start);
    await game.press(AT.A);
    await game.until((state) => leftEdge(state.piece.cells) === leftEdge(piece.cells) - 1);
  });

  await Promise.all([playing, stored]);
});

test("in a page, keys work under a Russian layout and an input method, and show their letters", async (t) => {
  const host = localHost(t);
  const { url } = await serveFolder(host, site);
  const game = await openPage(host, undefined, storedSettings(url, { keys: { half_turn: ["World 1"] } }));
  await game.page.addInitScript(() => {
    if (navigator.keyboard) navigator.keyboard.getLayoutMap = async () => new Map([["KeyZ", "y"]]);
  });
  await game.visit(`${url}?play=zen&seed=1`);
  async function strike(code, key, windowsVirtualKeyCode = 0, modifiers = 0) {
    for (const type of ["rawKeyDown", "keyUp"]) {
      await game.devtools.send("Input.dispatchKeyEvent", {
        type,
        code,
        key,
        windowsVirtualKeyCode,
        modifiers,
      });
    }
  }

  await game.until((state) => turnKeys(state) === "Y World 1");
  await strike("KeyZ", "я");
  await strike("IntlBackslash", "<");
  await strike("KeyZ", "Process", 229);
  await game.until((state) => turnKeys(state) === "Я <");
  await game.press("Enter");
  await assertTurns(
    game,
    () => strike("KeyZ", "я"),
    () => strike("KeyX", "Process", 229),
  );
  await assertTurns(
    game,
    () => strike("IntlBackslash", "<"),
    () => strike("IntlBackslash", "Process", 229),
  );

  await game.page.context().grantPermissions(["clipboard-write"]);
  await game.page.evaluate(() => navigator.clipboard.writeText("v115@vhAAgH"));
  await strike("KeyP", "з");
  await game.until((state) => state.paused);
  await strike("KeyV", "м", 86, CONTROL);
  await game.until((state) => state.screen === "fumen");
});
