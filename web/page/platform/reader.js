// The game's widgets as real elements for screen readers, unseen and laid over their pictures. The pointer passes
// through them to the canvas, and keyboard.js hands their keys to the game.

import { canvas, logicalPixel } from "./canvas.js";
import { answerPress, wake } from "./frames.js";

const root = /** @type {HTMLElement} */ (document.querySelector("#reader"));
const log = /** @type {HTMLElement} */ (document.querySelector("[role=log]"));
const ANNOUNCEMENTS_KEPT = 4;
const TEXT_TAGS = ["h1", "h2", "p"];

/** @type {Map<number, HTMLElement>} By key, in reading order. */
let shown = new Map();
/** @type {Map<number, HTMLElement>} */
let coming = new Map();
/** @type {HTMLElement | undefined} The control that has the game's focus. */
let focused;
let isMovingFocus = false;
/** @type {number[]} A key, and 1 if its control is to be pressed. */
let wish = [];

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | false} value an empty text, or false, takes the attribute away
 */
function set(element, name, value) {
  if (value === "" || value === false) element.removeAttribute(name);
  else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}

/**
 * Adds to the reading that `finish` will show.
 * @param {number} key
 * @param {string} role an ARIA role, or the tag of a text
 * @param {string} state an ARIA attribute that is true or false, if the role has one
 * @param {boolean} isOn
 * @param {string} name
 * @param {string} description
 * @param {string} value
 * @param {Uint32Array} range a slider's least, present and greatest value
 * @param {Float32Array} area
 */
export function add(key, role, state, isOn, name, description, value, range, area) {
  const isText = TEXT_TAGS.includes(role);
  const tag = isText ? role : "div";
  const known = shown.get(key);
  const element = known?.localName === tag ? known : document.createElement(tag);
  coming.set(key, element);
  const [left, top, width, height] = [...area].map((length) => `${length * logicalPixel()}px`);
  Object.assign(element.style, { left, top, width, height });
  if (role !== "textbox" && element.textContent !== name) element.textContent = name;
  if (isText) return;
  const control = (role === "textbox" && inputOf(element)) || element;
  const attributes = {
    label: name,
    description,
    disabled: state === "disabled" && "true",
    pressed: state === "pressed" && `${isOn}`,
    checked: state === "checked" && `${isOn}`,
    valuetext: role === "slider" && value,
    valuemin: range[0] ?? false,
    valuenow: range[1] ?? false,
    valuemax: range[2] ?? false,
  };
  for (const [attribute, text] of Object.entries(attributes)) {
    set(control, `aria-${attribute}`, text);
    if (control !== element) element.removeAttribute(`aria-${attribute}`);
  }
  set(element, "role", control === element && role);
  set(element, "tabindex", control === element && 0);
}

/**
 * The input of text-field.js that belongs in `field`. There is none while it is out of sight, and `field` stands in.
 * @param {HTMLElement} field
 */
function inputOf(field) {
  const [top, height] = [field.style.top, field.style.height].map(parseFloat);
  const inputs = [...document.querySelectorAll("input")];
  return inputs.find(({ style }) => Math.abs(parseFloat(style.top) - top) < height / 2);
}

/**
 * @param {number | undefined} focus
 * @param {string} language
 */
export function finish(focus, language) {
  set(document.documentElement, "lang", language);
  for (const [key, element] of shown) if (coming.get(key) !== element) element.remove();
  // An element that is moved loses the focus, and a reader its place, so those in order are left alone.
  let next = root.firstChild;
  for (const element of coming.values()) {
    if (element === next) next = next.nextSibling;
    else root.insertBefore(element, next);
  }
  [shown, coming] = [coming, new Map()];
  for (const field of root.querySelectorAll("div:not([role])")) {
    const input = inputOf(/** @type {HTMLElement} */ (field));
    if (!input || input.parentNode === field) continue;
    const hadFocus = document.activeElement === input;
    field.append(input);
    if (hadFocus) moveFocus(input);
  }

  const wanted = shown.get(focus ?? NaN);
  const isDue = wanted !== focused || document.activeElement === canvas;
  focused = wanted;
  // A text field's own element takes the focus when it should.
  if (isDue && !wanted?.firstElementChild) moveFocus(wanted ?? canvas);
}

/** @param {HTMLElement} element */
function moveFocus(element) {
  isMovingFocus = true;
  element.focus({ preventScroll: true });
  isMovingFocus = false;
}

/** @param {string} text */
export function say(text) {
  log.appendChild(document.createElement("p")).textContent = text;
  if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstChild?.remove();
}

export function takeWish() {
  return Uint32Array.from(wish.splice(0));
}

/**
 * @param {Event} event
 * @param {number} presses
 */
function wishFor({ target }, presses) {
  for (const [key, element] of shown) if (element === target) wish = [key, presses];
}

root.addEventListener("focusin", (event) => {
  if (isMovingFocus || wish[1]) return;
  wishFor(event, 0);
  wake();
});

root.addEventListener("click", (event) => {
  wishFor(event, 1);
  answerPress();
});

// The game's Tab goes round and round, so at either end it is left to the browser, which leads out of the page.
root.addEventListener(
  "keydown",
  (event) => {
    const controls = root.querySelectorAll("[tabindex], input");
    const end = controls[event.shiftKey ? 0 : controls.length - 1];
    if (event.key === "Tab" && event.target === end) event.stopPropagation();
  },
  { capture: true },
);
