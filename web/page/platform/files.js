// Files that the player picks, drops on the page or downloads.

import { withGesture } from "./gesture.js";
import { tell } from "./news.js";

/** Milliseconds that a download's address stays valid. */
const DOWNLOAD_LIFETIME = 60_000;
/** The largest file that is read, as in a window. */
const MOST_MIB = 16;

const picker = Object.assign(document.createElement("input"), { type: "file" });
picker.addEventListener("change", () => {
  read(picker.files?.[0]);
  picker.value = "";
});

// miniquad's own listener, on the window, would copy a file of any size into the game's memory.
document.addEventListener("drop", (event) => {
  event.preventDefault();
  event.stopPropagation();
  read(event.dataTransfer?.files[0]);
});

export function pickFile() {
  withGesture(() => picker.click());
}

/** @param {File | undefined} file */
function read(file) {
  if (!file) return;
  const { name, size } = file;
  if (size > MOST_MIB << 20) return tell("too large", name);
  file.arrayBuffer().then(
    (buffer) => tell("opened", "", new Uint8Array(buffer)),
    () => tell("unreadable", name),
  );
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function saveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME);
  // A page is never told whether a download was kept.
  tell("saved", name);
}
