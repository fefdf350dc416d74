//! Devices to timed presses.
