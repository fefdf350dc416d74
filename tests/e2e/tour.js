// node tests/e2e/tour.js FOLDER [DEVICE...]: a new player's way through every screen, with a picture of each.
// The devices are window, desktop, phone and smallPhoneSideways. It needs root on Linux, for a namespace.
// LANGUAGE=de and TEXT_SIZE=200 take the same way with those settings.

import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "./matches/index.js";
import {
  centre,
  choose,
  dropUntilOver,
  findControl,
  openPage,
  openWindow,
  programs,
  screens,
  sealedHost,
  storedSettings,
  translated,
} from "./support/index.js";

const [folder, ...named] = process.argv.slice(2);
const DESKTOP = { width: 1180, height: 740 };
const DEVICES = named.length > 0 ? named : ["window", "desktop", "phone", "smallPhoneSideways"];
const { LANGUAGE: language = "en", TEXT_SIZE: textSize = 100 } = process.env;
const FUMEN = "v115@bhD8PeTLJvhAAAA";
/** Milliseconds for a screen to fade in. */
const SETTLING = 700;
/** A control this near the top or bottom may be under its card's edge. */
const EDGE = 26;

class Tourist {
  #pictures = 0;

  constructor(device, game, height) {
    Object.assign(this, { device, game, height, isTouch: screens[device]?.hasTouch });
  }

