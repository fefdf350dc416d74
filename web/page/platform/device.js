// Visibility, closing, full screen, the wake lock and the shape of the screen.

import { logicalPixel } from "./canvas.js";
import { withGesture } from "./gesture.js";

const coarsePointer = matchMedia("(pointer: coarse)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const bodyStyle = getComputedStyle(document.body);

let interrupted = false;
let closing = false;
let fullScreenWanted = false;
let awakeWanted = false;
/** @type {Promise<WakeLockSentinel | void> | undefined} */
let wakeLock;

document.addEventListener("visibilitychange", () => {
  interrupted ||= document.hidden;
  // The browser drops the lock of a hidden tab.
  renewWakeLock();
});

document.addEventListener("fullscreenchange", () => {
  interrupted ||= !isFullScreen();
  fullScreenWanted = isFullScreen();
});

export function isVisible() {
  return !document.hidden;
}

export function takeInterruption() {
  const was = interrupted;
  interrupted = false;
  return was;
}

/**
 * Gives the game one last frame as the page goes, in which to save and to tell an opponent.
 * @param {() => void} frame
 */
export function beforeClosing(frame) {
  addEventListener("pagehide", ({ persisted }) => {
    // A page that the browser keeps for its Back button goes on from where it was.
    closing = !persisted;
    if (closing) frame();
  });
}

export function isClosing() {
  return closing;
}

export function canFullScreen() {
  return Boolean(document.fullscreenEnabled);
}

export function isFullScreen() {
  return Boolean(document.fullscreenElement);
}

/** @param {boolean} wanted */
export function setFullScreen(wanted) {
  fullScreenWanted = wanted;
  if (!canFullScreen() || wanted === isFullScreen()) return;
  if (!wanted) return void document.exitFullscreen().catch(console.warn);
  withGesture(() => {
    // The whole page, not the canvas: text fields lie over it.
    if (fullScreenWanted)
      document.documentElement.requestFullscreen({ navigationUI: "hide" }).catch(console.warn);
  });
}

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted === awakeWanted) return;
  awakeWanted = wanted;
  renewWakeLock();
}

function renewWakeLock() {
  wakeLock?.then((lock) => lock?.release());
  wakeLock =
    awakeWanted && isVisible() ? navigator.wakeLock?.request("screen").catch(console.warn) : undefined;
}

/** @param {number} milliseconds */
export function vibrate(milliseconds) {
  navigator.vibrate?.(milliseconds);
}

export function hasTouch() {
  return coarsePointer.matches;
}

export function prefersReducedMotion() {
  return reducedMotion.matches;
}

/**
 * They change with no event when a phone is turned right round, so they are read in every frame.
 * @param {Float32Array} topRightBottomLeft
 */
export function readInsets(topRightBottomLeft) {
  const { paddingTop, paddingRight, paddingBottom, paddingLeft } = bodyStyle;
  const insets = [paddingTop, paddingRight, paddingBottom, paddingLeft];
  topRightBottomLeft.set(insets.map((inset) => parseFloat(inset) / logicalPixel()));
}
