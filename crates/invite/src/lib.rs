//! Room codes, invite links and the sealed messages that introduce peers.
