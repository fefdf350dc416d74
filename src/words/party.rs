//! Places, teams, aims and handicaps.

use cairnfall_rules::{Aim, Odds};

/// `1st`, `12th`
pub fn place(place: usize) -> String {
    say!(place, place)
}

pub fn team(team: u8) -> &'static str {
    [say!(team_amber), say!(team_sky), say!(team_moss), say!(team_rose)][usize::from(team % 4)]
}

pub fn aim(aim: Aim) -> &'static str {
    match aim {
        Aim::InTurn => say!(aim_in_turn),
        Aim::Payback => say!(aim_payback),
        Aim::Leader => say!(aim_leader),
        Aim::Weakest => say!(aim_weakest),
        Aim::At(_) => say!(aim_chosen),
    }
}

/// A phrase for each way in which they differ from no handicap at all.
pub fn odds(odds: Odds, is_race: bool) -> Vec<String> {
    let (plain, attack) = (Odds::default(), odds.attack_percent);
    let phrases = [
        (
            attack != plain.attack_percent,
            if is_race {
                say!(odds_rows_count, percent = attack)
            } else {
                say!(odds_attack, percent = attack)
            },
        ),
        (
            odds.garbage_percent != plain.garbage_percent && !is_race,
            say!(odds_takes, percent = odds.garbage_percent),
        ),
        (odds.starting_garbage > 0, say!(odds_to_dig, count = odds.starting_garbage)),
        (odds.level != plain.level, say!(odds_speed, level = odds.level)),
        (odds.has_hint, say!(odds_hints).to_owned()),
    ];
    phrases.into_iter().filter_map(|(differs, phrase)| differs.then_some(phrase)).collect()
}

/// Above zero for odds that help on the whole, and below for those that hinder.
pub fn lean(odds: Odds) -> i32 {
    let help =
        i32::from(odds.attack_percent) - i32::from(odds.garbage_percent) + 10 * i32::from(odds.has_hint);
    help - 10 * (i32::from(odds.starting_garbage) + i32::from(odds.level) - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_and_handicaps_read_as_expected() {
        assert_eq!([1, 2, 3, 11, 16, 22].map(place), ["1st", "2nd", "3rd", "11th", "16th", "22nd"]);
        let mut eased = Odds::default();
        assert_eq!((odds(eased, false).len(), lean(eased)), (0, 0));
        (eased.attack_percent, eased.garbage_percent, eased.has_hint) = (150, 70, true);
        assert_eq!(odds(eased, false), ["Attack 150%", "Takes 70%", "Hints"]);
        assert_eq!(odds(eased, true), ["Rows count 150%", "Hints"]);
        assert!(lean(eased) > 0);
    }
}
