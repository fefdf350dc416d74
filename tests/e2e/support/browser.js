import { fileURLToPath } from "node:url";
import { chromium, errors } from "playwright-core";
import { CONTROL_ROLES, ObservedGame, PATIENCE } from "./waiting.js";

const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
  "--no-proxy-server",
];
const SOFTWARE_WEBGL = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-gpu-compositing",
];
const NO_NAME_LOOKUPS = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1";

/** Every pixel is drawn in software, so a page gets few unless it asks for more. */
const FEW_PIXELS = { deviceScaleFactor: 0.25 };

/** Milliseconds for which `placeOf` waits. */
const GLANCE = 2000;

const handheld = (width, height) => ({ viewport: { width, height }, isMobile: true, hasTouch: true });

/** Options for `openPage`. */
export const screens = {
  desktop: { viewport: { width: 640, height: 480 } },
  phone: handheld(390, 844),
  phoneSideways: handheld(844, 390),
  smallPhone: handheld(320, 568),
  smallPhoneSideways: handheld(568, 320),
};

/** Starts headless Chromium on `host`. */
export async function openBrowser(host, { args = [] } = {}) {
  const browser = await chromium.launch({
    executablePath: fileURLToPath(new URL("chromium", import.meta.url)),
    args: [...QUIET, ...SOFTWARE_WEBGL, ...(host.namespace ? [] : [NO_NAME_LOOKUPS]), ...args],
    env: { ...process.env, CAIRNFALL_NAMESPACE: host.namespace ?? "" },
    timeout: PATIENCE,
  });
  host.onClose(() => browser.close());
  return browser;
}

/** Runs in the page before its own scripts. */
function prepare(framesPerSecond) {
  let previous;
  window.cairnfallAnnounce = (json) => {
    if (json !== previous) window.cairnfallHear(json);
    previous = json;
  };

  // A headless tab is never hidden, so the tests hide it as a browser would: no frames until it is back.
  let hidden = false;
  Object.defineProperty(document, "hidden", { get: () => hidden });
  Object.defineProperty(document, "visibilityState", { get: () => (hidden ? "hidden" : "visible") });
  window.cairnfallSetHidden = (value) => {
    hidden = value;
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  };

  const request = window.requestAnimationFrame.bind(window);
  let lastFrame = -Infinity;
  window.requestAnimationFrame = (callback) =>
    request(function whenDue(time) {
      const isEarly = time !== lastFrame && time - lastFrame < 1000 / framesPerSecond - 2;
      if (hidden || isEarly) return void request(whenDue);
      lastFrame = time;
      callback(time);
    });
}

class GamePage extends ObservedGame {
  /** Exceptions that the page did not catch. */
  errors = [];
  /** What it wrote to the console. */
  log = [];
  /** Every address it asked for. */
  requests = [];
  #fingers = new Map();

  /** `page` is Playwright's, and `devtools` a DevTools session on it. */
  constructor(page, devtools) {
    super();
    this.page = page;
    this.devtools = devtools;
    page.on("pageerror", (error) => this.errors.push(error));
    page.on("console", (message) => this.log.push(message.text()));
    page.on("websocket", (socket) => this.requests.push(socket.url()));
    page.context().on("request", (request) => this.requests.push(request.url()));
  }

  get failure() {
    return this.errors[0] && `The page threw ${this.errors[0].stack}\n${this.log.slice(-10).join("\n")}`;
  }

  /** Loads `url` afresh and waits for the game's first frame. */
  async visit(url) {
    await this.page.goto("about:blank");
    this.forget();
    await this.page.goto(url);
    return this.until(() => true);
  }

  /** Playwright's locator of the control that `name`, a text or a pattern, names. */
  control(name) {
    const byRole = CONTROL_ROLES.map((role) => this.page.getByRole(role, { name, exact: true }));
    return byRole.reduce((some, other) => some.or(other)).first();
  }

  async placeOf(name) {
    try {
      const box = await this.control(name).boundingBox({ timeout: GLANCE });
      return box && [box.x, box.y, box.width, box.height];
    } catch (error) {
      if (!(error instanceof errors.TimeoutError)) throw error;
    }
  }

  /** Presses and releases keys in turn, by their web names: `ArrowLeft`, `Enter`, `Space`, `KeyC`. */
  async press(...keys) {
    const { keyboard } = this.page;
    for (const key of keys) {
      // Down and up are sent together: on a busy machine a key would be down long enough to repeat.
      await (key.includes("+") ? keyboard.press(key) : Promise.all([keyboard.down(key), keyboard.up(key)]));
    }
  }

  type(text) {
    return this.page.keyboard.type(text);
  }

  click(x, y) {
    return this.page.mouse.click(x, y);
  }

  tap(x, y) {
    return this.page.touchscreen.tap(x, y);
  }

  /** Puts finger number `id` down, or moves it if it is down. */
  touch(id, x, y) {
    const type = this.#fingers.has(id) ? "touchMove" : "touchStart";
    this.#fingers.set(id, { id, x, y });
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [...this.#fingers.values()] });
  }

  lift(id) {
    const touchPoints = [this.#fingers.get(id)];
    this.#fingers.delete(id);
    return this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
  }

  setHidden(hidden) {
    this.isHidden = hidden;
    return this.page.evaluate((value) => window.cairnfallSetHidden(value), hidden);
  }

  /** Resolves once the page has had `count` more animation frames. */
  frames(count) {
    return this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  screenshot(path) {
    return this.page.screenshot({ path });
  }
}

/**
 * Opens a page with empty storage and, given a `url`, waits there for the game's first frame.
 * `browser` is one from `openBrowser`, to share; other options are those of Playwright's `newContext`.
 */
export async function openPage(host, url, { browser, framesPerSecond = 30, ...options } = {}) {
  browser ??= await openBrowser(host);
  // With no default route, Chromium offers WebRTC its addresses only to a page that may use the camera.
  const permissions = host.namespace ? ["camera", "microphone"] : [];
  const context = await browser.newContext({
    ...screens.desktop,
    ...FEW_PIXELS,
    locale: "en-US",
    permissions,
    ...options,
  });
  host.onClose(() => context.close());
  context.setDefaultTimeout(PATIENCE);
  return openTab(context, url, framesPerSecond);
}

/** Opens a tab in the `context` of another, whose storage it shares. */
export async function openTab(context, url, framesPerSecond = 30) {
  const page = await context.newPage();
  const game = new GamePage(page, await context.newCDPSession(page));
  await page.exposeFunction("cairnfallHear", (json) => game.hear(json));
  await page.addInitScript(prepare, framesPerSecond);
  if (url) await game.visit(url);
  return game;
}
