//! What the library of games reports, in the player's words.

use super::party_cpu_name;
use crate::language::Told;
use cairnfall_records::{Cause, FumenError, LibraryError, MAX_FUMEN_LENGTH, OpenError, Player, PlayerKind};

/// What replays and the wire call someone who gave no name, in every language.
const NAMELESS: &str = "Player";
const MOST_FUMEN_PAGES: &str = "10000";

/// A person's name, to be shown and never stored or sent. A room numbers its second nameless member, and a match on
/// one device its guests.
pub fn shown_name(name: &str) -> String {
    let is_count = |number: &str| matches!(number.as_bytes(), [b'1'..=b'9'] | [b'1'..=b'9', b'0'..=b'9']);
    match name.split_once(' ').filter(|(_, number)| is_count(number)) {
        Some((NAMELESS, number)) => say!(nameless_player_numbered, number),
        Some(("Guest", number)) => say!(nameless_guest, number),
        _ if name.is_empty() || name == NAMELESS => say!(nameless_player).to_owned(),
        _ => name.to_owned(),
    }
}

/// `CPU 3`
pub fn cpu_name(level: u8) -> String {
    say!(cpu_name, level)
}

/// Whoever played, to be shown. A party's CPUs are named for stones.
pub fn player_name(player: &Player) -> String {
    match player.kind() {
        PlayerKind::Cpu(level) if player.name() == Player::cpu(level).name() => cpu_name(level),
        PlayerKind::Cpu(_) => party_cpu_name(player.name()).unwrap_or(player.name()).to_owned(),
        _ => shown_name(player.name()),
    }
}

impl Told for OpenError {
    fn told(&self) -> String {
        let kind = match self.subject() {
            "replay link" => "link",
            "records file" => "records",
            "unfinished game" => "unfinished",
            "match result" => "result",
            one_word => one_word,
        };
        match self.cause() {
            Cause::Empty => say!(unopened_empty, kind),
            Cause::Foreign => say!(unopened_foreign, kind),
            Cause::Cut => say!(unopened_cut, kind),
            Cause::Altered => say!(unopened_altered, kind),
            Cause::NewerFormat { version } => say!(unopened_newer_format, kind, version),
            Cause::NewerRules { rule_set } => {
                say!(unopened_newer_rules, kind, version = rule_set.to_string())
            }
            Cause::UnknownRules => say!(unopened_unknown_rules, kind),
            Cause::RulesOutOfRange => say!(unopened_rules_out_of_range, kind),
            Cause::Oversized { max_bytes } => say!(unopened_oversized, kind, mebibytes = max_bytes >> 20),
            Cause::TooLong => say!(unopened_too_long, kind),
            Cause::Malformed => say!(unopened_malformed, kind),
            Cause::ImpossibleMove { tick } => say!(unopened_impossible_move, kind, tick = tick.to_string()),
            Cause::FalseLedger => say!(unopened_false_ledger, kind),
            Cause::FalseResult => say!(unopened_false_result, kind),
            Cause::FalseAuthor => say!(unopened_false_author, kind),
            _ => self.to_string(),
        }
    }
}

impl Told for LibraryError {
    fn told(&self) -> String {
        match self {
            Self::Storage(sentence) => sentence.clone(),
            Self::Open(refusal) => refusal.told(),
            Self::Gone => say!(unopened_gone).to_owned(),
            _ => self.to_string(),
        }
    }
}

impl Told for FumenError {
    fn told(&self) -> String {
        match self {
            Self::Missing => say!(fumen_missing).to_owned(),
            Self::Version(version) => say!(fumen_version, version),
            Self::Character(stray) => say!(fumen_character, character = stray.escape_default().to_string()),
            Self::Cut => say!(fumen_cut).to_owned(),
            Self::Damaged => say!(fumen_damaged).to_owned(),
            Self::PieceOutside(page) => say!(fumen_piece_outside, page = page.to_string()),
            Self::TooLong => say!(fumen_too_long, mebibytes = MAX_FUMEN_LENGTH >> 20),
            Self::TooManyPages => say!(fumen_too_many_pages, pages = MOST_FUMEN_PAGES),
            _ => self.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language;

    /// Each cause as the game tells it, and as its crate displays it.
    fn causes() -> Vec<[String; 2]> {
        fn both(error: impl Told + ToString) -> [String; 2] {
            [error.told(), error.to_string()]
        }
        let subjects = ["replay", "replay link", "records file", "unfinished game", "match result", "person"];
        let unopened = [
            Cause::Empty,
            Cause::Foreign,
            Cause::Cut,
            Cause::Altered,
            Cause::NewerFormat { version: 200 },
            Cause::NewerRules { rule_set: 2000 },
            Cause::Oversized { max_bytes: 16 << 20 },
            Cause::TooLong,
            Cause::Malformed,
            Cause::ImpossibleMove { tick: 12_345 },
            Cause::FalseLedger,
            Cause::FalseResult,
            Cause::FalseAuthor,
            Cause::UnknownRules,
            Cause::RulesOutOfRange,
        ];
        let fumens = [
            FumenError::Missing,
            FumenError::Version(110),
            FumenError::Character('\u{202e}'),
            FumenError::Cut,
            FumenError::Damaged,
            FumenError::PieceOutside(1234),
            FumenError::TooLong,
            FumenError::TooManyPages,
        ];
        let library = [LibraryError::Gone, OpenError::new("replay", Cause::Cut).into()];
        let unopened =
            subjects.into_iter().flat_map(|subject| unopened.map(|cause| OpenError::new(subject, cause)));
        unopened.map(both).chain(fumens.map(both)).chain(library.map(both)).collect()
    }

    fn speak_stretched() {
        language::speak(language::stretched());
    }

    #[test]
    fn in_english_each_cause_reads_as_its_crate_displays_it() {
        causes().iter().for_each(|[told, displayed]| assert_eq!(told, displayed));
    }

    #[test]
    fn in_another_language_no_cause_stays_english() {
        speak_stretched();
        causes().iter().for_each(|[told, displayed]| assert_ne!(told, displayed));
    }

    #[test]
    fn only_names_that_nobody_chose_are_translated() {
        let given = [
            Player::human(""),
            Player::human("Player 12"),
            Player::human("Guest 2"),
            Player::cpu(3),
            Player::new("Flint", PlayerKind::Cpu(3)),
        ];
        given.iter().for_each(|player| assert_eq!(player_name(player), player.name()));
        speak_stretched();
        given.iter().for_each(|player| assert_ne!(player_name(player), player.name()));
        let chosen = ["Player One", "Player 007", "Players", "CPU 3", "Flint"].map(Player::human);
        for player in &chosen {
            assert_eq!(player_name(player), player.name());
        }
    }
}
