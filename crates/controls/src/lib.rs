//! Auto-shift and gestures: presses and touches to actions.
