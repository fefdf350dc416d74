// Measures the time from a key press to its sound: node tests/e2e/sound/delay.js
//
// The clock starts before xdotool is told to press the key, and stops when the sound has been read back from
// the sound server. It leaves out a real keyboard and a real card's converter.

import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { sealedHost } from "../support/index.js";
import { soundCard, startGame } from "./sink.js";

const PRESSES = 60;

test("from key to sound", async (t) => {
  const host = sealedHost(t);
  const card = soundCard(host);
  await card.start();
  const game = await startGame(host, card, 0);
  const keyboard = host.start("xdotool", ["-"], { env: { DISPLAY: game.display } }).child.stdin;

  const [started, statesBefore] = [performance.now(), game.history.length];
  const delays = [];
  for (let press = 0; press < PRESSES; press++) {
    await card.fallsSilent(100);
    await sleep(Math.random() * 20);
    const heard = new Promise((resolve) => (card.onSound = resolve));
    const pressed = performance.now();
    keyboard.write(`key --delay 0 ${press % 2 ? "Left" : "Right"}\n`);
    delays.push((await heard) - pressed);
  }
  delays.sort((one, other) => one - other);
  const at = (share) => Math.round(delays[Math.ceil(share * PRESSES) - 1]);
  // A key waits for the next frame, and here frames are drawn in software.
  const frames = new Set(game.history.slice(statesBefore).map((state) => state.ticks)).size;
  const frame = Math.round((performance.now() - started) / frames);
  console.log(
    JSON.stringify({
      least_ms: Math.round(delays[0]),
      median_ms: at(0.5),
      p95_ms: at(0.95),
      frame_ms: frame,
    }),
  );
});
