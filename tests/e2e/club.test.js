// A club on real Nostr relays. Its members are in homes of their own, and no two of them are ever online together.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { openInternet } from "./internet/index.js";
import { repeated } from "./internet/players.js";
import {
  choose,
  dropUntilOver,
  needsNamespaces,
  openPage,
  programs,
  root,
  serveFolder,
  site,
  storedSettings,
} from "./support/index.js";

const sample = (name) => join(root, "crates/records/tests/samples", name);
/** By Ada. The relay takes 4,096 characters in an event. */
const LONG_MARATHON = join(root, "tests/e2e/club/long-marathon.cairn");
const DAY = 24 * 60 * 60 * 1000;

/** A native player who has stored `games`, and whose settings name no relay. */
function member(home, name, games = []) {
  const folder = home.folder();
  writeFileSync(join(folder, "settings.toml"), `name = "${name}"\n[online]\nrelays = "none"\nice = "none"\n`);
  mkdirSync(join(folder, "records"));
  for (const game of games) copyFileSync(game, join(folder, "records", basename(game)));
  const club = async (...args) =>
    JSON.parse(await home.run(programs.cairnfall, ["club", ...args], { env: { CAIRNFALL_HOME: folder } }));
  return {
    club,
    boards: async () => (await club("table")).boards,
    /** As on another day, when the last minute's events are forgotten. */
    sync() {
      rmSync(join(folder, "relays"), { recursive: true, force: true });
      return club("sync");
    },
  };
}

/** Runs SQL on the database of a relay that is running. */
async function query(internet, relay, ...statements) {
  const script = `import json, sqlite3, sys
with sqlite3.connect("events.sqlite3") as db: print(json.dumps([db.execute(sql).fetchall() for sql in sys.argv[1:]][-1]))`;
  return JSON.parse(await internet.host.run("python3", ["-c", script, ...statements], { cwd: relay.folder }));
}

test("a club", { skip: needsNamespaces }, async (t) => {
  const internet = openInternet(t);
  const [relay, refusing, { url }, ...homes] = await Promise.all([
    internet.relay(),
    internet.relay({ membersOnly: true }),
    serveFolder(internet.host, site),
    ...[1, 2, 3].map(() => internet.home(t)),
  ]);
  const ada = member(homes[0], "Ada", [sample("ultra-1.cairn"), LONG_MARATHON]);
  const zoe = member(homes[1], "Zoë", [sample("dig-1.cairn")]);
  const marathon = JSON.parse(await homes[0].run(programs.cairnfall, ["replay", LONG_MARATHON, "--verify"]));
  const relays = repeated("--relay", [relay.url, refusing.url]);
  const { link } = await ada.club("new", "The Family", ...relays, "--site", url);

  await t.test(
    "carries games stored earlier, one too long for an event, past a relay that refuses",
    async () => {
      assert.ok(statSync(LONG_MARATHON).size > 4096);
      const [{ sent, relays }] = (await ada.sync()).clubs;
      assert.deepEqual([sent, ...relays.map(({ state }) => state)], [true, "synced", "refused"]);
      await zoe.club("join", link);
      await zoe.sync();
      const boards = await zoe.boards();
      assert.deepEqual(boards.ultra, [{ player: "Ada", score: 4097 }]);
      assert.deepEqual(boards.marathon, [{ player: "Ada", score: marathon.score }]);
      assert.deepEqual(boards.dig, [{ player: "Zoë", ticks: 1930 }]);
    },
  );

  await t.test("shows the relay no name", async () => {
    const events = await query(internet, relay, "select kind, tags, content from events");
    assert.ok(events.length > 4);
    for (const [kind, tags, content] of events) {
      assert.equal(kind, 30078);
      assert.doesNotMatch(tags + Buffer.from(content, "base64").toString(), /Family|Ada.*Ada|Zoë|CFRP/s);
    }
  });

  await t.test(
    "is put back on a wiped relay by a member, for one in Chromium whose clock is a day ahead",
    async () => {
      await query(internet, relay, "delete from tags", "delete from events");
      await zoe.sync();

      const settings = {
        name: "Cat",
        online: { relays: "none", ice: "none" },
        remembered: { controls_shown: true },
      };
      const options = {
        ...storedSettings(url, settings),
        viewport: { width: 400, height: 900 },
        framesPerSecond: 10,
      };
      const cat = await openPage(homes[2], undefined, options);
      await cat.page.addInitScript((error) => {
        const now = Date.now;
        Date.now = () => now() + error;
      }, DAY);
      await cat.visit(`${url}?play=marathon`);
      await dropUntilOver(cat, () => cat.press("Space"));
      const { score } = cat.state;
      assert.ok(!cat.requests.some((address) => address.startsWith("ws")));

      await cat.visit(link);
      await choose(cat, "Join the club");
      await cat.until(({ club }) => club?.members.length === 3 && !club.syncing);
      assert.deepEqual(cat.state.club.members, ["Cat", "Ada", "Zoë"]);
      await choose(cat, "All time");
      await cat.until(({ club }) => club?.rows.some(([name]) => name === "Ada"));
      await cat.page.close();

      await ada.sync();
      const boards = await ada.boards();
      assert.deepEqual(boards.dig, [{ player: "Zoë", ticks: 1930 }]);
      assert.deepEqual(boards.marathon, [
        { player: "Ada", score: marathon.score },
        { player: "Cat", score },
      ]);
      const [[newest]] = await query(internet, relay, "select max(created_at) from events");
      assert.ok(newest * 1000 < Date.now() + DAY / 24);
    },
  );

  await t.test("costs little with no news, and comes to a second device by a private link", async (t) => {
    const tablet = member(homes[1], "");
    await tablet.club("join", (await ada.club("private-link")).link);
    const [{ bytes }] = await Promise.all([ada.sync(), tablet.sync()]);
    t.diagnostic(`A sync with no news: ${bytes} bytes of messages.`);
    assert.ok(bytes < 10_000);
    assert.deepEqual(await tablet.boards(), await ada.boards());
  });

  await t.test("loses the entries of a member who leaves", async () => {
    assert.deepEqual(await zoe.club("leave"), { left: "The Family", withdrawn: true });
    await ada.sync();
    assert.deepEqual((await ada.boards()).dig, []);
  });
});
