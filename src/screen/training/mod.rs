//! Lessons, drills, puzzles and the editor. All of them are played on the one [`ChallengeScreen`].

pub mod drills;

mod challenge;
mod deck;
mod editor;
mod map;
mod menu;

pub use challenge::{After, ChallengeScreen, Course, Manner, Received};
pub use deck::puzzles;
pub use editor::Editor;
pub use map::LessonMap;
pub use menu::TrainingMenu;
