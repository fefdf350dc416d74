//! The names of the modes, and their results.

use cairnfall_records::{Leaderboard, Mark};
use cairnfall_rules::{Dial, Measure, Mode, RuleSet};

/// The same for all of its lengths. A test holds every mode to having its own.
pub fn mode_title(mode: &Mode) -> &'static str {
    let spec = mode.spec();
    match spec.key {
        "marathon" => say!(mode_marathon),
        "sprint" | "sprint-20" | "sprint-100" => say!(mode_sprint),
        "ultra" => say!(mode_ultra),
        "dig" | "dig-18" | "dig-100" | "dig-endless" => say!(mode_dig),
        "survival" => say!(mode_survival),
        "daily" => say!(mode_daily),
        "zen" => say!(mode_zen),
        "practice" => say!(mode_practice),
        _ => spec.title,
    }
}

/// Marathon's own pace is the rules' to set.
pub fn mode_about(mode: &Mode, rules: &RuleSet) -> String {
    let (spec, count) = (mode.spec(), mode.length().unwrap_or(0));
    match spec.key {
        "marathon" => match rules.get(Dial::RowsALevel) {
            0 => say!(mode_marathon_level_about),
            10 => say!(mode_marathon_about),
            count => return say!(mode_marathon_every_about, count),
        },
        "sprint" => say!(mode_sprint_about),
        "sprint-20" | "sprint-100" => return say!(mode_sprint_of_about, count),
        "ultra" => say!(mode_ultra_about),
        "dig" => say!(mode_dig_about),
        "dig-18" | "dig-100" => return say!(mode_dig_of_about, count),
        "dig-endless" => say!(mode_endless_dig_about),
        "survival" => say!(mode_survival_about),
        "daily" => say!(mode_daily_about),
        "zen" => say!(mode_zen_about),
        "practice" => say!(mode_practice_about),
        _ => spec.description,
    }
    .to_owned()
}

/// In place of the title, where two leaderboards share that.
pub fn board_title(mode: &Mode) -> String {
    let rows = mode.length().unwrap_or(0);
    match mode {
        Mode::Marathon { endless: true, .. } => say!(mode_endless_marathon),
        Mode::Sprint20 | Mode::Sprint100 => return say!(mode_sprint_of, rows),
        Mode::Dig18 | Mode::Dig100 => return say!(mode_dig_of, rows),
        Mode::EndlessDig => say!(mode_endless_dig),
        _ => mode_title(mode),
    }
    .to_owned()
}

/// A time, a score or a number of rows.
pub fn mark_by(measure: Measure, mark: Mark) -> String {
    match measure {
        _ if measure.is_in_ticks() => super::stopwatch(mark.amount() as u32),
        Measure::Rubble => say!(count_rows, count = mark.amount()),
        _ => super::mark(mark),
    }
}

pub fn mark_on(board: Leaderboard, mark: Mark) -> String {
    mark_by(board.discipline.measure(), mark)
}

#[test]
fn every_mode_is_translated_and_reads_in_english_as_the_rules_have_it() {
    let modes = [Mode::all(1, true, 0), vec![Mode::ZenFrom(Box::default())]].concat();
    let specs: Vec<_> = modes.iter().map(Mode::spec).collect();
    for (mode, spec) in modes.iter().zip(&specs) {
        assert_eq!(
            (mode_title(mode), &*mode_about(mode, &RuleSet::STANDARD)),
            (spec.title, spec.description)
        );
        assert_eq!(board_title(mode), spec.board_title.unwrap_or(spec.title));
    }
    crate::language::speak(crate::language::stretched());
    for (mode, spec) in modes.iter().zip(&specs) {
        assert!(
            mode_title(mode) != spec.title && mode_about(mode, &RuleSet::STANDARD) != spec.description,
            "{mode:?}"
        );
    }
}
