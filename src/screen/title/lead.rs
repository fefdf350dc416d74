//! The one thing that this player is likeliest to want.

/// Seconds for which a game that was left stays uppermost in its player's mind. Zen is never finished, and would
/// otherwise lead for good.
const FRESH: u64 = 24 * 60 * 60;

/// All of them are small and stored, since the title is shown before anything else has been loaded.
#[derive(Clone, Copy, Default)]
pub struct Facts {
    pub has_room: bool,
    /// Seconds since the newest unfinished game was left.
    pub game_left_for: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lead {
    Room,
    Game,
    Friend,
}

impl Facts {
    /// What is most pressing comes first: people who wait, then what was interrupted, then what is due today.
    pub fn lead(self) -> Lead {
        match self {
            Self { has_room: true, .. } => Lead::Room,
            Self { game_left_for: Some(..FRESH), .. } => Lead::Game,
            Self { game_left_for: Some(_), .. } => Lead::Game,
            _ => Lead::Friend,
        }
    }
}
