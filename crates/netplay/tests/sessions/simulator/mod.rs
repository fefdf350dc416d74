//! The link simulator: real rooms on virtual time, joined by a seeded model of a network.
//!
//! A minute of play takes a few milliseconds, and the same seed gives the same match, packet for packet.
//! It uses only the crate's public API, in the order that the game does.

mod evening;
mod invariants;
mod line;
mod machine;
mod network;
mod party;
mod party_invariants;
mod player;
mod rules;
mod scenario;
mod world;

pub use invariants::check_invariants;
pub use machine::{Machine, Measurements};
pub use network::{
    BROADBAND, BURSTY, INTERCONTINENTAL, LAN, MILLISECOND, MOBILE, POOR_WIFI, PRESETS, Preset, SATELLITE,
    SECOND, Wire,
};
pub use party::{party, rough_party, terms_of};
pub use party_invariants::check_party;
pub use player::Player;
pub use rules::{Feats, swift_rules};
pub use scenario::{healing_time, playing, rough_match};
pub use world::{Direction, GUEST, HOST, World};

use cairnfall_netplay::Micros;

pub const TICK: Micros = 16_667;
