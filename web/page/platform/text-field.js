// Real input elements laid over the canvas, so that phone keyboards, paste and selection work.

import { canvas, logicalPixel } from "./canvas.js";
import { hasTouch } from "./device.js";
import { wake } from "./frames.js";

/** Keys that still work the menu while a field has the focus. */
const MENU_KEYS = ["ArrowUp", "ArrowDown", "Tab", "Enter", "Escape"];
/** The code of a key that an input method took. Safari ends a composition before its last key, and has only this. */
const TAKEN_BY_INPUT_METHOD = 229;
/** Text height as a share of the field's. */
const FONT_SCALE = 0.42;
/** An iPhone zooms in on a field with smaller text. */
const SMALLEST_FONT = 16;

/** @type {Set<HTMLInputElement>} Fields that the game has shown in this turn. */
const shown = new Set();

/** Takes away the fields that the last turn did not show, and tells whether one has the keyboard. */
export function beginTurn() {
  for (const input of document.querySelectorAll("input")) {
    if (shown.has(input)) continue;
    if (document.activeElement === input) canvas.focus();
    input.remove();
  }
  shown.clear();
  return document.activeElement instanceof HTMLInputElement;
}

/** @param {KeyboardEvent} event */
function passToGame(event) {
  const isComposing = event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD;
  const isMenuKey = MENU_KEYS.includes(event.key) && !isComposing;
  // Every release goes through, or a key that was down when the field took the focus would stay down.
  if (!isMenuKey && event.type === "keydown") return;
  if (isMenuKey) event.preventDefault();
  // A phone's keyboard names its keys and gives them no code.
  const { type, shiftKey, repeat } = event;
  canvas.dispatchEvent(new KeyboardEvent(type, { code: event.code || event.key, shiftKey, repeat }));
  if (event.key === "Enter" && type === "keydown" && hasTouch()) canvas.focus();
}

export class PageField {
  #input = document.createElement("input");
  #tapped = false;
  isComposing = false;

  /**
   * @param {boolean} isName
   * @param {string} label
   */
  constructor(isName, label) {
    const input = this.#input;
    input.dir = "auto";
    input.spellcheck = false;
    input.enterKeyHint = isName ? "done" : "go";
    input.autocapitalize = isName ? "words" : "none";
    input.setAttribute("autocomplete", isName ? "nickname" : "off");
    input.setAttribute("autocorrect", "off");
    input.setAttribute("aria-label", label);
    input.addEventListener("focus", () => (this.#tapped = true));
    input.addEventListener("compositionstart", () => (this.isComposing = true));
    // A field that is taken off the page in mid-composition may hear no end of it.
    for (const ending of ["compositionend", "focus"]) {
      input.addEventListener(ending, () => {
        this.isComposing = false;
        wake();
      });
    }
    input.addEventListener("keydown", passToGame);
    input.addEventListener("keyup", passToGame);
  }

  /** The text before the caret. */
  get head() {
    return this.#input.value.slice(0, this.#input.selectionEnd ?? 0);
  }

  get tail() {
    return this.#input.value.slice(this.#input.selectionEnd ?? 0);
  }

  /**
   * Replaces the text, and puts the caret between its two parts.
   * @param {string} head
   * @param {string} tail
   */
  write(head, tail) {
    this.#input.value = head + tail;
    // Safari gives the focus to a field whose caret is set.
    if (tail) this.#input.setSelectionRange(head.length, head.length);
  }

  /**
   * Returns whether the player has given the element the focus since the last turn.
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   * @param {boolean} focused
   */
  show(x, y, width, height, focused) {
    const input = this.#input;
    const pixels = (/** @type {number} */ length) => `${length * logicalPixel()}px`;
    Object.assign(input.style, {
      left: pixels(x),
      top: pixels(y),
      width: pixels(width),
      height: pixels(height),
      fontSize: `max(${SMALLEST_FONT}px, ${pixels(height * FONT_SCALE)})`,
    });
    shown.add(input);
    if (!input.isConnected) document.body.append(input);

    const tapped = this.#tapped;
    const hasFocus = document.activeElement === input;
    // A phone's keyboard covers half the screen, so there it waits for a tap.
    if (focused && !hasFocus && !hasTouch()) input.focus();
    if (!focused && !tapped && hasFocus) canvas.focus();
    this.#tapped = false;
    return tapped;
  }
}
