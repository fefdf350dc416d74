// Reading and working the game's screens, in a window or a page.

import { eventually } from "./waiting.js";

/** The middle of an announced `[x, y, width, height]`. */
export function centre([x, y, width, height]) {
  return [x + width / 2, y + height / 2];
}

/** The leftmost column of the falling piece. */
export function column(state) {
  return state.piece && Math.min(...state.piece.cells.map(([x]) => x));
}

/**
 * Waits for the control that `name`, a text or a pattern, names, and until the game takes presses. Resolves to its
 * `[x, y, width, height]`. In a page it is found by its role and name, as a screen reader finds it.
 */
export async function findControl(game, name) {
  const explain = () => `No control is named ${name}. State: ${JSON.stringify(game.state)}`;
  const look = () => {
    if (game.failure) throw new Error(`${game.failure}\n${explain()}`);
    return game.placeOf(name);
  };
  await eventually(look, { explain });
  await game.until(() => true);
  // The card that it is on may have been sliding into place when it was first seen.
  return eventually(look, { explain });
}

/** Waits for a control, and presses it where it is drawn: `how` is `"click"` or `"tap"`. */
export async function choose(game, name, how = "click") {
  await game[how](...centre(await findControl(game, name)));
}

/** An option for `openPage` that gives the site at `url` these settings, by section and name. */
export function storedSettings(url, settings) {
  const localStorage = [{ name: "cairnfall/settings", value: JSON.stringify({ version: 1, ...settings }) }];
  return { storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] } };
}

/**
 * Calls `drop` until the well is full. A busy machine can pause a match, so not every drop need land.
 * `drop` is given the test of a state for that end, so that a wait of its own can stop there too.
 */
export function dropUntilOver(game, drop) {
  const [start, counted] = [game.history.length - 1, game.state.online?.rounds.length];
  // Online, the full well is on show only until the opponent leaves, which may be before the next frame.
  const isOver = (state) => state.over || state.online?.rounds.length > counted;
  const check = async () => game.history.slice(start).some(isOver) || void (await drop(isOver));
  return eventually(check, { explain: () => `The game goes on: ${JSON.stringify(game.state)}` });
}
