// When the game takes a turn, and when its picture is drawn. A picture that has not changed is not.

import { clearAlarm, setAlarm } from "./alarm.js";

/** Safari lets a page copy, paste or open a file only within these events, so the game answers them at once. */
const PRESSES = ["keydown", "mouseup", "touchend"];
const STIRRINGS = ["blur", "input", "mousedown", "mousemove", "resize", "touchmove", "touchstart", "wheel"];
/** Milliseconds from one turn to the next that input or news can ask for. */
const SOON = 16;
/** Milliseconds between the turns of a hidden page that needs them. */
const UNSEEN = 50;

/**
 * @typedef {object} Game
 * @property {() => Float32Array} turn gives the milliseconds to the next turn and between pictures: 0 in play
 * @property {() => boolean} hasNewPicture
 * @property {() => void} draw
 */

/** @type {Game | undefined} Until it closes or fails. */
let game;
let pace = { turn: SOON, picture: 0 };
let [turnedAt, drawnAt, frame] = [0, 0, 0];
let closing = false;
let goesOnHidden = false;

export function isClosing() {
  return closing;
}

/** @param {boolean} wanted */
export function goOnHidden(wanted) {
  goesOnHidden = wanted;
}

/** @param {Game} started */
export function runFrames(started) {
  game = started;
  for (const press of PRESSES) addEventListener(press, answerPress);
  for (const stirring of STIRRINGS) addEventListener(stirring, wake, { passive: true });
  // A phone may kill a hidden page with no further word, so this turn pauses the game and saves it.
  document.addEventListener("visibilitychange", turn);
  // A page that the browser keeps for its Back button goes on from where it was.
  addEventListener("pagehide", ({ persisted }) => persisted || close());
  addEventListener("webglcontextlost", close, { capture: true });
  turn();
}

export function answerPress() {
  if (!isPlaying()) turn();
}

/** Brings the next turn forward. */
export function wake() {
  if (game && (document.hidden || pace.turn > SOON)) wait((pace.turn = SOON));
}

function isPlaying() {
  return pace.picture === 0;
}

function close() {
  closing = true;
  turn();
}

function turn() {
  const running = game;
  if (!running) return;
  turnedAt = performance.now();
  // If the turn throws, there is no other.
  game = undefined;
  const [next, picture] = running.turn();
  if (next === undefined) return;
  game = running;
  pace = { turn: next, picture };
  if (document.hidden) return goesOnHidden ? wait(UNSEEN) : clearAlarm();
  if (isPlaying()) clearAlarm();
  else wait(next);
  const isDue = turnedAt - drawnAt >= Math.min(picture, 2 * SOON + 1);
  if (!frame && (isPlaying() || (isDue && running.hasNewPicture()))) {
    drawnAt = turnedAt;
    frame = requestAnimationFrame(draw);
  }
}

/** @param {number} sinceLastTurn milliseconds */
function wait(sinceLastTurn) {
  setAlarm(turn, Math.ceil(turnedAt + sinceLastTurn - performance.now()));
}

function draw() {
  frame = 0;
  if (isPlaying()) turn();
  game?.draw();
}
