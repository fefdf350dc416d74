// A host is where a test runs things: this machine's loopback, or a network namespace of its own.
// WebRTC and mDNS multicast on any interface they find, so whatever uses them gets a namespace.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Program } from "./program.js";

const SEALED_ADDRESS = "10.77.0.1";
const MDNS_GROUP = "224.0.0.251/32";

const openHosts = new Set();
let namespacesMade = 0;

process.on("exit", () => openHosts.forEach((host) => host.release()));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

class Host {
  #programs = [];
  #closers = [];
  #scratch = mkdtempSync(join(tmpdir(), "cairnfall-test-"));

  constructor(t, namespace, address) {
    this.namespace = namespace;
    this.address = address;
    openHosts.add(this);
    t.after(async () => {
      await Promise.allSettled(this.#closers.map((close) => close()));
      this.release();
    });
  }

  /** A new empty folder. */
  folder() {
    return mkdtempSync(join(this.#scratch, "folder-"));
  }

  /**
   * Starts a program here, in English and with an empty `CAIRNFALL_HOME` of its own unless `env` names one.
   * With `outside` it stays out of the namespace. `Program` describes the other options.
   */
  start(command, args = [], options = {}) {
    const inside = this.namespace && !options.outside ? ["ip", "netns", "exec", this.namespace] : [];
    const env = { CAIRNFALL_HOME: this.folder(), LANGUAGE: "en", ...options.env };
    const program = new Program([...inside, command, ...args], { ...options, env });
    this.#programs.push(program);
    return program;
  }

  /** Runs a program to its end and resolves to its standard output. */
  async run(command, args, options) {
    return (await this.start(command, args, options).succeeded()).join("\n");
  }

  /** Runs `ip` on this namespace, as in `host.ip("link set va down")`. */
  ip(words) {
    return execFileSync("ip", ["-n", this.namespace, ...words.split(" ")], { encoding: "utf8" });
  }

  /** Has `close` awaited when the test ends, before programs are killed. */
  onClose(close) {
    this.#closers.push(close);
  }

  release() {
    if (!openHosts.delete(this)) return;
    this.#programs.forEach((program) => program.signal("SIGKILL"));
    if (this.namespace) execFileSync("ip", ["netns", "delete", this.namespace]);
    rmSync(this.#scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

function newNamespaceName() {
  return `cairnfall-${process.pid}-${namespacesMade++}`;
}

function namespacesAllowed() {
  const name = newNamespaceName();
  return ["add", "delete"].every((verb) => spawnSync("ip", ["netns", verb, name]).status === 0);
}

/** The `skip` option of a test that makes a namespace. In CI nothing skips, so there the test fails. */
export const needsNamespaces =
  !process.env.CI && !namespacesAllowed() && "This test needs a network namespace: run it as root on Linux.";

/** This machine, for tests that use loopback alone. */
export function localHost(t) {
  return new Host(t, undefined, "127.0.0.1");
}

/** A namespace with only loopback, for a test to wire to others with `ip`. */
export function emptyHost(t) {
  const namespace = newNamespaceName();
  execFileSync("ip", ["netns", "add", namespace]);
  const host = new Host(t, namespace, "127.0.0.1");
  host.ip("link set lo up");
  // Otherwise each link gains an IPv6 address a second or two late, and Chromium drops what it was loading.
  const noDelay = "/proc/sys/net/ipv6/conf/default/accept_dad";
  spawnSync("ip", ["netns", "exec", namespace, "tee", noDelay], { input: "0" });
  return host;
}

/** A namespace in which WebRTC works and from which nothing leaves. All its ports are free. */
export function sealedHost(t) {
  const host = emptyHost(t);
  host.address = SEALED_ADDRESS;
  host.ip("link add va type veth peer name vb");
  host.ip(`address add ${SEALED_ADDRESS}/24 dev va`);
  host.ip("link set va up");
  host.ip("link set vb up");
  host.ip(`route add ${MDNS_GROUP} dev va`);
  return host;
}
