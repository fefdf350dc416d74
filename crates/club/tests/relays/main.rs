//! Parcels between devices that are never online together, by way of relays on virtual time.

mod clubs;
mod cost;
mod dates;
mod errand;
mod faults;
mod mock;
mod rig;
#[path = "../support/mod.rs"]
mod support;
mod travel;
