//! The versus session: bytes and time in, bytes and ticks out.
