// A small internet, made of network namespaces and sealed from the real one:
//
//     player ── home router (NAT) ── internet: relays, coturn, a signaling server ── home router ── player

import { spawnSync } from "node:child_process";
import { createHmac } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { emptyHost, eventually, programs } from "../support/index.js";
import { openPorts } from "./miniupnpd.js";
import { certify } from "./names.js";

/** Reserved for documentation, so it looks public to the game and belongs to nobody. */
const NETWORK = "198.51.100";
export const SERVERS = `${NETWORK}.1`;
const SECOND_STUN = `${NETWORK}.2`;
/** Takes every packet and answers none. */
export const BLACK_HOLE = `${NETWORK}.3`;
/** For routers that open ports, which miniupnpd refuses to do on any reserved range. It is as sealed in. */
const UNRESERVED = "192.0.1";
const NETWORK6 = "2001:db8";
const NOBODYS_CARD = "02:00:00:00:00:03";

export const STUN = [`stun:${SERVERS}:3478`, `stun:${SECOND_STUN}:3478`];
/** The name on coturn's certificate. */
export const TURN_NAME = "turn.example";
const TURN_SECRET = "a secret for tests";

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

/** What a router does to UDP on its way out, as nftables rules. */
const ROUTERS = {
  ordinary: { nat: "masquerade", filter: "" },
  symmetric: { nat: "masquerade fully-random", filter: "" },
  office: { nat: "masquerade", filter: "meta l4proto udp drop" },
  // Only known servers may be reached.
  closed: { nat: "masquerade", filter: `meta l4proto udp ip daddr != ${SERVERS} drop` },
};

function nft(host, rules) {
  return host.run("nft", ["-f", "-"], { input: rules });
}

function ip(host, commands) {
  return host.run("ip", ["-batch", "-"], { input: `${commands.join("\n")}\n` });
}

function relayProgram() {
  const installed = join(homedir(), ".cache/cairnfall/nostr-relay/bin/nostr-relay");
  return existsSync(installed) ? installed : "nostr-relay";
}

class Internet {
  #homes = 0;
  #ipv6Homes = new Set();
  #nextPort = 7000;

  constructor(t) {
    this.host = emptyHost(t);
    this.host.address = SERVERS;
    this.host.ip("link add name net type bridge");
    // A bridge otherwise takes the lowest address of its ports, which changes as homes come and go.
    this.host.ip("link set net address 02:00:00:00:00:01 up");
    for (const address of [SERVERS, SECOND_STUN]) this.host.ip(`address add ${address}/24 dev net`);
    this.host.ip(`route add ${UNRESERVED}.0/24 dev net`);
    // coturn ends a session whose packet has no route, as one for a peer's private address would here.
    this.host.ip(`neighbor add ${BLACK_HOLE} lladdr ${NOBODYS_CARD} dev net`);
    this.host.ip(`route add default via ${BLACK_HOLE}`);
  }

  /**
   * A player's machine behind a `router` of its own. `delay` is in milliseconds, each way. With `opensPorts`,
   * the name of a protocol, the router runs miniupnpd, which is the machine's `ports`.
   */
  async home(t, { router: kind = "ordinary", delay = 0, hasIpv6 = false, opensPorts, leaseSeconds } = {}) {
    const number = 10 + this.#homes++;
    const [router, player] = [emptyHost(t), emptyHost(t)];
    await this.#plugIn(router, `home${number}`, delay);
    const [own, other] = opensPorts ? [UNRESERVED, NETWORK] : [NETWORK, UNRESERVED];
    await ip(router, [
      `address add ${own}.${number}/24 dev near`,
      "link set near up",
      `route add ${other}.0/24 dev near`,
      `neighbor add ${BLACK_HOLE} lladdr ${NOBODYS_CARD} dev near`,
      `route add default via ${BLACK_HOLE}`,
      `link add lan type veth peer name eth netns ${player.namespace}`,
      `address add 192.168.${number}.1/24 dev lan`,
      "link set lan up",
    ]);
    await router.run("tee", ["/proc/sys/net/ipv4/ip_forward"], { input: "1" });
    await nft(
      router,
      `table ip router {
        chain translate { type nat hook postrouting priority 100; oifname near ${ROUTERS[kind].nat}; }
        chain pass { type filter hook forward priority 0; iifname lan ${ROUTERS[kind].filter || "accept"}; }
        chain guard { type filter hook input priority 0; iifname near drop; }
      }`,
    );
    player.ip("link set eth up");
    /** Gives the player's machine another address, as when it moves to another access point. */
    player.moveTo = (last) => {
      player.address = `192.168.${number}.${last}`;
      player.ip("-4 address flush dev eth");
      player.ip(`address add ${player.address}/24 dev eth`);
      player.ip(`route add default via 192.168.${number}.1`);
    };
    player.moveTo(2);
    player.router = router;
    if (hasIpv6) await this.#routeIpv6(player, number);
    if (opensPorts) player.ports = await openPorts(router, opensPorts, leaseSeconds);
    return player;
  }

