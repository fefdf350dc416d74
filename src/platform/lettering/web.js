// Measures and paints a line in the browser's fonts, on a canvas that is never shown.

/** Every line is set at this size and then scaled, so that its width is in proportion at any size. */
const EM = 64;
/** Those most like the game's own. Han falls through to the last, which follows the language. */
const FAMILIES = 'Inter, Roboto, "Segoe UI", "Helvetica Neue", sans-serif';

/** @type {CanvasRenderingContext2D} */
let context;
let font = "";
/** @type {CanvasDirection} */
let direction = "ltr";

/**
 * For the lines that follow.
 * @param {string} language
 * @param {boolean} heavy
 * @param {boolean} rightToLeft
 */
export function chooseFace(language, heavy, rightToLeft) {
  // A canvas keeps the fonts that it has found, so another language needs a new one.
  if (context?.canvas.lang !== language) {
    const canvas = Object.assign(document.createElement("canvas"), { lang: language });
    context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  }
  font = `${heavy ? 700 : 500} ${EM}px ${FAMILIES}`;
  direction = rightToLeft ? "rtl" : "ltr";
}

/** Resizing a canvas forgets all of this. */
function prepare() {
  Object.assign(context, { lang: context.canvas.lang, font, direction, textAlign: "left" });
}

/**
 * @param {string} text
 * @returns {number} Its width in ems.
 */
export function measureLine(text) {
  prepare();
  return context.measureText(text).width / EM;
}

/**
 * @param {string} text
 * @param {number} size Pixels to the em.
 * @param {number} x
 * @param {number} y The baseline.
 * @param {number} ink A grey, from 0 to 255.
 * @param {number} width
 * @param {Uint8Array} pixels Filled with rows of RGBA, the opacity multiplied in.
 */
export function paintLine(text, size, x, y, ink, width, pixels) {
  const height = pixels.length / 4 / width;
  Object.assign(context.canvas, { width, height });
  prepare();
  context.fillStyle = `rgb(${ink} ${ink} ${ink})`;
  context.setTransform(size / EM, 0, 0, size / EM, x, y);
  context.fillText(text, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  for (let at = 0; at < data.length; at++) {
    pixels[at] = at % 4 === 3 ? data[at] : (data[at] * data[at | 3] + 127) / 255;
  }
}
