// node tests/e2e/bench/lossy.js: how often a board waits over real WebRTC, on links like the simulator's.

import test from "node:test";
import { WEAK, agreedResults, lose, playing } from "../matches/index.js";

const MATCHES = 10;
const AT_ONCE = 5;
/** Milliseconds of round trip, and the percentage lost each way. */
const LINKS = [
  [0, 20],
  [200, 10],
  [400, 20],
];

async function play(t, roundTrip, loss) {
  const { machines, seats } = await playing(t, { delay: roundTrip / 2, level: WEAK + 2, attack: 100 });
  await lose(machines, loss);
  return agreedResults(seats);
}

for (const [roundTrip, loss] of LINKS) {
  test(`${roundTrip} ms, ${loss}% loss`, { concurrency: AT_ONCE }, async (t) => {
    const results = [];
    const match = async (t) => void results.push(...(await play(t, roundTrip, loss)));
    await Promise.all(Array.from({ length: MATCHES }, (_, index) => t.test(`match ${index + 1}`, match)));
    const sum = (of) => results.reduce((sum, result) => sum + of(result), 0);
    const [ticks, blocked] = [sum(({ rounds }) => rounds[0].ticks), sum((result) => result.blocked_ticks)];
    t.diagnostic(`${blocked} of ${ticks} ticks blocked, ${sum((result) => result.pauses)} pauses`);
  });
}
