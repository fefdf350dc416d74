//! The games that can be started by name, from the command line or a page's address.

use super::versus::{LocalMatch, Opponent, Terms};
use super::{Screen, SoloGame, ornaments};
use crate::app::Context;
use crate::platform;
use crate::settings::Settings;
use cairnfall_ornaments::Size;
use cairnfall_rules::Mode;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SoloMode {
    Marathon,
    Sprint,
    Ultra,
    Dig,
    Zen,
    Daily,
    Practice,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    Solo(SoloMode),
    /// Against the CPU at the level last chosen.
    Versus,
    Ornaments,
}

const NAMES: [(&str, Start); 9] = [
    ("marathon", Start::Solo(SoloMode::Marathon)),
    ("sprint", Start::Solo(SoloMode::Sprint)),
    ("ultra", Start::Solo(SoloMode::Ultra)),
    ("dig", Start::Solo(SoloMode::Dig)),
    ("zen", Start::Solo(SoloMode::Zen)),
    ("daily", Start::Solo(SoloMode::Daily)),
    ("practice", Start::Solo(SoloMode::Practice)),
    ("cpu", Start::Versus),
    ("ornaments", Start::Ornaments),
];

impl FromStr for Start {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = NAMES.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        let names = || NAMES.map(|(name, _)| name).join(", ");
        found
            .map(|(_, start)| start)
            .ok_or_else(|| format!("There is no such mode. The modes are {}.", names()))
    }
}

impl Start {
    /// With no seed it takes a new one, and Zen goes on from where it was left.
    pub fn screen(self, seed: Option<u64>, context: &mut Context) -> Box<dyn Screen> {
        match self {
            Self::Solo(solo) => Box::new(SoloGame::new(solo.mode(&context.settings), seed, context)),
            Self::Ornaments => Box::new(ornaments::Playing::new(Size::Medium, seed, context)),
            Self::Versus => {
                let terms = Terms::new(Opponent::Cpu(context.settings.remembered.cpu_level));
                Box::new(LocalMatch::new(terms, seed, context))
            }
        }
    }
}

impl SoloMode {
    pub fn mode(self, settings: &Settings) -> Mode {
        let remembered = &settings.remembered;
        match self {
            Self::Marathon => Mode::Marathon {
                start_level: remembered.marathon_level,
                endless: remembered.marathon_endless,
            },
            Self::Sprint => Mode::Sprint,
            Self::Ultra => Mode::Ultra,
            Self::Dig => Mode::Dig,
            Self::Zen => Mode::Zen,
            Self::Daily => Mode::Daily { day: platform::today() },
            Self::Practice => Mode::Practice(Box::default()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mode_is_found_however_it_is_typed_and_a_wrong_one_lists_them() {
        assert_eq!(" SPRINT\n".parse(), Ok(Start::Solo(SoloMode::Sprint)));
        assert!("race".parse::<Start>().unwrap_err().contains("marathon, sprint"));
    }
}
