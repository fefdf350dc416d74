// A club's standing room, between two windows behind routers of their own, on a real relay.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openInternet, STUN } from "./internet/index.js";
import { choose, needsNamespaces, openWindow, programs } from "./support/index.js";

const isWithOneOther = ({ online }) => online?.stage === "lobby" && online.roster.length === 2;

test(
  "of two who enter a club's room together one hosts, and the other takes over",
  { skip: needsNamespaces },
  async (t) => {
    const internet = openInternet(t);
    const [relay, ...homes] = await Promise.all([
      internet.relay(),
      internet.home(t),
      internet.home(t),
      internet.coturn(),
    ]);
    const { link } = JSON.parse(
      await internet.host.run(programs.cairnfall, ["club", "new", "The Family", "--relay", relay.url]),
    );
    const open = async (name, index) => {
      const folder = homes[index].folder();
      const online = `relays = "none"\nice = "${STUN.join(" ")}"\nask_router = false`;
      writeFileSync(join(folder, "settings.toml"), `name = "${name}"\n[online]\n${online}\n`);
      const game = await openWindow(homes[index], ["join", link], {
        width: 360,
        height: 600,
        env: { CAIRNFALL_HOME: folder },
      });
      await choose(game, "Join the club");
      return game;
    };
    const games = await Promise.all(["Ada", "Ben"].map(open));

    await Promise.all(games.map((game) => choose(game, "Club room")));
    await Promise.all(games.map((game) => game.until(isWithOneOther)));
    const [host, guest] = games[0].state.online.hosting ? games : games.toReversed();
    assert.deepEqual([host.state.online.hosting, guest.state.online.hosting], [true, false]);

    await host.press("Escape");
    await choose(host, "Leave");
    await guest.until(({ online }) => online.hosting && online.stage === "inviting");
  },
);
