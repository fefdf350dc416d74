// Settings, records and replays in local storage. Each function throws a sentence for the player.

/** Other sites on the same origin share the storage. */
const PREFIX = "cairnfall/";

const FULL = "Could not save: this browser's storage is full.";
const FORBIDDEN =
  "This browser does not let Cairnfall keep anything, so settings and records will be forgotten.";

/**
 * @template Result
 * @param {(storage: Storage) => Result} action
 */
function withStorage(action) {
  try {
    return action(localStorage);
  } catch (error) {
    throw error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : FORBIDDEN;
  }
}

/** @param {string} name */
export function readText(name) {
  return withStorage((storage) => storage.getItem(PREFIX + name));
}

/**
 * @param {string} name
 * @param {string} text
 */
export function writeText(name, text) {
  withStorage((storage) => storage.setItem(PREFIX + name, text));
}

/** @param {string} name */
export function readBytes(name) {
  const text = readText(name);
  return text === null ? null : Uint8Array.from(text, (letter) => letter.charCodeAt(0));
}

/**
 * The quota counts characters, so each byte is stored as one.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function writeBytes(name, bytes) {
  writeText(name, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} folder */
export function list(folder) {
  const start = `${PREFIX}${folder}/`.replace(/\/+$/, "/");
  return withStorage((storage) => Object.keys(storage))
    .filter((key) => key.startsWith(start) && !key.includes("/", start.length))
    .map((key) => key.slice(start.length))
    .sort();
}

/** @param {string} name */
export function remove(name) {
  withStorage((storage) => storage.removeItem(PREFIX + name));
}
