//! Parcels between devices that are never online together, by way of relays on virtual time.

mod cost;
mod dates;
mod faults;
mod mock;
mod rig;
mod travel;
