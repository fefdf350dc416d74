//! What clubs report, in the player's words.

use crate::language::Told;
use cairnfall_club::{Club, ClubError, Clubs, LinkError};

impl Told for LinkError {
    fn told(&self) -> String {
        match self {
            Self::Foreign => say!(club_link_foreign),
            Self::Newer => say!(club_link_newer),
            Self::NoName => say!(club_needs_name),
            Self::LongName => say!(club_long_name),
            _ => say!(club_link_cut),
        }
        .to_owned()
    }
}

impl Told for ClubError {
    fn told(&self) -> String {
        match self {
            Self::Library(error) => error.told(),
            Self::TooManyClubs => say!(club_too_many, count = Clubs::MAX_CLUBS),
            Self::Full => say!(club_full, count = Club::MAX_MEMBERS),
            _ => say!(club_not_a_member).to_owned(),
        }
    }
}
