// Installs the service worker, and moves to a new version when no game would be lost.

import { isHeldBack } from "./curtain.js";
import { siteAddress, VERSION } from "./launch.js";

/** The service worker's name for this version's cache. */
export const CACHE = `cairnfall ${siteAddress()} ${VERSION}`;
/** Its name for the time, in that cache, when the version was last in use. */
const USED_AT = "used-at";
const HOUR = 3_600_000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let betweenGames = false;
let outdated = isHeldBack;

/** @param {Promise<unknown>} downloaded The worker waits for it, or it would fetch the same file at the same time. */
export function watchForUpdates(downloaded) {
  // There is none over plain http, and a browser that forbids storage may refuse even to say so.
  try {
    navigator.serviceWorker.onmessage = ({ data }) => {
      outdated = data.version !== VERSION;
      reloadIfDue();
    };
  } catch {
    return;
  }
  downloaded
    .then(() => navigator.serviceWorker.register("service-worker.js"))
    .then((made) => {
      registration = made;
      noteUse();
    }, console.warn);
  document.addEventListener("visibilitychange", lookForUpdate);
  setInterval(noteUse, HOUR);
}

/** @param {boolean} between */
export function setBetweenGames(between) {
  if (between === betweenGames) return;
  betweenGames = between;
  reloadIfDue();
  lookForUpdate();
  noteUse();
}

/** Keeps a newer worker from deleting this version, which a reload in a room would need. */
function noteUse() {
  if (betweenGames || !registration) return;
  caches
    .open(CACHE)
    .then((cache) => cache.put(USED_AT, new Response(String(Date.now()))))
    .catch(console.warn);
}

function lookForUpdate() {
  // With no network it fails, which is no news to anyone.
  if (betweenGames && !document.hidden) registration?.update().catch(() => {});
}

function reloadIfDue() {
  // Should this come before the history has returned to the title's entry, no game is to start.
  const title = new URL(location.href);
  title.searchParams.delete("play");
  if (outdated && betweenGames) location.replace(title);
}
