// Browsers allow full screen, the share sheet and the like only just after a key or a lifted finger.

const GESTURES = ["keydown", "mousedown", "touchend"];

/**
 * Runs `action` now if the browser would allow it, or else at the player's next gesture.
 * @param {() => void} action
 */
export function withGesture(action) {
  if (navigator.userActivation?.isActive ?? true) return action();
  const waiting = new AbortController();
  const retry = () => {
    if (!navigator.userActivation.isActive) return;
    waiting.abort();
    action();
  };
  for (const gesture of GESTURES) addEventListener(gesture, retry, { signal: waiting.signal });
}
