// The games on one device, played in a real window.

import assert from "node:assert/strict";
import test from "node:test";
import {
  choose,
  dropUntilOver,
  localHost,
  openPage,
  openWindow,
  serveFolder,
  site,
} from "./support/index.js";

/** Opens a window, and gets past the card of controls that a first game shows. */
async function startFirstGame(host, args, env) {
  const game = await openWindow(host, args, { width: 640, height: 640, env });
  await game.until((state) => state.focus === "Start");
  await game.press("Return");
  await game.until((state) => state.ticks > 0);
  return game;
}

async function place(game, ...keys) {
  const { pieces } = game.state;
  await game.press(...keys, "space");
  return game.until((state) => state.pieces > pieces);
}

test("Zen undoes a piece, and is there again after the game is killed", async (t) => {
  const host = localHost(t);
  const env = { CAIRNFALL_HOME: host.folder() };
  const game = await startFirstGame(host, ["play", "zen"], env);
  const { well } = await place(game, "Left", "Left");
  await place(game, "Right", "Right");
  await game.press("u");
  assert.deepEqual((await game.until((state) => state.pieces === 1)).well, well);

  await game.press("p");
  await game.until((state) => state.focus === "Resume");
  game.program.signal("SIGKILL");
  const again = await openWindow(host, ["play", "zen"], { env });
  assert.deepEqual((await again.until((state) => state.well)).well, well);
});

test("a Marathon's score is the best to beat, and Same pieces deals them again", async (t) => {
  const game = await startFirstGame(localHost(t), ["play", "marathon"]);
  const { well } = await place(game);
  await dropUntilOver(game, () => game.press("space"));
  const { score } = await game.until((state) => state.over && state.focus === "Play again");
  await choose(game, "Same pieces");
  assert.equal(
    (await game.until((state) => !state.over && state.ticks > 0)).best,
    score.toLocaleString("en"),
  );
  assert.deepEqual((await place(game)).well, well);
});

test("the CPU takes a match round by round, and a rematch starts level", async (t) => {
  const game = await startFirstGame(localHost(t), ["play", "cpu"]);
  for (const [lost, next] of ["Next round", "Rematch"].entries()) {
    await dropUntilOver(game, () => game.press("space"));
    assert.deepEqual((await game.until((state) => state.focus === next)).wins, [0, lost + 1]);
    await game.press("Return");
    await game.until((state) => !state.over && state.ticks > 0);
  }
  assert.deepEqual(game.state.wins, [0, 0]);
});

test("two players share a keyboard, and each moves only their own board", async (t) => {
  const game = await openWindow(localHost(t), [], { width: 800, height: 600 });
  await choose(game, "Two players");
  await choose(game, "Start");
  await game.until((state) => state.ticks > 0);
  await game.press("w", ...Array(30).fill("Up"));
  const { wins, pieces } = await game.until((state) => state.over);
  assert.deepEqual({ wins, pieces }, { wins: [1, 0], pieces: 1 });
});

test("a frame of versus is one draw call", async (t) => {
  const host = localHost(t);
  const { url } = await serveFolder(host, site);
  const game = await openPage(host, `${url}?play=cpu`);
  await choose(game, "Start");
  await game.until((state) => state.ticks > 0);
  const calls = await game.page.evaluate(async () => {
    let count = 0;
    const canvas = document.querySelector("canvas");
    const gl = canvas.getContext("webgl") ?? canvas.getContext("webgl2");
    for (const name of ["drawElements", "drawElementsInstanced"].filter((name) => gl[name])) {
      const draw = gl[name].bind(gl);
      gl[name] = (...args) => (count++, draw(...args));
    }
    await new Promise(requestAnimationFrame);
    const before = count;
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return count - before;
  });
  assert.equal(calls, 10);
});
