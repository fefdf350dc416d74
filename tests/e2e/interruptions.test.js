// What only a real browser or a real process can do to a game: hide, reload, go back, lose graphics, send signals.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import {
  centre,
  choose,
  dropUntilOver,
  eventually,
  localHost,
  openBrowser,
  openPage,
  openTab,
  openWindow,
  programs,
  root,
  screens,
  serveFolder,
  site,
  storedSettings,
} from "./support/index.js";

const SPRINT = join(root, "crates/records/tests/samples/sprint-1.cairn");
const KNOWN = {
  name: "Ada",
  remembered: { controls_shown: true },
  display: { full_screen_on_start: false, reduced_motion: true },
};
const TALL = { viewport: { width: 360, height: 640 } };

async function drop(game, key, count) {
  await game.until((state) => state.piece && !state.paused);
  const pieces = game.state.pieces + count;
  for (let dropped = 0; dropped < count; dropped++) await game.press(key);
  return (await game.until((state) => state.pieces === pieces)).well;
}

/** On a small screen it is below the fold, and the focus scrolls to it. */
async function playZen(game) {
  await choose(game, "Play");
  let { focus } = await game.until((state) => state.screen === "modes" && state.focus);
  while (focus !== "Zen") {
    await game.press("Tab");
    ({ focus } = await game.until((state) => state.focus !== focus));
  }
  await game.press(game.page ? "Enter" : "Return");
}

const wellOf = async (game) => (await game.until((state) => state.well)).well;

/** Runs in the page. */
function countDrawCalls() {
  const { gl } = window;
  window.drawCalls = 0;
  for (const name of ["drawElements", "drawElementsInstanced"].filter((name) => gl[name])) {
    const draw = gl[name].bind(gl);
    gl[name] = (...args) => (window.drawCalls++, draw(...args));
  }
}

const drawCallsIn = ({ page }, frames) =>
  page.evaluate(async (frames) => {
    await new Promise(requestAnimationFrame);
    const before = window.drawCalls;
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    return window.drawCalls - before;
  }, frames);

/** Runs in the page: the clipboard and the file picker refuse all, and note in what event they were asked. */
function refuseAndNote() {
  window.askedIn = {};
  const refuse = (name) => () => {
    window.askedIn[name] = window.event?.type;
    return Promise.reject(new DOMException("", "NotAllowedError"));
  };
  Object.assign(navigator.clipboard ?? {}, { writeText: refuse("copy"), readText: refuse("paste") });
  document.execCommand = () => false;
  HTMLInputElement.prototype.click = () => void (window.askedIn.pick = window.event?.type);
}

