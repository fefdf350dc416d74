// Files that the player picks, drops on the page or downloads.

import { withGesture } from "./gesture.js";

/** Milliseconds that a download's address stays valid. */
const DOWNLOAD_LIFETIME = 60_000;

/** @type {File | undefined} Chosen, and not yet read. */
let chosen;
/** @type {{ bytes: Uint8Array } | string | undefined} Read, or the sentence that says why not. */
let opened;
/** @type {string | undefined} */
let savedName;

const picker = Object.assign(document.createElement("input"), { type: "file" });
picker.addEventListener("change", () => {
  chosen = picker.files?.[0];
  picker.value = "";
});

// miniquad's own listener, on the window, would copy a file of any size into the game's memory.
document.addEventListener("drop", (event) => {
  event.preventDefault();
  event.stopPropagation();
  chosen = event.dataTransfer?.files[0];
});

export function pickFile() {
  withGesture(() => picker.click());
}

/** @param {number} limit in bytes */
export function takeOpenedFile(limit) {
  if (chosen) read(chosen, limit);
  const file = opened;
  chosen = opened = undefined;
  if (typeof file === "string") throw file;
  return file;
}

/**
 * @param {File} file
 * @param {number} limit
 */
function read(file, limit) {
  const { name, size } = file;
  if (size > limit) opened = `Could not read ${name}: it is larger than ${limit >> 20} MiB.`;
  else {
    file.arrayBuffer().then(
      (buffer) => (opened = { bytes: new Uint8Array(buffer) }),
      () => (opened = `Could not read ${name}.`),
    );
  }
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function saveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME);
  savedName = name;
}

export function takeSavedName() {
  const name = savedName;
  savedName = undefined;
  return name;
}
