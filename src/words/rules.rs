//! Rules in the player's words: the presets, and each dial with its value.

use cairnfall_rules::{Dial, DialGroup, Preset, RuleSet, TICKS_PER_SECOND, Unit};

/// The attack table: each kind of clear, from one row up.
pub fn clears() -> [(&'static str, &'static [Dial]); 3] {
    [
        (say!(dial_plain), &[Dial::Single, Dial::Double, Dial::Triple, Dial::Quad]),
        (say!(dial_mini), &[Dial::MiniSingle, Dial::MiniDouble, Dial::MiniTriple]),
        (say!(dial_spin), &[Dial::SpinSingle, Dial::SpinDouble, Dial::SpinTriple]),
    ]
}

pub fn preset_title(preset: Preset) -> &'static str {
    match preset {
        Preset::Surge => say!(preset_surge),
        Preset::Gentle => say!(preset_gentle),
        _ => say!(preset_standard),
    }
}

/// A preset's sentence, or `Surge with 2 changes`.
pub fn about(rules: &RuleSet) -> String {
    match rules.preset() {
        Some(Preset::Surge) => say!(preset_surge_about).to_owned(),
        Some(Preset::Gentle) => say!(preset_gentle_about).to_owned(),
        Some(_) => say!(preset_standard_about).to_owned(),
        None => changes(rules, rules.nearest_preset()),
    }
}

/// `Surge`, or `Surge with 2 changes`.
pub fn changes(rules: &RuleSet, from: Preset) -> String {
    match rules.differences(&from.rules()).count() {
        0 => preset_title(from).to_owned(),
        count => say!(own_changes, preset = preset_title(from), count),
    }
}

pub fn group_title(group: DialGroup) -> &'static str {
    match group {
        DialGroup::Falling => say!(dials_falling),
        DialGroup::Pieces => say!(dials_pieces),
        DialGroup::Attack => say!(dials_attack),
        DialGroup::Combos => say!(dials_combos),
        DialGroup::Garbage => say!(dials_garbage),
    }
}

pub fn dial_title(dial: Dial) -> String {
    match dial {
        Dial::Combo(number) => return say!(dial_combo, number),
        Dial::Gravity => say!(dial_gravity),
        Dial::GravityGrowth => say!(dial_gravity_growth),
        Dial::GravityGrowsAfter => say!(dial_gravity_grows_after),
        Dial::SecondsALevel => say!(dial_seconds_a_level),
        Dial::RowsALevel => say!(dial_rows_a_level),
        Dial::LockDelay => say!(dial_lock_delay),
        Dial::LockRestarts => say!(dial_lock_restarts),
        Dial::Previews => say!(terms_previews_label),
        Dial::Hold => say!(purpose_hold),
        Dial::HalfTurns => say!(terms_half_turns),
        Dial::Kicks => say!(dial_kicks),
        Dial::Spins => say!(dial_spins),
        Dial::Randomizer => say!(dial_randomizer),
        Dial::BackToBack => say!(dial_back_to_back),
        Dial::AllClear => say!(dial_all_clear),
        Dial::Digging => say!(dial_digging),
        Dial::AllClearKeepsChain => say!(dial_all_clear_keeps_chain),
        Dial::ChargeFrom => say!(dial_charge_from),
        Dial::CombosMultiply => say!(dial_combos_multiply),
        Dial::GarbageCap => say!(dial_garbage_cap),
        Dial::MessinessBetween => say!(dial_messiness_between),
        Dial::MessinessWithin => say!(dial_messiness_within),
        Dial::AttackGrowth => say!(dial_attack_growth),
        Dial::AttackGrowsAfter => say!(dial_attack_grows_after),
        Dial::Opening => say!(dial_opening),
        _ => return clear_title(dial).unwrap_or_else(|| dial.spec().key.to_owned()),
    }
    .to_owned()
}

fn clear_title(dial: Dial) -> Option<String> {
    clears().into_iter().find_map(|(kind, dials)| {
        let count = 1 + dials.iter().position(|&other| other == dial)?;
        Some(say!(dial_clear, kind, rows = say!(count_rows, count)))
    })
}

