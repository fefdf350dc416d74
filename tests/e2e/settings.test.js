// Settings and input devices, through a real window and a real page.

import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import {
  eventually,
  findControl,
  localHost,
  openBrowser,
  openPage,
  openWindow,
  programs,
  screens,
  serveFolder,
  site,
} from "./support/index.js";

const leftEdge = (state) => Math.min(...state.piece.cells.map(([x]) => x));

/** Clicks or taps a control once its card has stopped moving. */
async function use(game, label, how = "click") {
  let [place, steadyFor] = [await findControl(game, label), 0];
  await eventually(async () => {
    const now = await game.placeOf(label);
    [place, steadyFor] = [now, String(now) === String(place) ? steadyFor + 1 : 0];
    return steadyFor > 12;
  });
  const [x, y, width, height] = place;
  await game[how](x + width / 2, y + height / 2);
}

/** Steps the focus down and along to a control, and accepts it. `press` takes "down", "right" and "accept". */
async function navigateTo(game, label, press) {
  await game.until((state) => state.buttons?.[label] && state.focus);
  const arrives = async () => {
    const { focus, buttons } = game.state;
    if (focus === label) return true;
    await press(buttons[focus]?.[1] === buttons[label][1] ? "right" : "down");
    await game.until((state) => state.focus !== focus);
  };
  await eventually(arrives, { explain: () => `The focus never reached ${label}.` });
  await press("accept");
}

const X_KEYS = { accept: "Return", down: "Down", right: "Right" };
const WEB_KEYS = { accept: "Enter", down: "ArrowDown", right: "ArrowRight" };
const byKeys = (game, keys) => (step) => game.press(keys[step]);

/** From the title, makes `key` the first for Move left. */
async function rebindLeft(game, press, key) {
  for (const label of ["Settings", "Keyboard", "Move left 1"]) await navigateTo(game, label, press);
  await game.until((state) => state.listening);
  await game.press(key);
  await game.until((state) => !state.listening);
}

/** In a new Zen game, the old key does nothing and the new one moves the piece. */
async function assertRebound(game, { accept, old, key, drop }) {
  await findControl(game, "Start");
  await game.press(accept);
  const before = await game.until((state) => state.piece && !state.buttons?.Start);
  await game.press(old, old, key, drop);
  const { well } = await game.until((state) => state.pieces === 1);
  assert.equal(Math.min(...well.map((row) => row.search(/[^.]/))), leftEdge(before) - 1);
}

/** A message passes, so on a slow machine it may be over before a test looks. */
const untilTold = (game, start) =>
  eventually(() => game.history.some((state) => state.toast?.startsWith(start)));

const untilStored = (game, wanted) =>
  game.page.waitForFunction(
    (wanted) => Object.values(localStorage).some((text) => text.includes(wanted)),
    wanted,
  );

/** Runs in the page: a standard gamepad that the test can press. */
function plugInGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  const pad = {
    id: "Scripted pad",
    index: 0,
    connected: true,
    mapping: "standard",
    buttons,
    axes: [0, 0, 0, 0],
  };
  window.pad = pad;
  navigator.getGamepads = () => (window.onPoll?.(), [pad.connected ? pad : null]);
}

const PAD = { accept: 0, leftTrigger: 6, start: 9, up: 12, down: 13, right: 15 };

/** The game polls a pad, so a press must last until it does, and so must the release. */
function pressButton(game, button) {
  return game.page.evaluate(async (button) => {
    for (const value of [1, 0]) {
      Object.assign(window.pad.buttons[button], { pressed: value === 1, value });
      await new Promise((resolve) => (window.onPoll = resolve));
    }
  }, button);
}

