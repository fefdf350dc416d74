//! Introductions on virtual time.

mod on_a_server;
mod on_relays;
mod world;
