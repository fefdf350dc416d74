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
