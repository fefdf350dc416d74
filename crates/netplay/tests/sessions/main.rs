//! Whole rooms on the link simulator. One program, so that the simulator is built once.

mod bad_links;
mod changing_games;
mod coming_back;
mod deprecated;
mod events;
mod letters;
mod lobby;
mod names;
mod parties;
mod party_faults;
mod places;
mod rules;
pub mod simulator;
mod spectators;
mod turns;
