//! What the files hold, field for field. These types are the formats: a released one never changes, and a choice
//! only gains variants at its end. No type of the engine or of this crate's public face is ever stored itself.

/// A choice without fields, and its conversions. A variant that the live type gains stops these compiling.
macro_rules! choice {
    ($name:ident for $live:ty: $($variant:ident),*) => {
        #[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
        pub enum $name { $($variant),* }

        impl From<$live> for $name {
            fn from(live: $live) -> Self {
                match live { $(<$live>::$variant => Self::$variant),* }
            }
        }

        impl From<$name> for $live {
            fn from(stored: $name) -> Self {
                match stored { $($name::$variant => Self::$variant),* }
            }
        }
    };
}

mod header;
mod library;
mod mode;
pub mod name;
mod party;
mod player;
mod rules;

pub use header::{Attribution, Header, ORNAMENTS, statement};
pub use library::{MatchResult, PartyResult, Person, ResultKeys, Sitting, Unfinished};
pub use party::{narrow, widen};
pub use player::{KeyedPlayer, Player, has_long_name};
pub use rules::{put_rules, take_rules};