/// For those whose title does not say enough.
pub fn dial_about(dial: Dial) -> Option<&'static str> {
    Some(match dial {
        Dial::Gravity => say!(dial_gravity_about),
        Dial::LockDelay => say!(dial_lock_delay_about),
        Dial::Kicks => say!(dial_kicks_about),
        Dial::Digging => say!(dial_digging_about),
        Dial::ChargeFrom => say!(dial_charge_from_about),
        Dial::GarbageCap => say!(dial_garbage_cap_about),
        Dial::Opening => say!(dial_opening_about),
        _ => return None,
    })
}

/// With its unit.
pub fn dial_value(dial: Dial, value: u16) -> String {
    let count = u32::from(value);
    match (dial, dial.spec().unit) {
        (Dial::SecondsALevel | Dial::RowsALevel, _) if value == 0 => say!(dial_never).into(),
        (Dial::Opening, _) if value > 0 => say!(game_pieces, count),
        (Dial::Opening | Dial::ChargeFrom, _) | (_, Unit::Switch) if value == 0 => say!(dial_off).into(),
        (_, Unit::Switch) => say!(dial_on).into(),
        (_, Unit::Count) => count.to_string(),
        (_, Unit::Rows) => say!(count_rows, count),
        (_, Unit::Ticks) => {
            say!(dial_seconds, number = hundredths((count * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND))
        }
        (_, Unit::Seconds) => say!(dial_seconds, number = count.to_string()),
        (_, Unit::Percent) => say!(percent, number = count),
        (_, Unit::TenthsOfPercent) => say!(percent, number = hundredths(10 * count)),
        (_, Unit::TenthsOfRowsASecond) => say!(dial_rows_a_second, number = hundredths(10 * count)),
        (_, Unit::HundredthsOfRowsASecond) => say!(dial_rows_a_second, number = hundredths(count)),
        (_, Unit::Choice(keys)) => choice(keys.get(usize::from(value)).unwrap_or(&"")).to_owned(),
    }
}

fn choice(key: &str) -> &str {
    match key {
        "standard" => say!(preset_standard),
        "symmetric" => say!(dial_kicks_symmetric),
        "t" => say!(dial_spins_t),
        "all" => say!(dial_spins_all),
        "none" => say!(dial_none),
        "bag" => say!(dial_randomizer_bag),
        "double_bag" => say!(dial_randomizer_double_bag),
        "classic" => say!(dial_randomizer_classic),
        "random" => say!(dial_randomizer_random),
        _ => key,
    }
}

/// `2`, `0.5`, `0.21`
pub fn hundredths(count: u32) -> String {
    match ((count / 100).to_string(), format!("{:02}", count % 100).trim_end_matches('0')) {
        (whole, "") => whole,
        (whole, fraction) => say!(number_decimal, whole, fraction),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_dial_has_a_title_of_its_own_and_every_choice_a_word() {
        let titles: Vec<_> = Dial::all().map(dial_title).collect();
        for (index, dial) in Dial::all().enumerate() {
            assert!(
                titles[index] != dial.spec().key && !titles[..index].contains(&titles[index]),
                "{dial:?}"
            );
            if let Unit::Choice(keys) = dial.spec().unit {
                keys.iter().for_each(|&key| assert_ne!(choice(key), key));
            }
        }
    }

    #[test]
    fn values_have_real_units() {
        use Dial::*;
        let surge = |dial| dial_value(dial, RuleSet::SURGE.get(dial));
        assert_eq!([Gravity, GravityGrowth, LockDelay].map(surge), ["1.2 rows/s", "0.21 rows/s", "0.5 s"]);
        assert_eq!([AttackGrowth, SecondsALevel, Opening].map(surge), ["0.8%", "Never", "14 pieces"]);
        assert_eq!([1, 60, 63].map(|ticks| dial_value(LockDelay, ticks)), ["0.02 s", "1 s", "1.05 s"]);
    }
}
