//! Whole journeys through the real screens, with no window: on virtual time, in-memory storage and simulated links.

mod challenges;
mod chaos;
mod display;
mod front_door;
mod hints;
mod idling;
mod keeping;
mod languages;
mod layout;
mod local_party;
mod messages;
mod online;
mod parties;
mod party_door;
mod party_faults;
mod party_replays;
mod people;
mod playing;
mod progress;
mod rejoining;
mod rig;
mod room_news;
mod slips;
mod waiting;
mod watching;
