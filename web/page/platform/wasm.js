// Fetches the game's wasm. It comes in two modules: all that the title can run, and the rest.

import { failLoading, finishLoading, lift, lower, resumeLoading, showProgress } from "./curtain.js";
import { wake } from "./frames.js";

/** Milliseconds that the game may wait for the rest before the curtain says so. */
const UNNOTICED = 300;

const { href, dataset } = /** @type {HTMLLinkElement} */ (document.querySelector("#wasm"));
const REST = new URL("../rest.wasm.lzma", import.meta.url).href;
/** A quick build has no second module, and nor has one made without binaryen. */
let isWhole = dataset.restBytes === "0";
let isAwaited = false;
/** Of each file, the bytes that have come. */
const received = { [href]: 0, [REST]: 0 };
let expected = Number(dataset.bytes) + Number(dataset.restBytes);

/** @type {Promise<typeof import("../unpacker.js")> | undefined} */
let unpacker;
/** @type {Promise<object>} The first module's exports, which are the second's imports. */
let first;
/** @type {Promise<void> | undefined} */
let rest;

function showReceived() {
  showProgress((received[href] + received[REST]) / expected);
}

/** @param {string} address */
async function download(address) {
  received[address] = 0;
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    received[address] += next.value.length;
    showReceived();
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

async function loadUnpacker() {
  const module = await import("../unpacker.js");
  await module.default({ module_or_path: new URL("../unpacker_bg.wasm", import.meta.url) });
  return module;
}

/** @param {string} address of a module, which only a quick build leaves unpacked */
async function fetchModule(address) {
  if (!address.endsWith(".lzma")) return download(address);
  const [packed, { unpack }] = await Promise.all([download(address), (unpacker ??= loadUnpacker())]);
  const wasm = unpack(packed);
  if (!wasm) throw new Error("The download was damaged.");
  return wasm;
}

/** Instantiating it puts its functions in the first module's tables. */
async function loadRest() {
  if (isWhole) return;
  const module = await WebAssembly.compile(/** @type {BufferSource} */ (await fetchModule(REST)));
  await WebAssembly.instantiate(module, { primary: /** @type {WebAssembly.Exports} */ (await first) });
  isWhole = true;
}

/**
 * @template {object} Exports
 * @param {(wasm: Uint8Array) => Promise<Exports>} instantiate
 * @param {boolean} isTitleEnough
 */
export async function loadWasm(instantiate, isTitleEnough) {
  const exports = fetchModule(href).then(instantiate);
  first = exports;
  if (isTitleEnough) expected = Number(dataset.bytes);
  else await Promise.all([exports, loadRest()]);
  return exports;
}

/** For when the title shows. A failure is no news yet: `needRest` tries again. */
export function fetchRestSoon() {
  expected = Number(dataset.bytes) + Number(dataset.restBytes);
  return (rest ??= loadRest()).catch(() => {});
}

export function hasRest() {
  return isWhole;
}

/** Whether the rest is here. If it is not, the game is woken when it is. */
export function needRest() {
  if (!isWhole && !isAwaited) void awaitRest();
  return isWhole;
}

async function awaitRest() {
  isAwaited = true;
  resumeLoading();
  showReceived();
  const timer = setTimeout(lower, UNNOTICED);
  try {
    await (rest ??= loadRest()).catch(loadRest);
  } catch (error) {
    return failLoading(String(error));
  }
  clearTimeout(timer);
  finishLoading();
  lift();
  wake();
}
