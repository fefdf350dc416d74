import { setTimeout as sleep } from "node:timers/promises";

/** Milliseconds that any wait may take. It is generous, since only a failing test waits it out. */
export const PATIENCE = 90_000;

const POLL_INTERVAL = 25;

/**
 * Resolves to the first truthy value of `check`. A throw from `check` ends the wait.
 * `explain` says what was seen instead, for the message on a time-out.
 */
export async function eventually(
  check,
  { timeout = PATIENCE, explain = () => `Still false: ${check}` } = {},
) {
  const deadline = performance.now() + timeout;
  for (;;) {
    const value = await check();
    if (value) return value;
    if (performance.now() > deadline) throw new Error(`Timed out after ${timeout} ms. ${explain()}`);
    await sleep(POLL_INTERVAL);
  }
}

/** The roles of what can be pressed. */
export const CONTROL_ROLES = ["button", "switch", "slider", "textbox"];

/** The place in the first of `[name, place]` whose name is `wanted`, a text or a pattern. */
export function placeNamed(controls, wanted) {
  return controls.find(([name]) => (wanted instanceof RegExp ? wanted.test(name) : name === wanted))?.[1];
}

/** A running game, seen through what it passes to `platform::announce`. */
export class ObservedGame {
  /** The latest value of every field announced so far. */
  state = {};
  /** Every different value that `state` has had. */
  history = [];
  #stateText = "{}";
  #partOfFrame = {};

  /** A frame makes several announcements and names its screen last, so no test sees half of one. */
  hear(json) {
    Object.assign(this.#partOfFrame, JSON.parse(json));
    if (!("screen" in this.#partOfFrame)) return;
    const state = { ...this.state, ...this.#partOfFrame };
    this.#partOfFrame = {};
    const text = JSON.stringify(state);
    if (text === this.#stateText) return;
    this.#stateText = text;
    this.state = state;
    this.history.push(state);
  }

  forget() {
    this.state = {};
    this.history = [];
    this.#partOfFrame = {};
    this.#stateText = "{}";
  }

  /** Why no more announcements will come, if that is so. */
  get failure() {
    return undefined;
  }

  /**
   * Resolves to the first state, from the present one on, that `wanted` accepts. A screen that has just appeared
   * ignores the tail of a press, so this also waits, as a player would, until it takes the next.
   */
  async until(wanted, { timeout } = {}) {
    let next = Math.max(this.history.length - 1, 0);
    const explain = () => `Wanted ${wanted}\nState: ${this.#stateText}`;
    const check = () => {
      for (; next < this.history.length; next++) {
        if (wanted(this.history[next])) return this.history[next];
      }
      if (this.failure) throw new Error(`${this.failure}\n${explain()}`);
    };
    const state = await eventually(check, { timeout, explain });
    await eventually(() => !this.state.guarded || this.isHidden || this.failure, { explain });
    return state;
  }
}
