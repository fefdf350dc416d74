// The language that a page or a window speaks, and what a page fetches for it.

import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import {
  choose,
  eventually,
  findControl,
  localHost,
  message,
  openBrowser,
  openPage,
  openWindow,
  programs,
  root,
  serveFolder,
  site,
} from "./support/index.js";

const LANGUAGE_FILE = /languages\/([\w-]+)\./;

const fetched = (game) => [...new Set(game.requests.flatMap((url) => url.match(LANGUAGE_FILE)?.[1] ?? []))];

async function speaks(game, tag) {
  await eventually(async () => (await game.page.locator("html").getAttribute("lang")) === tag);
}

test("a page", async (t) => {
  const host = localHost(t);
  const browser = await openBrowser(host);
  const check = (name, locale, body) =>
    t.test(name, async (t) => {
      const host = localHost(t);
      const { url, server } = await serveFolder(host, site);
      const game = await openPage(host, undefined, { browser, locale });
      async function goOffline() {
        await eventually(() =>
          game.page.evaluate(() => navigator.serviceWorker.controller?.state === "activated"),
        );
        server.signal("SIGKILL");
        await server.ended();
        await game.devtools.send("Network.clearBrowserCache");
      }
      await body(game, url, goOffline);
    });

  await check(
    "fetches only its browser's language, and keeps each that is chosen",
    "zh-TW",
    async (game, url, goOffline) => {
      await game.visit(url);
      await choose(game, message("zh-Hant", "language"));
      assert.deepEqual(fetched(game), ["zh-Hant"]);
      await choose(game, "Русский");
      await speaks(game, "ru");

      await goOffline();
      assert.deepEqual(fetched(game), ["zh-Hant", "ru"]);
      await game.visit(url);
      await choose(game, message("ru", "language"));
      await choose(game, "Deutsch");
      await game.until((state) => state.toast?.includes("Deutsch"));
      await speaks(game, "ru");
      await choose(game, message("zh-Hant", "language_name"));
      await speaks(game, "zh-Hant");
    },
  );

  await check(
    "opens offline in a language that it has, when it lacks the one wanted",
    "fr",
    async (game, url, goOffline) => {
      await game.visit(url);
      await goOffline();
      await game.page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["pl"] }));
      await game.visit(url);
      await findControl(game, message("fr", "title_play_a_friend"));
      await game.until((state) => state.toast?.includes("Polski"));
    },
  );

  await check("says in that language that it could not be loaded", "ja", async (game, url) => {
    await game.page.route(LANGUAGE_FILE, (route) => route.fulfill({ body: "<!doctype html>" }));
    await game.page.goto(url);
    await game.page.getByRole("button", { name: message("ja", "curtain_reload") }).waitFor();
    await game.page.getByText(message("ja", "curtain_not_loaded")).waitFor();
    await speaks(game, "ja");
  });
});

test("a window follows the system's language, and the command line stays English", async (t) => {
  const host = localHost(t);
  const env = { LANGUAGE: "", LC_ALL: "uk_UA.UTF-8", CAIRNFALL_HOME: host.folder() };
  await findControl(await openWindow(host, [], { env }), message("uk", "title_play_a_friend"));

  writeFileSync(join(env.CAIRNFALL_HOME, "settings.toml"), "display.language = 'de'\nsound.music = 900\n");
  const command = host.start(programs.cairnfall, ["settings"], { env });
  await command.ended();
  assert.match(command.report, /sound\.music must be a number from 0 to 100/);
});

test("every language writes numbers and months as CLDR does", () => {
  for (const tag of readdirSync(join(root, "languages")).flatMap(
    (name) => name.match(/(.*)\.ftl$/)?.[1] ?? [],
  )) {
    const plain = (text) => text.replace(/\{ "\\u(00A0|202F)" \}|\s/gi, " ");
    const group = (number) =>
      number < Number(message(tag, "number_grouped_from"))
        ? String(number)
        : String(number).replace(/(?=\d{3}$)/, plain(message(tag, "number_group_separator")));
    for (const whole of [1234, 12345]) {
      const written = message(tag, "number_decimal")
        .replace("{ $whole }", group(whole))
        .replace("{ $fraction }", 5);
      assert.equal(written, plain((whole + 0.5).toLocaleString(tag)), tag);
    }
    const date = message(tag, "date");
    for (let month = 1; month <= 12; month++) {
      const day = Date.UTC(2026, month - 1, 25);
      const name = date.match(new RegExp(`\\[${month}\\] (.*)`))?.[1] ?? month;
      const written = date
        .replace(/\{ \$month[^}]*\}/, name)
        .replace("{ $day }", 25)
        .replace("{ $year }", 2026);
      const style = { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" };
      const theirs = new Intl.DateTimeFormat(tag === "en" ? "en-GB" : tag, style).format(day);
      assert.equal(plain(written), plain(theirs).replace("Sept ", tag === "en" ? "Sep " : "Sept "), tag);
    }
  }
});
