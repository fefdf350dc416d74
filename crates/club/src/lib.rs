//! Clubs: leaderboards that their members keep up to date for each other, with no account and no server of ours.
//!
//! A [`ClubLink`] is a club. Each device speaks for each of its members in a few signed [`Parcel`]s, and a [`Club`] is
//! the newest parcel at every address, so it comes out the same in whatever order they arrive. [`Clubs`] holds all of
//! one device's, and works in steps that fit a frame. `docs/club-format.md` has the formats and the limits.
//!
//! | module | job |
//! |---|---|
//! | `link`, `private_link` | what people pass on |
//! | `parcel`, `game` | what a device says, and the results in it |
//! | `dossier`, `club` | merging, for one member and for all |
//! | `tables` | tables and news |
//! | `membership`, `presence`, `packing` | the people here: whether they are in, and what is said for them |
//! | `notes`, `filing` | storage |
//! | `meeting` | merging in a room |
//! | `clubs`, `joining` | the device's clubs, and what a player does with them |

mod bytes;
mod club;
mod clubs;
mod dossier;
mod filing;
mod game;
mod joining;
mod link;
mod link_text;
mod meeting;
mod membership;
mod notes;
mod packing;
mod parcel;
mod presence;
mod private_link;
pub mod relays;
mod tables;

pub use club::{Club, Outcome, Receipt};
pub use clubs::Clubs;
pub use joining::ClubError;
pub use link::{ClubId, ClubLink};
pub use link_text::LinkError;
pub use parcel::{Parcel, ParcelAddress, Rubbish};
pub use private_link::PrivateLink;
pub use tables::{Member, News, Period, Row};
