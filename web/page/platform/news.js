// What has come of the game's errands, until its next turn takes it.

import { wake } from "./frames.js";

/**
 * @typedef {"copied" | "copy refused" | "pasted" | "paste refused" | "no language"
 *   | "opened" | "too large" | "unreadable" | "saved"} Kind
 */

/** @type {{ kind: Kind, text: string, bytes?: Uint8Array }[]} */
const waiting = [];

/**
 * @param {Kind} kind
 * @param {Uint8Array} [bytes]
 */
export function tell(kind, text = "", bytes = undefined) {
  waiting.push({ kind, text, bytes });
  wake();
}

export function nextNews() {
  return waiting.shift();
}
