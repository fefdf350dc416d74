// Copy, paste and the share sheet.

import { withGesture } from "./gesture.js";

/** @type {string | undefined} */
let pasted;

// miniquad's own listener, on the window, would cancel a paste into a text field.
document.addEventListener("paste", (event) => {
  event.stopPropagation();
  if (!(event.target instanceof HTMLInputElement)) pasted = event.clipboardData?.getData("text");
});

/** @param {string} text */
export function copy(text) {
  withGesture(() => {
    if (navigator.clipboard) navigator.clipboard.writeText(text).catch(() => copySelection(text));
    else copySelection(text);
  });
}

/**
 * The only way over plain http.
 * @param {string} text
 */
function copySelection(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const holder = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  document.body.append(holder);
  holder.select();
  document.execCommand("copy");
  holder.remove();
  focused?.focus();
}

export function canPaste() {
  return Boolean(navigator.clipboard?.readText);
}

export function paste() {
  withGesture(() => navigator.clipboard?.readText?.().then((text) => (pasted = text), console.warn));
}

export function takePasted() {
  const text = pasted;
  pasted = undefined;
  return text;
}

export function canShare() {
  return Boolean(navigator.share);
}

/** @param {string} url */
export function share(url) {
  if (!canShare()) return copy(url);
  withGesture(() =>
    navigator.share({ title: "Cairnfall", url }).catch((error) => {
      const cancelled = error.name === "AbortError";
      if (!cancelled) copy(url);
    }),
  );
}
