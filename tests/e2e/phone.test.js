// Solo play on an emulated phone, by real touch events.

import assert from "node:assert/strict";
import test from "node:test";
import {
  centre,
  choose,
  column,
  dropUntilOver,
  eventually,
  localHost,
  openBrowser,
  openPage,
  screens,
  serveFolder,
  site,
  storedSettings,
} from "./support/index.js";

const SMALLEST_BUTTON = 48;
const NO_FULL_SCREEN = { display: { full_screen_on_start: false } };
const GESTURES = { touch: { scheme: "gestures" } };
const OWN_BUTTONS = {
  touch: { left_turn_button: true, half_turn_button: true, upright: ["half_turn right 50 260 100"] },
};

const tapButton = (game, control) => game.tap(...centre(game.state.touch_buttons[control]));
const isFullScreen = ({ page }) => page.evaluate(() => document.fullscreenElement !== null);

/** The state a few frames on, by when a second, unwanted move would have shown. */
async function settled(game) {
  await game.frames(4);
  return game.state;
}

/** A whole stroke, sent at once so that a busy machine cannot slow a flick into a drag. */
function flick(game, [x, y], [across, down]) {
  const moves = [0, 0.5, 1].map((part) => game.touch(0, x + across * part, y + down * part));
  return Promise.all([...moves, game.lift(0)]);
}

function assertWithin(buttons, [left, top, right, bottom]) {
  for (const [name, [x, y, width, height]] of Object.entries(buttons)) {
    assert.ok(x >= left && y >= top && x + width <= right && y + height <= bottom, `${name} is out of reach`);
  }
}

