import { programs } from "./paths.js";
import { ObservedGame, placeNamed } from "./waiting.js";

/** Starts an X server with no monitor, and resolves to its `DISPLAY`. */
export async function openDisplay(host, { width, height }) {
  // Servers tell which numbers are taken by sockets that a namespace hides, so this one starts outside.
  const server = host.start(
    "Xvfb",
    ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", `${width}x${height}x24`],
    {
      outside: true,
    },
  );
  const [number] = await server.line(/^\d+$/);
  host.onClose(() => {
    server.signal("SIGTERM");
    return server.ended();
  });
  return `:${number}`;
}

class GameWindow extends ObservedGame {
  constructor(host, display, args, env) {
    super();
    this.host = host;
    this.display = display;
    this.program = host.start(programs.cairnfall, args, {
      env: { DISPLAY: display, CAIRNFALL_ANNOUNCE: "1", LP_NUM_THREADS: "1", ...env },
      onLine: (line) => (line.startsWith("{") ? this.hear(line) : this.program.lines.push(line)),
    });
  }

  get failure() {
    return this.program.ending && `The window closed: ${this.program.report}`;
  }

  /** A window has no elements, so it announces its controls. */
  placeOf(name) {
    return placeNamed(Object.entries(this.state.buttons ?? {}), name);
  }

  xdotool(...args) {
    return this.host.run("xdotool", args.map(String), { env: { DISPLAY: this.display } });
  }

  /** Presses and releases keys in turn, by their X names: `Left`, `Return`, `space`, `ctrl+v`. */
  press(...keys) {
    return this.xdotool("key", "--delay", 0, ...keys);
  }

  type(text) {
    return this.xdotool("type", text);
  }

  click(x, y) {
    return this.xdotool("mousemove", Math.round(x), Math.round(y), "click", 1);
  }

  screenshot(path) {
    return this.host.run("import", ["-display", this.display, "-window", "root", path]);
  }
}

/** Runs `cairnfall ARGS` in a real window on a display of its own, and waits for its first frame. */
export async function openWindow(host, args = [], { width = 640, height = 480, env, layout } = {}) {
  const display = await openDisplay(host, { width, height });
  if (layout) await host.run("setxkbmap", [layout], { env: { DISPLAY: display } });
  const game = new GameWindow(host, display, args, env);
  await game.until(() => true);
  // There is no window manager to place the window or give it the keyboard.
  const [id] = (await game.xdotool("search", "--sync", "--onlyvisible", "--name", "Cairnfall")).split("\n");
  await game.xdotool("windowmove", id, 0, 0, "windowsize", id, width, height, "windowfocus", "--sync", id);
  // Until the corner button has reached the corner, the places announced are those of the old size.
  await game.until(({ controls: { mute } }) => Math.abs(mute[0] + mute[2] - width) <= 1);
  return game;
}