test("in a window", { concurrency: true }, async (t) => {
  const rebinding = t.test("a rebinding survives a restart, and so do a player's comments", async (t) => {
    const host = localHost(t);
    const env = { CAIRNFALL_HOME: host.folder() };
    const file = join(env.CAIRNFALL_HOME, "settings.toml");
    await writeFile(file, "# Mine.\r\n[Handling]\r\nDelay = 400 # slow\r\n");

    const first = await openWindow(host, [], { env });
    await rebindLeft(first, byKeys(first, X_KEYS), "z");
    await untilTold(first, "Z was taken from Turn left, which now has none.");
    const text = await eventually(async () => (await readFile(file, "utf8")).match(/^.*"Z".*$/s)?.[0]);
    assert.ok(text.startsWith("# Mine.\r\n[Handling]\r\nDelay = 400 # slow\r\n"), text);
    first.program.signal("SIGKILL");

    const { keys, handling } = JSON.parse(await host.run(programs.cairnfall, ["settings"], { env }));
    assert.deepEqual([keys.left, keys.anticlockwise, handling.delay], [["Z"], [], 400]);
    const second = await openWindow(host, ["play", "zen"], { env });
    await assertRebound(second, { accept: "Return", old: "Left", key: "z", drop: "space" });
  });

  const broken = t.test("a broken file is named by its line and never overwritten", async (t) => {
    const host = localHost(t);
    const env = { CAIRNFALL_HOME: host.folder() };
    const [file, text] = [join(env.CAIRNFALL_HOME, "settings.toml"), "[handling]\ndelay = soon\n"];
    await writeFile(file, text);
    await assert.rejects(host.run(programs.cairnfall, ["settings"], { env }), /settings\.toml, line 2: /);

    const game = await openWindow(host, ["play", "zen"], { env });
    await untilTold(game, "settings.toml, line 2: ");
    await findControl(game, "Start");
    await game.press("m", "Return");
    await game.until((state) => state.muted && !state.buttons?.Start);
    await game.press("space");
    await game.until((state) => state.pieces === 1);
    assert.equal(await readFile(file, "utf8"), text);
  });

  await Promise.all([rebinding, broken]);
});

test("in a page", async (t) => {
  const host = localHost(t);
  const [{ url }, browser] = await Promise.all([serveFolder(host, site), openBrowser(host)]);
  /** Opens a page for one test, with `script` run ahead of the game. */
  async function open(t, { script = () => {}, ...options } = {}) {
    const game = await openPage(host, undefined, {
      browser,
      viewport: { width: 360, height: 480 },
      ...options,
    });
    t.after(() => game.page.context().close());
    await game.page.addInitScript(script);
    await game.visit(url);
    return game;
  }

  await t.test("a rebinding survives a reload", async (t) => {
    const game = await open(t);
    await rebindLeft(game, byKeys(game, WEB_KEYS), "Slash");
    await untilStored(game, '"left":["Slash"]');
    await game.visit(`${url}?play=zen`);
    await assertRebound(game, { accept: "Enter", old: "ArrowLeft", key: "Slash", drop: "Space" });
  });

  await t.test("the game plays where there is no Gamepad API", async (t) => {
    const game = await open(t, { script: () => delete Navigator.prototype.getGamepads });
    await navigateTo(game, "Settings", byKeys(game, WEB_KEYS));
    await game.until((state) => state.screen === "settings");
    assert.deepEqual(game.errors, []);
  });

  await t.test("a gamepad alone rebinds a button and plays with it", async (t) => {
    const game = await open(t, { script: plugInGamepad });
    const press = (step) => pressButton(game, PAD[step]);
    for (const label of ["Settings", "Gamepad", "Hard drop 1"]) await navigateTo(game, label, press);
    await game.until((state) => state.listening);
    await pressButton(game, PAD.leftTrigger);
    await untilTold(game, "LT was taken from Undo");
    await untilStored(game, '"hard_drop":["LT"]');

    await game.visit(`${url}?play=zen`);
    await navigateTo(game, "Start", press);
    await game.until((state) => !state.buttons?.Start);
    await game.page.evaluate(() => (window.pad.axes[0] = -1));
    await game.until((state) => leftEdge(state) === 0);
    await pressButton(game, PAD.up);
    await pressButton(game, PAD.leftTrigger);
    assert.equal((await game.until((state) => state.pieces > 0)).pieces, 1);
    await pressButton(game, PAD.start);
    await game.until((state) => state.paused);
  });

  await t.test("a finger chooses gestures and tries them", async (t) => {
    const game = await open(t, screens.smallPhone);
    for (const label of ["Settings", "Touch", "Play with", "Try it"]) await use(game, label, "tap");
    const before = await game.until((state) => state.screen === "trial");
    assert.deepEqual(before.touch_buttons, {});
    await game.touch(1, 250, 300);
    await game.touch(1, 20, 310);
    await game.lift(1);
    await game.until((state) => leftEdge(state) === 0);
  });
});
