// The address that the page was opened with, and the hook through which tests watch the game.

const address = new URL(location.href);

/** The folder that holds this version's files. */
export const VERSION = new URL(import.meta.url).pathname.split("/").at(-3) ?? "";

export function launchLink() {
  return address.href;
}

/** @param {string} name */
export function launchOption(name) {
  return address.searchParams.get(name);
}

export function siteAddress() {
  return new URL(".", address).href;
}

export function browserLanguages() {
  return navigator.languages.join(" ");
}

export function isObserved() {
  return Boolean(globalThis.cairnfallAnnounce);
}

/** @param {string} json */
export function announce(json) {
  globalThis.cairnfallAnnounce?.(json);
}
