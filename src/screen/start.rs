//! The games that can be started by name, from the command line or a page's address.

use super::versus::{Lineup, LocalMatch};
use super::{Screen, SoloGame, ornaments, unfinished};
use crate::context::Context;
use cairnfall_ornaments::Size;
use cairnfall_records::{Game, Unfinished};
use cairnfall_rules::{Mode, RuleSet};
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    /// The mode with this key.
    Solo(&'static str),
    /// Against the CPU at the level last chosen.
    Versus,
    Ornaments,
}

impl FromStr for Start {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let keys = Mode::all(1, false, 0).into_iter().map(|mode| mode.spec().key);
        let others = [("cpu", Self::Versus), ("ornaments", Self::Ornaments)];
        let (names, starts): (Vec<_>, Vec<_>) = keys.map(|key| (key, Self::Solo(key))).chain(others).unzip();
        let found = names.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
        found.map(|index| starts[index]).ok_or_else(|| say!(modes_unknown, modes = names.join(", ")))
    }
}

impl Start {
    /// Such a game that was left goes on from where it was, as after a reload. A new one takes `seed`, or any.
    pub fn screen(self, seed: Option<u64>, context: &mut Context) -> Option<Box<dyn Screen>> {
        context.may_start_first_minute = false;
        let waiting = match self {
            Self::Solo(key) => {
                // A name always means one length, whichever the menu is at.
                let remembered = &context.settings.remembered;
                let modes =
                    Mode::all(remembered.marathon_level, remembered.marathon_endless, context.today());
                let mode = modes.into_iter().find(|mode| mode.spec().key == key)?;
                let Some(game) = unfinished_solo(&mode, seed, context) else {
                    return Some(Box::new(SoloGame::new(mode, seed, context)));
                };
                game
            }
            Self::Ornaments => {
                let Some(game) = ornaments::unfinished(seed, context) else {
                    return Some(Box::new(ornaments::Playing::new(Size::Medium, seed, context)));
                };
                game
            }
            Self::Versus => {
                let cpu = Lineup::against_cpu(context);
                let Some(game) = cpu.unfinished(seed, context) else {
                    return Some(Box::new(LocalMatch::new(cpu, seed, context)));
                };
                game
            }
        };
        unfinished::resume(waiting, context)
    }
}

/// Those on the menu, as the player last set them.
pub fn modes(context: &Context) -> Vec<Mode> {
    let remembered = &context.settings.remembered;
    let mut modes = Mode::menu(remembered.marathon_level, remembered.marathon_endless, context.today());
    for mode in &mut modes {
        let rows = if mode.is_dig() { remembered.dig_rows } else { remembered.sprint_rows };
        if let Some(chosen) = mode.lengths().iter().find(|length| remembered_rows(length) == rows) {
            mode.clone_from(chosen);
        }
    }
    modes
}

/// A length as the settings have it, where 0 is without end.
pub fn remembered_rows(mode: &Mode) -> u8 {
    mode.length().unwrap_or(0) as u8
}

/// Those that a new game of `mode` is played under. Everyone's Daily Sprint is the same game.
pub fn rules(mode: &Mode, context: &Context) -> RuleSet {
    if matches!(mode, Mode::Daily { .. }) { RuleSet::STANDARD } else { context.rules() }
}

/// The player's unfinished game that `mode`'s line of the menu stands for, of this seed if one is given.
pub fn unfinished_solo(mode: &Mode, seed: Option<u64>, context: &Context) -> Option<Unfinished> {
    // Another day's Sprint or a pasted position is a game of its own.
    let is_particular = matches!(mode, Mode::Daily { .. } | Mode::Practice(_));
    let is_alike =
        |other: &Mode| if is_particular { other == mode } else { other.spec().key == mode.spec().key };
    unfinished::find(
        context,
        |game| matches!(game, Game::Solo(solo) if is_alike(&solo.mode) && seed.is_none_or(|seed| seed == solo.seed)),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mode_is_found_however_it_is_typed_and_a_wrong_one_lists_them() {
        assert_eq!(" SPRINT\n".parse(), Ok(Start::Solo("sprint")));
        assert_eq!("Dig-100".parse(), Ok(Start::Solo("dig-100")));
        assert!("race".parse::<Start>().unwrap_err().contains("marathon, sprint-20, sprint, sprint-100"));
    }
}
