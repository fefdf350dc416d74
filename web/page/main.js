// Loads the game and starts it, or says why it cannot.

import { lift, showCrash, showProblem, showProgress } from "./platform/curtain.js";

const NO_WEBASSEMBLY = "Cairnfall needs WebAssembly, which this browser lacks or has turned off.";
const NO_WEBGL =
  "Cairnfall needs WebGL, which this browser lacks or has turned off. " +
  "Turn on graphics acceleration in its settings, or try another browser.";
const NOT_LOADED = "Cairnfall could not be loaded. Check the connection, then reload.";

function hasWebGl() {
  const context = document.createElement("canvas").getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** The wasm as it arrives, so that it compiles while the bar fills. */
async function download() {
  const response = await fetch(new URL("cairnfall_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      showProgress((received += chunk.length));
      output.enqueue(chunk);
    },
  });
  // Not every static host knows the type.
  return new Response(response.body.pipeThrough(counter), {
    headers: { "content-type": "application/wasm" },
  });
}

/** Resolves to the function that starts the game. */
async function load() {
  const [game, { adaptCanvas }, { watchForUpdates }, wasm] = await Promise.all([
    import("./cairnfall.js"),
    import("./platform/canvas.js"),
    import("./platform/updates.js"),
    download(),
  ]);
  const exports = await game.default({ module_or_path: wasm });

  let hasDrawn = false;
  function frame() {
    try {
      exports.frame();
    } catch (error) {
      showCrash(String(error));
      // Thrown on, it keeps miniquad from asking for another frame.
      throw error;
    }
    if (hasDrawn) return;
    hasDrawn = true;
    performance.mark("first frame");
    lift();
    watchForUpdates();
  }

  return () => {
    wasm_memory = exports.memory;
    wasm_exports = { ...exports, frame };
    init_plugins(plugins);
    adaptCanvas();
    game.openGame();
  };
}

// The wasm also runs between frames, for input and the network.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) showCrash(String(error));
});

if (typeof WebAssembly === "undefined") showProblem(NO_WEBASSEMBLY);
else if (!hasWebGl()) showProblem(NO_WEBGL);
else {
  load()
    .then(
      (start) => start(),
      (error) => showProblem(NOT_LOADED, String(error)),
    )
    .catch((error) => showCrash(String(error)));
}
