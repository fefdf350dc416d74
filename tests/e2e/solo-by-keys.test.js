// One Marathon, played by the same key presses in a real window and in a real page.

import assert from "node:assert/strict";
import test from "node:test";
import { dropUntilOver, localHost, openPage, openWindow, serveFolder, site } from "./support/index.js";

const X_KEYS = {
  left: "Left",
  right: "Right",
  turn: "Up",
  drop: "space",
  hold: "c",
  pause: "p",
  restart: "r",
  enter: "Return",
};
const WEB_KEYS = {
  left: "ArrowLeft",
  right: "ArrowRight",
  turn: "ArrowUp",
  drop: "Space",
  hold: "KeyC",
  pause: "KeyP",
  restart: "KeyR",
  enter: "Enter",
};

/** Seed 1 deals J, O, Z, S and I. With the Z held, the others fill the bottom row. */
const PLACEMENTS = [
  "left left left drop",
  "right right right right drop",
  "hold turn left left drop",
  "right drop",
];

async function playMarathon(game, keys) {
  const press = (words) => game.press(...words.split(" ").map((word) => keys[word]));

  await game.until((state) => state.focus === "Start");
  await press("enter");
  await game.until((state) => state.ticks > 0);
  for (const [placed, words] of PLACEMENTS.entries()) {
    await press(words);
    await game.until((state) => state.pieces > placed && state.piece);
  }
  assert.deepEqual(game.state.well, ["..S.......", "J.SS....OO"]);
  assert.deepEqual([game.state.rows, game.state.hold], [1, "Z"]);
  assert.ok(game.state.score > 100);

  await press("pause");
  const { ticks } = await game.until((state) => state.paused && state.focus === "Resume");
  await press("enter");
  await game.until((state) => state.ticks > ticks);

  await dropUntilOver(game, () => press("drop"));
  await press("restart");
  await game.until((state) => !state.over && state.pieces === 0 && state.score === 0);
}

test("keys play a Marathon in a window", async (t) => {
  await playMarathon(await openWindow(localHost(t), ["play", "marathon", "--seed", "1"]), X_KEYS);
});

test("keys play a Marathon in a page", async (t) => {
  const host = localHost(t);
  const { url } = await serveFolder(host, site);
  await playMarathon(await openPage(host, `${url}?play=marathon&seed=1`), WEB_KEYS);
});