  async picture(name) {
    await sleep(SETTLING);
    // A page drawn in software may have had only one frame in that time.
    for (let frame = 0; frame < 3; frame++) {
      await this.game.page?.evaluate(() => new Promise(requestAnimationFrame));
    }
    const number = String(++this.#pictures).padStart(2, "0");
    await this.game.screenshot(resolve(folder, `${this.device}-${number}-${name}.png`));
  }

  async scroll(notches) {
    if (this.game.page) await this.game.page.mouse.wheel(0, 60 * notches);
    else await this.game.xdotool("click", "--repeat", Math.abs(notches), notches > 0 ? 5 : 4);
    await sleep(SETTLING / 2);
  }

  /** Scrolls to each button in turn, and presses it. */
  async choose(...labels) {
    for (const label of labels.map((label) => translated(language, label))) {
      await findControl(this.game, label);
      await sleep(SETTLING / 2);
      const middle = async () => centre(await findControl(this.game, label))[1];
      if ((await middle()) < 0) await this.scroll(-20);
      for (let tries = 0; tries < 20 && (await middle()) > this.height - EDGE; tries++) await this.scroll(1);
      await choose(this.game, label, this.isTouch ? "tap" : "click");
    }
  }

  async visit(label) {
    await this.choose(label);
    await this.picture(label.toLowerCase().replace(/\W+/g, "-"));
  }

  /** Visits pages that lead nowhere but back. */
  async lookInto(...labels) {
    for (const label of labels) {
      await this.visit(label);
      await this.choose("Back");
    }
  }

  async fill(label, text) {
    await this.choose(label);
    await sleep(SETTLING);
    await this.game.type(text);
    await this.game.press(this.game.page ? "Enter" : "Return");
  }

  drop() {
    if (this.isTouch) return this.game.tap(...centre(this.game.state.touch_buttons.HardDrop));
    return this.game.press(this.game.page ? "Space" : "space");
  }

  async lose(name, screen = name) {
    // What an earlier game announced is still in the state, until this one's first frame.
    await this.game.until((state) => state.screen === screen && state.ticks > 0 && !state.over);
    for (let piece = 0; piece < 4; piece++) await this.drop();
    await this.picture(name);
    await dropUntilOver(this.game, () => this.drop());
    await sleep(2 * SETTLING);
    await this.picture(`${name}-result`);
  }
}

async function alone(tourist) {
  await tourist.visit("Play");
  await tourist.visit("Marathon");
  await tourist.choose("Skip", "Start");
  await tourist.lose("marathon", "solo");
  await tourist.visit("Share");
  await tourist.choose("Share without a name");
  await tourist.picture("shared");
  if (tourist.game.state.controls.done) await tourist.choose("Done");
  await tourist.visit("Watch");
  await tourist.choose("Back");
  await tourist.visit("Top ten");
  await tourist.visit("Place 1");
  await tourist.visit("Race");
  await tourist.visit("Pause");
  await tourist.choose("Leave", "Back", "Back", "Menu", "Practice");
  await tourist.visit("Hint");
  await tourist.choose("Pause", "Leave", "Back");
}

async function leavingAndContinuing(tourist) {
  for (const mode of ["Ultra", "Marathon"]) {
    await tourist.choose("Play", mode);
    await tourist.game.until((state) => state.controls.pause && state.ticks > 0 && state.pieces === 0);
    await tourist.drop();
    await tourist.visit("Pause");
    await tourist.visit("Give up");
    await tourist.choose("Keep it", "Leave", "Back");
  }
  await tourist.picture("title-with-games");
  await tourist.visit("Continue");
  await tourist.visit("Marathon");
  await tourist.choose("Give up", "Back");
  await tourist.visit("Name");
  await tourist.fill("Someone new", "Ada");
  await tourist.lookInto("Name");
}

async function versus(tourist) {
  if (!tourist.isTouch) await tourist.lookInto("Two players");
  await tourist.visit("Versus CPU");
  await tourist.visit("Start");
  await tourist.lose("versus");
  await tourist.visit("Watch");
  await tourist.choose("Back", "Leave", "Back");
}

async function ornaments(tourist) {
  const { game } = tourist;
  await tourist.visit("Ornaments");
  await tourist.visit("Small, 7 × 7");
  await tourist.visit("Pause");
  await tourist.choose("Resume");
  await game.until((state) => !state.controls.resume);
  while (game.state.lives > 0) {
    const { grid, matches, moves } = await game.until((state) => state.at_rest);
    const swaps = [0, 1, 2, 3, 4, 5].map((column) => [0, 1].map((step) => [column + step, 0]));
    const miss = swaps.find((swap) => !matches.some((match) => String(match) === String(swap)));
    for (const cell of miss) {
      await game[tourist.isTouch ? "tap" : "click"](
        ...cell.map((at, axis) => grid[axis] + (at + 0.5) * grid[2]),
      );
    }
    await game.until((state) => state.moves > moves && state.at_rest);
  }
  await findControl(game, translated(language, "Watch"));
  await tourist.picture("ornaments-result");
  await tourist.visit("Watch");
  await tourist.choose("Back", "Menu", "Back");
}

async function menus(tourist) {
  await tourist.lookInto("How to play");
  await tourist.visit("Records");
  await tourist.lookInto("Replays", "Head to head");
  await tourist.visit("Open");
  await tourist.fill("A link or a fumen", FUMEN);
  await tourist.picture("fumen");
  await tourist.choose("Back", "Back");
  await tourist.visit("Settings");
  if (tourist.isTouch) await tourist.lookInto("Touch");
  await tourist.lookInto("Keyboard", "Gamepad", "Two players", "Sound", "Display", "Online");
  await tourist.visit("Handling");
  await tourist.visit("Try it");
  // On a narrow screen the trial is a screen of its own.
  for (; tourist.game.state.screen !== "title"; await sleep(SETTLING)) await tourist.choose("Back");
}

async function training(tourist) {
  await tourist.visit("Training");
  await tourist.visit("Lessons");
  await tourist.visit("Lesson 1: Fill the gap");
  await tourist.choose("Pause", "Leave", "Back");
  await tourist.visit("Drills");
  await tourist.visit("Finesse");
  await tourist.choose("Pause", "Leave");
  await tourist.visit("Daily puzzle");
  await tourist.choose("Pause", "Leave", "Back");
  await tourist.lookInto("Editor", "Progress");
  await tourist.choose("Back");
}

async function online(tourist, host) {
  const stage = (name) => tourist.game.until((state) => state.online?.stage === name);
  await tourist.visit("Play a friend");
  await tourist.visit("Invite");
  const { link } = (await stage("inviting")).online;
  const guest = host.start(programs.cairnfall, [
    "join",
    link,
    "--ice",
    "none",
    "--headless",
    "--cpu",
    "1",
    "--rounds",
    "3",
  ]);
  await stage("lobby");
  await tourist.picture("lobby");
  await tourist.visit("Rules");
  await tourist.visit("Change…");
  await tourist.choose("Back", "Done");
  await tourist.visit("Match");
  await tourist.choose("Done");
  await tourist.visit("Say…");
  await tourist.choose("Cancel", "Ready");
  for (const round of [1, 2]) {
    await stage("round");
    await tourist.lose(`round-${round}`, "online");
  }
  await tourist.visit("Rematch");
  await tourist.visit("Leave");
  await tourist.choose("Stay");
  await tourist.lose("round-3", "online");
  await guest.ended();
  await tourist.choose("Back");
  await tourist.lookInto("Join");
  await tourist.choose("Check connection");
  await tourist.game.until((state) => state.check);
  await tourist.picture("check");
}

async function open(host, device) {
  const online = { ice: "none", relays: "none" };
  if (device === "window") {
    const home = host.folder();
    writeFileSync(
      join(home, "settings.toml"),
      `display.language = "${language}"\ndisplay.text_size = ${textSize}\nonline.ice = "none"\nonline.relays = "none"\n`,
    );
    const game = await openWindow(host, [], { ...DESKTOP, env: { CAIRNFALL_HOME: home } });
    return new Tourist(device, game, DESKTOP.height);
  }
  const { site } = await startServer(host, { web: true });
  const screen = device === "desktop" ? { viewport: DESKTOP } : screens[device];
  const settings = storedSettings(site, {
    online,
    display: { full_screen_on_start: false, language, text_size: Number(textSize) },
  });
  const game = await openPage(host, site, {
    ...screen,
    ...settings,
    framesPerSecond: 12,
    deviceScaleFactor: 1,
  });
  return new Tourist(device, game, screen.viewport.height);
}

mkdirSync(folder, { recursive: true });
for (const device of DEVICES) {
  test(device, async (t) => {
    const host = sealedHost(t);
    const tourist = await open(host, device);
    await tourist.picture("title");
    for (const part of [alone, leavingAndContinuing, versus, ornaments, menus, training, online])
      await part(tourist, host);
  });
}
