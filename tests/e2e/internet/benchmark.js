// node tests/e2e/internet/benchmark.js [RUNS]: milliseconds from opening an invite to the lobby, between two
// homes behind NAT. The guest is 50 ms there and back from the servers and from the host.

import { openBrowser, openPage, site, storedSettings } from "../support/index.js";
import { openInternet, STUN } from "./index.js";
import { connected, host, join, repeated } from "./players.js";

const ONE_WAY_DELAY = 25;
const runs = Number(process.argv[2] ?? 9);

/** The harness stops what it started when the process exits. */
const untilExit = { after() {} };

const internet = openInternet(untilExit);
const [relay, server] = await Promise.all([
  internet.relay(),
  internet.signaling(["--web", site]),
  internet.coturn(),
]);
const near = await internet.home(untilExit);
const distant = await internet.home(untilExit, { delay: ONE_WAY_DELAY });
const far = await internet.home(untilExit, { delay: ONE_WAY_DELAY });

const url = server.replace("ws:", "http:");
const byRelay = ["--relay", relay.url, ...repeated("--ice", STUN)];
const byServer = ["--server", server, "--relay", "none", ...repeated("--ice", STUN)];

/** Times `enter`, which is given a new host's link and resolves once its guest is in the lobby. */
async function report(name, home, hostArgs, enter) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const { program, link } = await host(home, hostArgs);
    const start = performance.now();
    await enter(link);
    times.push(Math.round(performance.now() - start));
    program.signal("SIGKILL");
  }
  times.sort((a, b) => a - b);
  console.log(
    JSON.stringify({ case: name, median_ms: times[runs >> 1], best_ms: times[0], worst_ms: times.at(-1) }),
  );
}

const nativeGuest = (args) => async (link) => {
  const guest = join(far, link, args);
  await connected(guest);
  guest.signal("SIGKILL");
};

await report("native, relay", near, byRelay, nativeGuest(byRelay));
await report("native, server", near, byServer, nativeGuest(byServer));
await report("native, relay, host as far again", distant, byRelay, nativeGuest(byRelay));

const browser = await openBrowser(far);
const settings = storedSettings(url, { online: { relays: relay.url, ice: STUN.join(" ") } });
const game = await openPage(far, url, { browser, permissions: [], ...settings });
const loads = [];
await report("page, relay, with loading", near, [...byRelay, "--site", url], async (link) => {
  const start = performance.now();
  await game.visit(link);
  loads.push(Math.round(performance.now() - start));
  await game.until((state) => state.online?.stage === "lobby");
});
console.log(JSON.stringify({ case: "of which loading", median_ms: loads.sort((a, b) => a - b)[runs >> 1] }));
await browser.close();
process.exit();