  /** No NAT, but a firewall that lets in only answers. */
  async #routeIpv6(player, number) {
    const { router } = player;
    const [outer, inner] = [`${NETWORK6}::${number}`, `${NETWORK6}:${number}::`];
    // With `nodad` an address works at once, where the kernel's own link-local one takes a second or two.
    for (const address of [outer, `fe80::${number}`]) router.ip(`address add ${address}/64 dev near nodad`);
    for (const address of [`${inner}1`, "fe80::1"]) router.ip(`address add ${address}/64 dev lan nodad`);
    player.ip(`address add ${inner}2/64 dev eth nodad`);
    player.ip(`route add default via ${inner}1`);
    for (const other of this.#ipv6Homes) {
      other.router.ip(`route add ${inner}/64 via ${outer}`);
      router.ip(`route add ${other.inner}/64 via ${other.outer}`);
    }
    const home = { router, outer, inner };
    this.#ipv6Homes.add(home);
    router.onClose(() => this.#ipv6Homes.delete(home));
    await router.run("tee", ["/proc/sys/net/ipv6/conf/all/forwarding"], { input: "1" });
    await nft(
      router,
      "table ip6 router { chain guard { type filter hook forward priority 0; iifname near ct state new drop; }; }",
    );
  }

  async #plugIn(router, port, delay) {
    if (delay > 0) await router.start("python3", [beside("delay-line.py"), String(delay)]).line(/ready/);
    else router.ip("link add near type veth peer name far");
    router.ip(`link set far netns ${this.host.namespace} name ${port}`);
    this.host.ip(`link set ${port} master net up`);
  }

  #listening(flags, address) {
    const list = () =>
      spawnSync("ip", ["netns", "exec", this.host.namespace, "ss", flags], { encoding: "utf8" });
    return eventually(() => list().stdout.includes(address), {
      explain: () => `Nothing listens on ${address}`,
    });
  }

  /** Starts `nostr-relay`, which checks ids, signatures and dates. One with `membersOnly` refuses us. */
  async relay({ membersOnly = false } = {}) {
    const [folder, port] = [this.host.folder(), this.#nextPort++];
    const checks = [
      "is_not_too_large",
      "is_signed",
      "is_recent",
      ...(membersOnly ? ["is_author_whitelisted"] : []),
    ];
    const config = {
      storage: {
        "sqlalchemy.url": "sqlite+aiosqlite:///events.sqlite3",
        validators: checks.map((check) => `nostr_relay.validators.${check}`),
      },
      pubkey_whitelist: [],
      gunicorn: { host: SERVERS, port },
    };
    writeFileSync(join(folder, "config.yaml"), JSON.stringify(config));
    const program = this.host.start(relayProgram(), ["-c", "config.yaml", "serve", "--use-uvicorn"], {
      cwd: folder,
    });
    await Promise.race([this.#listening("-ltn", `${SERVERS}:${port}`), program.line(/Uvicorn running/)]);
    return { url: `ws://${SERVERS}:${port}`, port, program, folder };
  }

  /** Another way to `relay`, on which its messages come `delay` milliseconds late and in `copies`. */
  async unrulyWayTo(relay, { delay = 0, copies = 1 }) {
    const port = this.#nextPort++;
    const args = [beside("unruly-proxy.js"), SERVERS, port, relay.port, delay, copies].map(String);
    await this.host.start(process.execPath, args).line(/listening/);
    return `ws://${SERVERS}:${port}`;
  }

  /**
   * Starts coturn for STUN, and for TURN with credentials made from a shared secret. With `hasTls` it is on
   * port 443 too, and this resolves to the `authority` to trust.
   */
  async coturn({ hasTls = false } = {}) {
    const folder = this.host.folder();
    const { authority, key, chain } = hasTls ? await certify(this.host, folder, [TURN_NAME]) : {};
    this.host.start("turnserver", [
      ...(hasTls ? ["--tls-listening-port=443", `--cert=${chain}`, `--pkey=${key}`] : ["--no-tls"]),
      ...["-n", "--no-cli", "--no-dtls", "--relay-threads=1", "--log-file=stdout", "--pidfile="],
      ...[`--listening-ip=${SERVERS}`, `--listening-ip=${SECOND_STUN}`, `--relay-ip=${SERVERS}`],
      ...["--realm=cairnfall", `--static-auth-secret=${TURN_SECRET}`, `--db=${join(folder, "turndb")}`],
    ]);
    await this.#listening("-lun", `${SECOND_STUN}:3478`);
    await this.#listening("-ltn", `${SERVERS}:${hasTls ? 443 : 3478}`);
    return { authority };
  }

  /** Starts `cairnfall-signaling`, handing out credentials for `coturn`. */
  async signaling(args = []) {
    const [secret, port] = [join(this.host.folder(), "secret"), this.#nextPort++];
    writeFileSync(secret, TURN_SECRET);
    const ice = ["--ice", STUN[0], "--ice", `turn:${SERVERS}:3478`, "--turn-secret-file", secret];
    this.host.start(programs.signaling, ["--listen", `${SERVERS}:${port}`, ...ice, ...args]);
    await this.#listening("-ltn", `${SERVERS}:${port}`);
    return `ws://${SERVERS}:${port}`;
  }
}

export function openInternet(t) {
  return new Internet(t);
}

/** `url` as a setting, with a login that `coturn` accepts for an hour. */
export function turnSetting(url = `turn:${SERVERS}:3478`) {
  const user = `${Math.floor(Date.now() / 1000) + 3600}:player`;
  return url.replace(":", `:${user}:${createHmac("sha1", TURN_SECRET).update(user).digest("base64")}@`);
}
