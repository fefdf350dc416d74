// What the browsers that Playwright cannot drive have in common. Both speak a dialect of WebDriver.

import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { CONTROL_ROLES, eventually, ObservedGame, placeNamed } from "./waiting.js";

const BRIDGE = fileURLToPath(new URL("driver-bridge.js", import.meta.url));
const POLL_INTERVAL = 50;
/** WebDriver's characters for keys that type none. */
const KEYS = {
  ArrowDown: "\ue015",
  ArrowLeft: "\ue012",
  ArrowRight: "\ue014",
  ArrowUp: "\ue013",
  Enter: "\ue006",
  Escape: "\ue00c",
  Space: " ",
};

/** Gives a function that sends a command to the driver at `url` on `host`, and resolves to its result. */
export function connectDriver(host, url) {
  const replies = new Map();
  const onLine = (line) => {
    const reply = JSON.parse(line);
    replies.set(reply.id, reply);
  };
  const bridge = host.start(process.execPath, ["--experimental-websocket", BRIDGE, url], { onLine });
  let sent = 0;
  return async (method, params) => {
    const id = ++sent;
    const explain = () => `No reply to ${method} through ${bridge.report}`;
    bridge.child.stdin.write(`${JSON.stringify({ id, method, params })}\n`);
    await eventually(() => replies.has(id) || bridge.ending, { explain });
    const { error, message, result } = replies.get(id) ?? { error: "ended", message: explain() };
    replies.delete(id);
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  };
}

/** Runs in the page before its own scripts. Keeps what a `DrivenGame` collects. */
export function recordPage() {
  const record = (window.cairnfallRecord = { announcements: [], errors: [] });
  window.cairnfallAnnounce = (json) => record.announcements.push(json);
  addEventListener("error", ({ message }) => record.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => record.errors.push(String(reason)));
}

function takeRecord() {
  const { announcements = [], errors = [] } = window.cairnfallRecord ?? {};
  return { announcements: announcements.splice(0), errors: errors.splice(0) };
}

function listControls(roles) {
  return [...document.querySelectorAll(roles.map((role) => `[role=${role}]`).join())].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [element.getAttribute("aria-label"), [x, y, width, height]];
  });
}

/** A page that runs `recordPage`. `browser` has `navigate`, `evaluate`, `perform` and `screenshot`. */
export class DrivenGame extends ObservedGame {
  /** Exceptions that the page did not catch. */
  errors = [];
  #browser;
  #listening;
  #isListening = false;

  constructor(host, browser) {
    super();
    this.#browser = browser;
    host.onClose(() => this.#stopListening());
  }

  get failure() {
    return this.errors[0] && `The page threw ${this.errors[0]}`;
  }

  /** Loads `url` afresh and waits for the game's first frame. */
  async visit(url) {
    await this.#stopListening();
    await this.#browser.navigate("about:blank");
    this.forget();
    await this.#browser.navigate(url);
    this.#listening = this.#listen().catch((error) => this.errors.push(error));
    return this.until(() => true);
  }

  async #listen() {
    for (this.#isListening = true; this.#isListening; await sleep(POLL_INTERVAL)) {
      const { announcements, errors } = await this.evaluate(takeRecord);
      announcements.forEach((json) => this.hear(json));
      this.errors.push(...errors);
    }
  }

  #stopListening() {
    this.#isListening = false;
    return this.#listening;
  }

  /** Calls `action` in the page. Its arguments and its result must survive JSON. */
  async evaluate(action, ...args) {
    const call = `(${action})(...${JSON.stringify(args)})`;
    return JSON.parse(await this.#browser.evaluate(`(async () => JSON.stringify(await ${call} ?? null))()`));
  }

  async placeOf(name) {
    return placeNamed(await this.evaluate(listControls, CONTROL_ROLES), name);
  }

  /** Presses and releases keys in turn, by their web names: `ArrowLeft`, `Enter`, `Space`, `KeyC`. */
  press(...keys) {
    const values = keys.map((key) => KEYS[key] ?? key.replace("Key", "").toLowerCase());
    const actions = values.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return this.#browser.perform([{ type: "key", id: "keyboard", actions }]);
  }

  click(x, y) {
    const actions = [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    return this.#browser.perform([{ type: "pointer", id: "mouse", actions }]);
  }

  /** Gives the site at `url` these settings, by section and name. Call it before the first visit. */
  async storeSettings(url, settings) {
    // Not the game's own page, which might save its settings over these.
    await this.#browser.navigate(new URL("icon-192.png", url).href);
    const store = (json) => localStorage.setItem("cairnfall/settings", json);
    await this.evaluate(store, JSON.stringify({ version: 1, ...settings }));
  }

  async screenshot(path) {
    writeFileSync(path, await this.#browser.screenshot(), "base64");
  }
}
