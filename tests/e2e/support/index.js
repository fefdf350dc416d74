// The harness for tests that run the built programs and the built site.
//
//     test("a window starts a game", { skip: needsNamespaces }, async (t) => {
//       const host = sealedHost(t);
//       const game = await openWindow(host, ["play", "marathon"]);
//       await game.press("space");
//       await game.until((state) => state.pieces === 1);
//     });
//
// Whatever a test starts is stopped when the test ends. Nothing here builds: `./test` does that first.

export { openBrowser, openPage, openTab, screens } from "./browser.js";
export { openFirefox } from "./firefox.js";
export { emptyHost, localHost, needsNamespaces, sealedHost } from "./host.js";
export { message, translated } from "./messages.js";
export { programs, root, site } from "./paths.js";
export { centre, choose, column, dropUntilOver, findControl, storedSettings } from "./playing.js";
export { serveFolder } from "./serve.js";
export { eventually } from "./waiting.js";
export { openWebKit, recordedSite } from "./webkit.js";
export { openWindow } from "./window.js";
