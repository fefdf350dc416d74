//! Events to sounds.
