// Fetches a language, hands it to the game, and keeps it for playing offline.

import { learnLanguage } from "../cairnfall.js";
import { wake } from "./frames.js";
import { tell } from "./news.js";
import { CACHE } from "./updates.js";

const FOLDER = new URL("../languages/", import.meta.url).href;
/** Milliseconds that a language chosen in the game may take to arrive. */
const PATIENCE = 15000;

/**
 * @param {string} address
 * @param {Promise<unknown> | undefined} gameIsReady
 * @param {AbortSignal} [signal]
 */
async function load(address, gameIsReady, signal) {
  const response = await fetch(address, { signal });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  await gameIsReady;
  if (!learnLanguage(bytes)) throw new Error("The download was damaged.");
  // There are no caches over plain http, or where storage is forbidden.
  try {
    await (await caches.open(CACHE)).put(address, new Response(bytes));
  } catch {
    // The game plays on without a copy.
  }
}

/**
 * With no network, any language that was kept is better than no game.
 * @param {string} tag
 * @param {Promise<unknown>} gameIsReady
 */
export async function loadFirstLanguage(tag, gameIsReady) {
  try {
    await load(`${FOLDER}${tag}.bin`, gameIsReady);
  } catch (error) {
    const kept = await (await window.caches?.open(CACHE))?.keys();
    const other = kept?.find(({ url }) => url.startsWith(FOLDER));
    if (!other) throw error;
    await load(other.url, gameIsReady);
  }
}

/** @param {string} tag */
export function fetchLanguage(tag) {
  const request = new AbortController();
  setTimeout(() => request.abort(), PATIENCE);
  load(`${FOLDER}${tag}.bin`, undefined, request.signal).then(wake, () => tell("no language", tag));
}
