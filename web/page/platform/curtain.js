// What covers the game: the loading bar, and then any problem that ends it.

const curtain = /** @type {HTMLElement} */ (document.querySelector("#curtain"));
let hasProblem = false;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
function part(tag) {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (curtain.querySelector(tag));
}

/** @param {number} bytes */
export function showProgress(bytes) {
  part("progress").value = bytes;
}

export function lift() {
  curtain.hidden = !hasProblem;
}

/**
 * Only the first problem is shown, since later ones follow from it.
 * @param {string} sentence
 */
export function showProblem(sentence, detail = "") {
  if (hasProblem) return;
  hasProblem = true;
  console.error(sentence, detail);
  curtain.hidden = false;
  part("progress").hidden = true;
  part("p").textContent = sentence;
  part("pre").textContent = detail;
  part("button").hidden = false;
  part("button").addEventListener("click", () => location.reload());
  // Taking the keyboard from the game is enough: on the button, a hard drop would press it unread.
  /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
}

/** @param {string} detail */
export function showCrash(detail) {
  showProblem(
    "Cairnfall has stopped because of a fault in the game. Your settings and records are safe.",
    detail,
  );
}
