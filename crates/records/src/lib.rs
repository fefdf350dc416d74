//! Replays, the links and files that carry them, and the leaderboards built from them.
//!
//! A [`Replay`] is a seed and the moves made, with a [`Summary`] of what came of them. The summary is only a
//! claim until [`Replay::verify`] has simulated the moves, and a [`Library`] ranks nothing before that.
//!
//! ```
//! use cairnfall_records::{Player, Replay};
//! use cairnfall_rules::{Action, Mode, Solo};
//!
//! let mut game = Solo::new(Mode::Sprint, 7);
//! game.tick(&[Action::HardDrop], &mut |_| {});
//! let replay = Replay::solo(&game, Player::human("Ada"), 1_800_000_000);
//!
//! let link = replay.link("https://example.org/").unwrap();
//! let opened = Replay::from_link(&link.text).unwrap();
//! assert_eq!(opened.to_solo().unwrap().board(), game.board());
//! ```

mod checking;
mod course;
mod deprecated;
mod diagram;
mod error;
mod finesse;
mod format;
mod fragment;
mod leaderboard;
mod library;
mod link;
mod ornaments;
mod party;
mod player;
mod progress;
mod reel;
mod replay;
mod rulebook;
mod signing;
mod simplify;
mod summary;

pub use checking::Checking;
pub use course::{Course, Moment};
#[allow(deprecated)]
pub use deprecated::{Playback, Slot};
pub use diagram::{Diagram, FumenError, MAX_FUMEN_LENGTH, Page, to_fumen};
pub use error::{Cause, OpenError};
pub use finesse::Finesse;
#[doc(hidden)]
pub use fragment::{Digits, Fragment};
pub use leaderboard::{Contest, Leaderboard, Mark};
pub use library::{
    Backup, CatchingUp, ClubFolder, CpuResult, Entry, HeadToHead, Imported, Library, LibraryError, Loan,
    Person, Standing, Storage, Unfinished, Whereabouts,
};
pub use link::Link;
pub use ornaments::OrnamentsSummary;
pub use party::{Bout, Party, Placing, Recorder, RoundReport};
pub use player::{Player, PlayerKind};
pub use progress::{Discipline, History, Past, Played, Skill, Trend, Week};
pub use reel::{Reel, Stage};
pub use replay::Replay;
pub use rulebook::{Expected, Rulebook, RulebookError, rules_value};
pub use summary::{Game, MatchSummary, Round, RoundResult, SoloSummary, Summary};
