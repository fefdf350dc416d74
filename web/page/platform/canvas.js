// The canvas, and what miniquad's script leaves undone on it.

import { showProblem } from "./curtain.js";
import { adaptKeys } from "./keyboard.js";
import { mayReloadUnasked } from "./tab.js";

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));

let launchPixelRatio = devicePixelRatio;

/** CSS pixels in one of the game's logical pixels. miniquad does not follow a zoom or a change of monitor. */
export function logicalPixel() {
  return launchPixelRatio / devicePixelRatio;
}

export function adaptCanvas() {
  launchPixelRatio = devicePixelRatio;

  adaptKeys(canvas);

  // A phone that turns, or hides its address bar, can send `resize` before the page has its new size.
  new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);

  canvas.addEventListener("pointerdown", (event) => {
    // A touch does not move the focus, and a button released outside the window would stay down.
    canvas.focus();
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextlost", () => {
    if (mayReloadUnasked()) location.reload();
    else showProblem("graphics_lost");
  });
}
