// Keys by their place, wherever the focus is, and what each of them writes.

/** In the order of `PLACES`, in `src/platform/keyboard/layout.rs`. */
const PLACES = (
  "Backquote 1 2 3 4 5 6 7 8 9 0 Minus Equal Q W E R T Y U I O P BracketLeft BracketRight Backslash " +
  "A S D F G H J K L Semicolon Quote Z X C V B N M Comma Period Slash IntlBackslash IntlRo"
)
  .split(" ")
  .map((name) => (name.length > 1 ? name : name < "A" ? `Digit${name}` : `Key${name}`));

/** miniquad has no number for these, so each is told just before as a private-use character. */
const UNNUMBERED = ["Backquote", "IntlBackslash", "IntlRo"];
const FIRST_PLACE = 0xe000;

/** miniquad's script gives these keys no number, or one that its Rust side does not know or takes for another key. */
const CORRECT_KEY_NUMBERS = new Map([
  ["Quote", 39],
  ["Slash", 47],
  ["MetaLeft", 343],
  ["MetaRight", 347],
]);

/** @type {ReadonlyMap<string, string> | undefined} The browser's account, which is of a Latin layout if there is one. */
let layoutMap;
/** @type {Map<string, string>} What keys have been seen to write. */
const seen = new Map();

/**
 * The code point that a key writes, or 0.
 * @param {number} place
 */
export function writtenAt(place) {
  const code = PLACES[place] ?? "";
  return (seen.get(code) ?? layoutMap?.get(code))?.codePointAt(0) ?? 0;
}

export function knowsLayout() {
  return Boolean(layoutMap?.size);
}

function readLayoutMap() {
  // A page in a frame is refused.
  navigator.keyboard?.getLayoutMap?.().then(
    (map) => (layoutMap = map),
    () => {},
  );
}

/** @param {KeyboardEvent} event */
function learn(event) {
  const { code, key, target } = event;
  const isModified = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock"].some((modifier) =>
    event.getModifierState(modifier),
  );
  // In a text field, an accent or an input method changes what the next key writes.
  if (
    isModified ||
    isTextField(target) ||
    !event.isTrusted ||
    [...key].length !== 1 ||
    seen.get(code) === key
  )
    return;
  // A key that writes something new means another layout.
  if (seen.has(code)) seen.clear();
  seen.set(code, key);
  if (layoutMap?.get(code) !== key) readLayoutMap();
}

/** @param {EventTarget | null} target */
function isTextField(target) {
  return (
    target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text")
  );
}

/**
 * miniquad's script hears only the canvas.
 * @param {HTMLCanvasElement} canvas
 * @param {KeyboardEvent} event
 */
function passToGame(canvas, event) {
  const { target, type, key } = event;
  if (target instanceof Element && target.closest("#curtain")) return;
  // A field passes on its own menu keys and releases. Shift is for going back with Tab.
  if (isTextField(target) && (key !== "Shift" || type === "keyup")) return;
  // Enter would also click the element that has the focus, and the marks open Firefox's Quick Find.
  if (["Enter", "/", "'"].includes(key)) event.preventDefault();
  if (target !== canvas) (type === "keydown" ? canvas.onkeydown : canvas.onkeyup)?.call(canvas, event);
}

/** @param {KeyboardEvent} event */
function tellUnnumbered({ code }) {
  if (UNNUMBERED.includes(code)) wasm_exports.key_press?.(FIRST_PLACE + PLACES.indexOf(code));
}

/**
 * miniquad's script goes by `code`, which neither a layout nor an input method changes.
 * @param {HTMLCanvasElement} canvas
 */
export function adaptKeys(canvas) {
  const keyNumber = into_sapp_keycode;
  into_sapp_keycode = (code) =>
    UNNUMBERED.includes(code) ? 0 : (CORRECT_KEY_NUMBERS.get(code) ?? keyNumber(code));

  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    document.addEventListener(type, tellUnnumbered, { capture: true });
    document.addEventListener(type, (event) => passToGame(canvas, event));
  }
  document.addEventListener("keydown", learn, { capture: true });
  addEventListener("focus", readLayoutMap);
}

readLayoutMap();
