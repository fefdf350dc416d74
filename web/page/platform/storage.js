// Settings, records and replays in local storage. A function that fails throws "full" or "forbidden".

/** Other sites on the same origin share the storage. */
const PREFIX = "cairnfall/";

/** Well within what every browser lets one call have. */
const MOST_ARGUMENTS = 8192;

let othersChanges = 0;
let isKept = matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;

// A page that was hidden may have been frozen, and have missed its events.
for (const event of ["storage", "visibilitychange"]) addEventListener(event, () => othersChanges++, true);
navigator.storage?.persisted?.().then((kept) => (isKept ||= kept), console.warn);

/** A count that rises whenever another tab may have changed the storage. */
export function changesByOthers() {
  return othersChanges;
}

/** Whether the browser may clear the storage by itself, as Safari does after seven days without a visit. */
export function mayForget() {
  return !isKept;
}

export function keepStorage() {
  navigator.storage?.persist?.().then((kept) => (isKept ||= kept), console.warn);
}

/**
 * @template Result
 * @param {(storage: Storage) => Result} action
 */
function withStorage(action) {
  try {
    return action(localStorage);
  } catch (error) {
    throw error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "forbidden";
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
  let text = "";
  for (let start = 0; start < bytes.length; start += MOST_ARGUMENTS) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + MOST_ARGUMENTS));
  }
  writeText(name, text);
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