test("in a page", async (t) => {
  const host = localHost(t);
  const [{ url }, browser] = await Promise.all([serveFolder(host, site), openBrowser(host)]);
  const check = (name, { address = "", prepare, screen = TALL }, body) =>
    t.test(name, async (t) => {
      const game = await openPage(localHost(t), undefined, {
        browser,
        ...screen,
        ...storedSettings(url, KNOWN),
      });
      if (prepare) await game.page.addInitScript(prepare);
      await game.visit(url + address);
      await body(game);
      assert.deepEqual(game.errors, []);
    });

  await check(
    "a hidden game is there for a second tab, and follows it",
    { address: "?play=zen" },
    async (first) => {
      const well = await drop(first, "Space", 2);
      await first.setHidden(true);
      const second = await openTab(first.page.context(), `${url}?play=zen`);
      assert.deepEqual(await wellOf(second), well);
      const later = await drop(second, "Space", 1);
      await second.page.goto("about:blank");
      await first.setHidden(false);
      await eventually(() => first.press("KeyH").then(() => first.state.pieces === 3));
      assert.deepEqual(first.state.well, later);
    },
  );

  await check(
    "a reload and lost graphics both keep the game",
    { address: "?play=marathon" },
    async (game) => {
      const well = await drop(game, "Space", 2);
      await game.page.reload();
      game.forget();
      await choose(game, "Resume");
      assert.deepEqual(game.state.well, well);

      const later = await drop(game, "Space", 1);
      await game.page.evaluate(() => window.gl.getExtension("WEBGL_lose_context").loseContext());
      await Promise.all([
        game.page.waitForEvent("load"),
        game.page.getByRole("button", { name: "Reload" }).click(),
      ]);
      game.forget();
      assert.deepEqual((await game.until((state) => state.paused)).well, later);
    },
  );

  await check("Back pauses, then climbs the menus, and only then leaves the site", {}, async (game) => {
    const at = (depth) => game.page.waitForFunction((depth) => history.state.depth === depth, depth);
    await choose(game, "Records");
    await at(1);
    await choose(game, "Back");
    await at(0);
    await playZen(game);
    await drop(game, "Space", 1);
    for (const [depth, isThere] of [
      [3, (state) => state.paused],
      [2, (state) => state.screen === "modes"],
      [1, (state) => state.buttons.Continue],
    ]) {
      await at(depth);
      await game.page.evaluate(() => history.back());
      await game.until(isThere);
    }
    await game.page.goBack();
    assert.equal(game.page.url(), "about:blank");
  });

  await check("a link is acted on once, and works again in the same tab", {}, async (game) => {
    const { link } = JSON.parse(await host.run(programs.cairnfall, ["replay", SPRINT, "--link", url]));
    for (let visit = 0; visit < 2; visit++) {
      const loaded = game.page.waitForEvent("load");
      await game.page.evaluate((link) => void (location.href = link), link);
      await loaded;
      await game.until((state) => state.screen === "recorded game");
      assert.equal(game.page.url(), url);
      await game.page.reload();
      game.forget();
      assert.equal((await game.until(() => true)).screen, "title");
      await game.page.waitForFunction(() => history.state.depth === 0);
    }
  });

  await check(
    "Copy, Paste and Open are asked within the touch, and a refusal is told",
    {
      address: "?play=marathon",
      prepare: refuseAndNote,
      screen: screens.phone,
    },
    async (game) => {
      await game.until((state) => state.touch_buttons?.HardDrop);
      await dropUntilOver(game, () => game.tap(...centre(game.state.touch_buttons.HardDrop)));
      await choose(game, "Share", "tap");
      assert.match(await game.page.getByRole("textbox").inputValue(), /#replay=/);
      for (const label of ["Done", "Menu", "Records", "Open", "Choose a file", "Paste from the clipboard"]) {
        await choose(game, label, "tap");
      }
      await game.until((state) => /would not give the clipboard/.test(state.toast));
      assert.ok(game.history.every((state) => !/copied/i.test(state.toast)));
      const askedIn = await game.page.evaluate(() => window.askedIn);
      assert.deepEqual(askedIn, { copy: "touchend", pick: "touchend", paste: "touchend" });
    },
  );

  await check(
    "a frame of versus is one draw call, and a still pause has none",
    { address: "?play=cpu" },
    async (game) => {
      await game.page.evaluate(countDrawCalls);
      await game.until((state) => state.ticks > 0);
      assert.equal(await drawCallsIn(game, 10), 10);
      await game.press("KeyP");
      await game.until((state) => state.focus === "Resume");
      await eventually(async () => (await drawCallsIn(game, 20)) === 0);
      const still = await game.page.evaluate(() => window.drawCalls);
      await game.press("ArrowDown");
      await game.page.waitForFunction((still) => window.drawCalls > still, still);
    },
  );
});

test("a window saves its game at SIGINT and SIGTERM, and copies to the real clipboard", async (t) => {
  const host = localHost(t);
  const env = { CAIRNFALL_HOME: host.folder() };
  const settings = join(env.CAIRNFALL_HOME, "settings.toml");
  writeFileSync(settings, 'name = "Ada"\n[remembered]\ncontrols_shown = true\n');
  const before = readFileSync(settings, "utf8");
  async function open() {
    const game = await openWindow(host, [], { env, width: 400, height: 600 });
    await playZen(game);
    return game;
  }
  let well = [];
  for (const signal of ["SIGINT", "SIGTERM"]) {
    const game = await open();
    assert.deepEqual(await wellOf(game), well);
    well = await drop(game, "space", 1);
    game.program.signal(signal);
    await game.program.succeeded();
  }
  const game = await open();
  assert.deepEqual(await wellOf(game), well);
  await choose(game, "Pause");
  await choose(game, "Copy position");
  await game.until((state) => /on the clipboard/.test(state.toast));
  await game.press("ctrl+v");
  assert.deepEqual((await game.until((state) => state.screen === "fumen")).well, well);
  assert.equal(readFileSync(settings, "utf8"), before);
});
