// Not a test but a measurement: what nginx spends on each TLS WebSocket that it opens and holds.
//
//     node tests/e2e/community/nginx-cost.js

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Deployment } from "./deployment.js";

const PEERS = 500;

function usage(program) {
  const read = (name) => readFileSync(`/proc/${program.child.pid}/${name}`, "utf8");
  return {
    bytes: Number(read("status").match(/VmRSS:\s*(\d+)/)[1]) * 1024,
    milliseconds: Number(read("schedstat").split(" ")[0]) / 1e6,
  };
}

test(`nginx holds ${PEERS} peers`, async (t) => {
  const flags = [`--peers-per-address=${PEERS}`, `--joins-per-minute=${PEERS}`];
  const deployment = await Deployment.start(t, { flags });
  const before = usage(deployment.nginx);
  const rooms = Array.from({ length: PEERS }, (_, peer) => `ROOM${Math.floor(peer / 2)}`);
  await deployment.enter(rooms).received("IdAssigned", PEERS);
  const after = usage(deployment.nginx);

  t.diagnostic(`${((after.bytes - before.bytes) / PEERS / 1000).toFixed(1)} KB to hold a peer`);
  t.diagnostic(`${((after.milliseconds - before.milliseconds) / PEERS).toFixed(2)} ms of CPU to connect one`);
});
