// node tests/e2e/internet/benchmark.js [RUNS]: milliseconds from opening an invite to the lobby, between two
// homes behind NAT. Each is 50 ms there and back from the servers, and so 100 ms from the other.

import { openInternet, STUN } from "./index.js";
import { connected, host, join, repeated } from "./players.js";

const ONE_WAY_DELAY = 25;
const runs = Number(process.argv[2] ?? 9);

/** The harness stops what it started when the process exits. */
const untilExit = { after() {} };

const internet = openInternet(untilExit);
const [relay, server] = await Promise.all([internet.relay(), internet.signaling(), internet.coturn()]);
const near = await internet.home(untilExit, { delay: ONE_WAY_DELAY });
const far = await internet.home(untilExit, { delay: ONE_WAY_DELAY });

async function timeNativeGuest(args) {
  const { program, link } = await host(near, args);
  const start = performance.now();
  const guest = join(far, link, args);
  await connected(guest);
  const elapsed = performance.now() - start;
  for (const player of [program, guest]) player.signal("SIGKILL");
  return elapsed;
}

async function report(name, measure) {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(Math.round(await measure()));
  times.sort((a, b) => a - b);
  console.log(
    JSON.stringify({ case: name, median_ms: times[runs >> 1], best_ms: times[0], worst_ms: times.at(-1) }),
  );
}

await report("relay", () => timeNativeGuest(["--relay", relay.url, ...repeated("--ice", STUN)]));
await report("server", () => timeNativeGuest(["--server", server, "--relay", "none", "--ice", STUN[0]]));
process.exit();