test("on a phone", async (t) => {
  const host = localHost(t);
  const { url } = await serveFolder(host, site);
  const browser = await openBrowser(host);

  /** Runs `body` on a Marathon that has just begun. `prepare` runs in the page before the game. */
  const check = (name, { screen = screens.smallPhone, settings, prepare }, body) =>
    t.test(name, async (t) => {
      const game = await openPage(localHost(t), undefined, {
        browser,
        ...screen,
        ...storedSettings(url, settings),
      });
      if (prepare) await game.page.addInitScript(prepare);
      await game.visit(`${url}?play=marathon&seed=1`);
      await choose(game, "Start", "tap");
      await game.until((state) => state.ticks > 0);
      await body(game);
      assert.deepEqual(game.errors, []);
    });

  await check("one tap is one move, and the buttons play a game to its end", {}, async (game) => {
    const start = column(game.state);
    for (const [control, expected] of [
      ["Left", start - 1],
      ["Right", start],
      ["Right", start + 1],
    ]) {
      await tapButton(game, control);
      await game.until((state) => column(state) === expected);
      assert.equal(column(await settled(game)), expected);
    }
    await tapButton(game, "Clockwise");
    await game.until((state) => state.piece.facing !== "north");
    assert.equal((await settled(game)).piece.facing, "east");
    await tapButton(game, "SoftDrop");
    await game.until((state) => state.score > 0);
    const { kind } = game.state.piece;
    await tapButton(game, "Hold");
    await game.until((state) => state.hold === kind);
    await tapButton(game, "HardDrop");
    await game.until((state) => state.pieces > 0);
    assert.equal((await settled(game)).pieces, 1);
    await dropUntilOver(game, () => tapButton(game, "HardDrop"));
  });

  await check("a held button repeats while another finger drops", {}, async (game) => {
    const { Left, HardDrop } = game.state.touch_buttons;
    await game.touch(0, ...centre(Left));
    await game.until((state) => column(state) === 0);
    await game.touch(1, ...centre(HardDrop));
    await game.lift(1);
    await game.until((state) => state.pieces === 1 && column(state) === 0);
  });

  await check("buttons that were added and moved turn the piece", { settings: OWN_BUTTONS }, async (game) => {
    const { Half, Clockwise } = game.state.touch_buttons;
    assert.ok(Half[1] + Half[3] < Clockwise[1]);
    await tapButton(game, "Anticlockwise");
    await game.until((state) => state.piece.facing === "west");
    await tapButton(game, "Half");
    await game.until((state) => state.piece.facing === "east");
  });

  await check("gestures play a game to its end", { settings: GESTURES }, async (game) => {
    assert.deepEqual(game.state.touch_buttons, {});
    await game.tap(260, 300);
    await game.until((state) => state.piece.facing === "east");
    await game.tap(60, 300);
    await game.until((state) => state.piece.facing === "north");

    const { kind } = game.state.piece;
    await flick(game, [160, 400], [0, -150]);
    await game.until((state) => state.hold === kind);

    for (let x = 280; x >= 80; x -= 20) await game.touch(0, x, 300);
    await game.lift(0);
    await game.until((state) => column(state) === 0);

    // It wanders sideways by more than a cell, and the piece still drops where it was.
    await flick(game, [100, 200], [50, 200]);
    const { well } = await game.until((state) => state.pieces === 1);
    assert.ok(
      well.some((row) => row[0] !== "."),
      well.join("\n"),
    );
    await dropUntilOver(game, () => flick(game, [160, 200], [0, 150]));
  });

  await check(
    "the buttons fit at every size, clear of notches",
    { settings: NO_FULL_SCREEN },
    async (game) => {
      const notch = { top: 20, right: 24, bottom: 16, left: 0 };
      await game.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: notch });
      for (const name of ["smallPhoneSideways", "phone", "phoneSideways", "smallPhone"]) {
        const { width, height } = screens[name].viewport;
        await game.page.setViewportSize({ width, height });
        // Turning the phone pauses the game.
        await choose(game, "Resume", "tap");
        const { touch_buttons: pad, buttons } = await game.until((state) => state.buttons.Pause);
        assert.equal(Object.keys(pad).length, 6);
        assert.ok(
          Object.values(pad).every(([, , ...size]) => Math.min(...size) >= SMALLEST_BUTTON),
          name,
        );
        assertWithin({ ...pad, ...buttons }, [
          notch.left,
          notch.top,
          width - notch.right,
          height - notch.bottom,
        ]);
      }
    },
  );

  await check("the page does not scroll, zoom or select", { settings: NO_FULL_SCREEN }, async (game) => {
    await flick(game, [160, 300], [0, -250]);
    for (const spread of [10, 50, 100]) {
      await game.touch(0, 160 - spread, 200);
      await game.touch(1, 160 + spread, 200);
    }
    await game.lift(0);
    await game.lift(1);
    await Promise.all([game.tap(160, 200), game.tap(160, 200)]);
    await settled(game);
    const view = await game.page.evaluate(() => [
      visualViewport.pageTop,
      visualViewport.scale,
      `${getSelection()}`,
    ]);
    assert.deepEqual(view, [0, 1, ""]);
  });

  await check(
    "hiding the tab pauses, and lets go of the screen and of held buttons",
    { prepare: countLocks },
    async (game) => {
      const locksAre = (count) =>
        eventually(async () => (await game.page.evaluate(() => window.locks)) === count);
      await locksAre(1);
      await game.touch(0, ...centre(game.state.touch_buttons.Left));
      await game.until((state) => column(state) === 0);
      await game.setHidden(true);
      await locksAre(0);
      await game.lift(0);
      await game.setHidden(false);
      const { ticks } = await game.until((state) => state.paused);
      assert.equal((await settled(game)).ticks, ticks);

      await choose(game, "Resume", "tap");
      await game.until((state) => state.ticks > ticks);
      await locksAre(1);
      await tapButton(game, "HardDrop");
      await game.until((state) => state.pieces === 1);
      assert.ok(column(await settled(game)) > 0);
    },
  );

  await check("Start enters full screen, leaving it pauses, and a button goes back", {}, async (game) => {
    await eventually(() => isFullScreen(game));
    await game.page.evaluate(() => document.exitFullscreen());
    await game.until((state) => state.paused);
    await choose(game, "Full screen", "tap");
    await eventually(() => isFullScreen(game));
  });

  await check(
    "it plays where there is no full screen, wake lock or vibration",
    { prepare: likeAnIPhone },
    async (game) => {
      assert.equal(await game.control("Full screen").count(), 0);
      await tapButton(game, "HardDrop");
      await game.until((state) => state.pieces === 1);
    },
  );
});

/** A headless browser has no screen to keep awake, so the page's requests are counted. */
function countLocks() {
  window.locks = 0;
  const request = async () => {
    window.locks++;
    return { release: async () => window.locks-- };
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}

function likeAnIPhone() {
  delete Document.prototype.fullscreenEnabled;
  delete Element.prototype.requestFullscreen;
  delete Navigator.prototype.wakeLock;
  delete Navigator.prototype.vibrate;
}
