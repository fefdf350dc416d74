// Keeps one whole version of the site, so that it opens with no network. The site builder fills in
// VERSION, FILES and LANGUAGES, which makes this file change whenever any other does.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const VERSION = "{game}";
const FILES = ["{files}"];
/** Only those that a page has used are kept. It puts each in the cache itself. */
const LANGUAGES = ["{languages}"];
const PAGE = "index.html";
/** In the query of a page that could not load a newer version's files, or that names the version it needs. */
const KEPT = "kept";
/** In a version's cache, a page writes here when it last had that version in use. */
const USED_AT = "used-at";
/** Milliseconds after that for which an older version is still kept. */
const GRACE = 86_400_000;
/** Milliseconds that a poor network gets to deliver the page before the kept one is used. */
const NETWORK_PATIENCE = 1500;

// Caches belong to the whole origin, which other sites and other copies of this one may share.
const CACHE_PREFIX = `cairnfall ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + VERSION;

worker.addEventListener("install", (event) => event.waitUntil(keepThisVersion()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !path.startsWith(worker.registration.scope)) return;
  const name = path.slice(worker.registration.scope.length) || PAGE;
  const version = FILES.includes(name) ? VERSION : name.match(/^(game-\w+)\//)?.[1];
  if (name === PAGE) event.respondWith(newestPage(request));
  else if (version) event.respondWith(kept(name, version).then((file) => file ?? fetch(request)));
});

/** If any file is missing the install fails, and the version before stays in charge. */
async function keepThisVersion() {
  const cache = await caches.open(CACHE);
  const needed = [...FILES, ...(await languagesInUse())];
  // The files of a version never change, so those that the page has just loaded need no second download.
  await cache.addAll(
    needed.map((name) => new Request(name, { cache: name.startsWith(VERSION) ? "default" : "no-cache" })),
  );
  const page = await (await kept(PAGE))?.text();
  if (!page?.includes(VERSION)) throw new Error("The site changed while it was being kept.");
  // An open page has all of its files already, so it loses nothing when this worker takes over.
  await worker.skipWaiting();
}

async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** This version's files for the languages that older versions have kept. One from before languages spoke English. */
async function languagesInUse() {
  const names = new Set();
  for (const cacheName of await olderCaches()) {
    const requests = await (await caches.open(cacheName)).keys();
    const kept = requests.flatMap(({ url }) => url.match(/languages\/[^/]+$/) ?? []);
    for (const name of kept.length ? kept : ["languages/en.bin"]) names.add(`${VERSION}/${name}`);
  }
  return LANGUAGES.filter((name) => names.has(name));
}

async function takeOver() {
  await Promise.all((await olderCaches()).map(deleteUnlessUsed));
  await worker.clients.claim();
  for (const client of await worker.clients.matchAll()) client.postMessage({ version: VERSION });
}

/** @param {string} cacheName */
async function deleteUnlessUsed(cacheName) {
  const usedAt = Number(await (await caches.match(USED_AT, { cacheName }))?.text());
  if (!(Date.now() - usedAt < GRACE)) await caches.delete(cacheName);
}

/** @param {string} name */
function kept(name, version = VERSION) {
  return caches.match(name, { cacheName: CACHE_PREFIX + version, ignoreVary: true });
}

/**
 * The network comes first, so that an invite opens in the version that its host has just loaded.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function newestPage(request) {
  const fresh = () => fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const asked = new URL(request.url).searchParams.get(KEPT);
  const page = await kept(PAGE, asked || VERSION);
  if (!page) return asked ? newestPage(new Request(worker.registration.scope)) : fresh();
  // A host may redirect index.html to its folder, and a browser refuses a page that was redirected.
  const fallback = new Response(page.body, page);
  if (asked !== null) return fallback;
  return Promise.race([
    fresh().then(
      (response) => (response.ok ? response : fallback),
      () => fallback,
    ),
    new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE, fallback)),
  ]);
}
