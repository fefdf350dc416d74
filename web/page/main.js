// Loads the game and starts it, or says why it cannot.

import {
  failLoading,
  finishLoading,
  hasProblem,
  language,
  lift,
  showCrash,
  showProblem,
  showProgress,
} from "./platform/curtain.js";
import { isInRoom } from "./platform/tab.js";

function hasWebGl() {
  const context = document.createElement("canvas").getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);
  const reader = response.body.getReader();
  const chunks = [];
  let received = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    showProgress((received += next.value.length));
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** The game's wasm, which only a quick build leaves unpacked. */
async function fetchWasm() {
  const { href } = /** @type {HTMLLinkElement} */ (document.querySelector("#wasm"));
  if (!href.endsWith(".lzma")) return download(href);
  const unpacker = await import("./unpacker.js");
  const ready = unpacker.default({ module_or_path: new URL("unpacker_bg.wasm", import.meta.url) });
  const [packed] = await Promise.all([download(href), ready]);
  const wasm = unpacker.unpack(packed);
  if (!wasm) throw new Error("The download was damaged.");
  return wasm;
}

/**
 * Shows any fault in `step`, and throws it on so that the game stops.
 * @template Result
 * @param {() => Result} step
 */
function guarded(step) {
  try {
    return step();
  } catch (error) {
    showCrash(String(error));
    throw error;
  }
}

/** Resolves to the function that starts the game. */
async function load() {
  const loading = import("./cairnfall.js");
  const running = Promise.all([loading, fetchWasm()]).then(([game, wasm]) =>
    game.default({ module_or_path: wasm }),
  );
  const [game, exports, { adaptCanvas }, { runFrames }, { watchForUpdates }] = await Promise.all([
    loading,
    running,
    import("./platform/canvas.js"),
    import("./platform/frames.js"),
    import("./platform/updates.js"),
    import("./platform/language.js").then(({ loadFirstLanguage }) => loadFirstLanguage(language, running)),
  ]);
  finishLoading();

  let hasDrawn = false;
  /** miniquad calls it for the first frame and after a resize. The rest are asked for by `runFrames`. */
  function frame() {
    guarded(exports.frame);
    if (hasDrawn) return;
    hasDrawn = true;
    performance.mark("first frame");
    lift();
    watchForUpdates();
    runFrames({ turn: () => guarded(game.turn), hasNewPicture: game.hasNewPicture, draw: frame });
  }

  return () => {
    wasm_memory = exports.memory;
    wasm_exports = { ...exports, frame };
    init_plugins(plugins);
    adaptCanvas();
    game.openGame();
    // A hidden page is given no first frame, and its place in a room will not wait until it is looked at.
    if (document.hidden && isInRoom()) frame();
  };
}

// The wasm also runs between frames, for input and the network.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) showCrash(String(error));
});

if (!hasWebGl()) showProblem("no_webgl");
if (!hasProblem()) {
  load()
    .then(
      (start) => start(),
      (error) => failLoading(String(error)),
    )
    .catch((error) => showCrash(String(error)));
}
