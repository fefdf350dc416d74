//! The path of lessons. Each is a file of `lessons/`, in the text form.

use crate::Challenge;

/// A stretch of the path, about one skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Basics,
    Stacking,
    Wells,
    Digging,
    Tucks,
    Finesse,
    TSpins,
    BackToBack,
    Combos,
    Defence,
    PerfectClears,
    Openers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Stars are stored under it, so it never changes.
    pub id: &'static str,
    text: &'static str,
}

macro_rules! lessons {
    ($($id:literal),*) => {
        &[$(Lesson { id: $id, text: include_str!(concat!("../lessons/", $id, ".txt")) }),*]
    };
}

impl Chapter {
    /// In the order of the path.
    pub const ALL: [Self; 12] = [
        Self::Basics,
        Self::Stacking,
        Self::Wells,
        Self::Digging,
        Self::Tucks,
        Self::Finesse,
        Self::TSpins,
        Self::BackToBack,
        Self::Combos,
        Self::Defence,
        Self::PerfectClears,
        Self::Openers,
    ];

    pub fn lessons(self) -> &'static [Lesson] {
        match self {
            Self::Basics => lessons!["gap", "turn", "both-ways", "hold", "double"],
            Self::Stacking => lessons!["level", "steps", "ahead", "low"],
            Self::Wells => lessons!["quad", "save", "lid", "well"],
            Self::Digging => lessons!["holes", "lean", "buried", "deep"],
            Self::Tucks => lessons!["slide", "ledge", "s-spin", "z-spin", "j-spin"],
            Self::Finesse => lessons!["wall", "tap-back", "wall-turn"],
            Self::TSpins => lessons!["t-mini", "t-single", "t-double", "t-roof", "t-triple", "t-hook"],
            Self::BackToBack => lessons!["two-quads", "mix", "link", "same-roof"],
            Self::Combos => lessons!["stairs", "two-wide", "four-wide", "long-combo"],
            Self::Defence => lessons!["cancel", "stall", "timing", "return"],
            Self::PerfectClears => lessons!["empty", "five", "four-rows"],
            Self::Openers => lessons!["tki", "dt", "pc-opener", "wide-start"],
        }
    }
}

impl Lesson {
    /// In the order of the path.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        Chapter::ALL.into_iter().flat_map(Chapter::lessons)
    }

    /// It has no title. This searches for the solution's presses, so call it once and not each frame.
    pub fn challenge(&self) -> Challenge {
        self.text.parse().expect("a test reads every lesson")
    }
}
