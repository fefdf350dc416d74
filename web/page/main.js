// Loads the game and starts it, or says why it cannot.

import {
  failLoading,
  finishLoading,
  hasProblem,
  language,
  lift,
  showCrash,
  showProblem,
} from "./platform/curtain.js";
import { launchLink, launchOption } from "./platform/launch.js";
import { isInRoom, launchNote } from "./platform/tab.js";
import { fetchRestSoon, loadWasm } from "./platform/wasm.js";

function hasWebGl() {
  const context = document.createElement("canvas").getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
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

/** A wrong answer costs only time, since the game waits for any code that it lacks. */
function opensAtTitle() {
  return !new URL(launchLink()).hash && launchOption("play") === null && !launchNote() && !isInRoom();
}

/** Resolves to the function that starts the game. */
async function load() {
  const loading = import("./cairnfall.js");
  const running = loadWasm(async (wasm) => (await loading).default({ module_or_path: wasm }), opensAtTitle());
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
    watchForUpdates(fetchRestSoon());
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
