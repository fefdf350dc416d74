// Meeting on one network, with no server but the host's own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { connected, garbledCall, host, join, refused, startHost } from "./internet/players.js";
import { emptyHost, needsNamespaces, sealedHost } from "./support/index.js";

const NO_ICE = ["--ice", "none"];

/** Two machines on one cable. */
function twoMachines(t) {
  const machines = [emptyHost(t), emptyHost(t)];
  machines[0].ip(`link add eth type veth peer name eth netns ${machines[1].namespace}`);
  for (const [index, machine] of machines.entries()) {
    machine.address = `192.168.7.${index + 1}`;
    machine.ip(`address add ${machine.address}/24 dev eth`);
    machine.ip("link set eth up");
    machine.ip("route add 224.0.0.0/4 dev eth");
  }
  return machines;
}

test("on one network", { skip: needsNamespaces, concurrency: true }, async (t) => {
  await Promise.all([
    t.test("the code alone finds the right one of two hosts on a machine", async (t) => {
      const [near, far] = twoMachines(t);
      const first = await host(near, NO_ICE);
      const second = await host(near, NO_ICE);
      assert.match(first.link, /^http:\/\/192\.168\.7\.1:3536\/#v=1&room=\w{3}-\w{3}$/);
      assert.doesNotMatch(second.link, /:3536\//, "the usual port is taken");

      await connected(second.program, join(far, ` ${second.code.toLowerCase().replace("-", " ")} `, NO_ICE));
      await connected(first.program, join(far, first.link, NO_ICE));
    }),

    t.test("the host serves the site at its link", async (t) => {
      const [near, far] = twoMachines(t);
      const { link } = await host(near, NO_ICE);
      assert.match(await far.run("curl", ["--silent", "--noproxy", "*", link]), /<title>Cairnfall/);
    }),

    t.test("a wrong code, a wrong server and a taken code each get their sentence", async (t) => {
      const [near, far] = twoMachines(t);
      await host(near, ["--room", "abc-def", ...NO_ICE]);
      const server = (port) => ["--server", `ws://${near.address}:${port}`, ...NO_ICE];
      await Promise.all([
        refused(join(far, "ABC-DEG", NO_ICE), /^Nobody on this network is hosting/),
        refused(join(far, "ABC-DEG", server(3536)), /^Nobody is hosting/),
        refused(join(far, "ABC-DEG", server(1)), /^Cannot reach the server at ws:\/\/192\.168\.7\.1:1;/),
        refused(startHost(far, server(1)), /^Cannot reach the server/),
        refused(startHost(far, ["--room", "ABCDEF", ...server(3536)]), /^Someone is already hosting/),
      ]);
    }),

    t.test("a guest whose offer is garbled does not stop the host", async (t) => {
      const [near, far] = twoMachines(t);
      const { program, code, link } = await host(near, NO_ICE);
      await garbledCall(far, `ws://${near.address}:3536`, code);
      await connected(program, join(far, link, NO_ICE));
    }),

    t.test("a machine on no network says so", async (t) => {
      await refused(startHost(emptyHost(t), NO_ICE), /on a network/);
    }),

    t.test("with --ice none or a local --server there are no default relays", async (t) => {
      const machine = sealedHost(t);
      for (const args of [NO_ICE, ["--server", `ws://${machine.address}:1`]]) {
        await refused(startHost(machine, ["--internet", ...args]), /^No relay is set/);
      }
    }),
  ]);
});
