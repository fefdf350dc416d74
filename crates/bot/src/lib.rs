//! The CPU rival.
