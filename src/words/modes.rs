//! The names of the modes.

use cairnfall_rules::Mode;

/// Its title and a line about it. A test holds every mode to having its own.
fn mode_words(mode: &Mode) -> (&'static str, &'static str) {
    let spec = mode.spec();
    match spec.key {
        "marathon" => (say!(mode_marathon), say!(mode_marathon_about)),
        "sprint" => (say!(mode_sprint), say!(mode_sprint_about)),
        "ultra" => (say!(mode_ultra), say!(mode_ultra_about)),
        "dig" => (say!(mode_dig), say!(mode_dig_about)),
        "daily" => (say!(mode_daily), say!(mode_daily_about)),
        "zen" => (say!(mode_zen), say!(mode_zen_about)),
        "practice" => (say!(mode_practice), say!(mode_practice_about)),
        _ => (spec.title, spec.description),
    }
}

pub fn mode_title(mode: &Mode) -> &'static str {
    mode_words(mode).0
}

pub fn mode_about(mode: &Mode) -> &'static str {
    mode_words(mode).1
}

/// In place of the title, where two leaderboards share that.
pub fn board_title(mode: &Mode) -> &'static str {
    match mode {
        Mode::Marathon { endless: true, .. } => say!(mode_endless_marathon),
        _ => mode_title(mode),
    }
}

#[test]
fn every_mode_is_translated_and_reads_in_english_as_the_rules_have_it() {
    let modes = [Mode::menu(1, true, 0), vec![Mode::ZenFrom(Box::default())]].concat();
    let specs: Vec<_> = modes.iter().map(Mode::spec).collect();
    for (mode, spec) in modes.iter().zip(&specs) {
        assert_eq!(mode_words(mode), (spec.title, spec.description));
        assert_eq!(board_title(mode), spec.board_title.unwrap_or(spec.title));
    }
    crate::language::speak(crate::language::stretched());
    assert!(modes.iter().zip(&specs).all(|(mode, spec)| mode_title(mode) != spec.title));
}
