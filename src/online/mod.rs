//! Finding a peer and carrying its packets.
