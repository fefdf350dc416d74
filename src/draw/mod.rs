//! State and events to pixels.
