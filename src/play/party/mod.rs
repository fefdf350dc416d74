//! What the screens of a party share, in a room or on one device: its terms, its tables and its podium.

mod people;
mod podium;
mod table;
mod terms;
mod verdict;

pub use people::{emote_words, initial};
pub use podium::{match_order, podium};
pub use table::{Line, scoreboard_table, table};
pub use terms::{choose_party, game_name, odds_words, terms_words};
pub use verdict::{Prize, Victor};
