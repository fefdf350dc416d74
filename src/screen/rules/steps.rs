//! The values that a dial's arrows stop at: close together where a little matters, and far apart above that.

use cairnfall_rules::{Dial, Preset, Unit};

/// Up to each value, the distance between stops.
fn strides(unit: Unit) -> &'static [(u16, u16)] {
    match unit {
        Unit::Count | Unit::Rows | Unit::TenthsOfPercent => &[(20, 1), (50, 5), (u16::MAX, 10)],
        Unit::Ticks => &[(6, 1), (30, 3), (60, 6), (120, 15), (u16::MAX, 30)],
        Unit::Seconds => &[(30, 5), (60, 10), (300, 30), (u16::MAX, 60)],
        Unit::Percent => &[(u16::MAX, 5)],
        // 600 is a row in every tick.
        Unit::TenthsOfRowsASecond => {
            &[(10, 1), (30, 5), (60, 10), (100, 20), (300, 100), (1_200, 300), (u16::MAX, 3_000)]
        }
        Unit::HundredthsOfRowsASecond => &[(5, 1), (30, 5), (50, 10), (200, 50), (u16::MAX, 200)],
        Unit::Switch | Unit::Choice(_) => &[(u16::MAX, 1)],
    }
}

/// The next stop above or below `value`. Every preset's value is one, so there is always a way back to it.
pub fn step(dial: Dial, value: u16, is_up: bool) -> u16 {
    let spec = dial.spec();
    let (least, most) = (*spec.range.start(), *spec.range.end());
    let is_stop = |&stop: &u16| {
        let stride = strides(spec.unit).iter().find(|&&(until, _)| stop <= until);
        stride.is_some_and(|&(_, stride)| stop.is_multiple_of(stride))
            || Preset::ALL.iter().any(|preset| preset.rules().get(dial) == stop)
    };
    if is_up {
        (value + 1..most).find(is_stop).unwrap_or(most)
    } else {
        (least..value).rfind(is_stop).unwrap_or(least)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::rules::dial_value;

    #[test]
    fn each_dial_crosses_its_range_in_a_few_steps_that_read_differently_and_pass_every_preset() {
        for dial in Dial::all() {
            let walk = |from: u16, is_up| -> Vec<u16> {
                let next = |&value: &u16| Some(step(dial, value, is_up)).filter(|&next| next != value);
                std::iter::successors(Some(from), next).collect()
            };
            let (least, most) = dial.spec().range.into_inner();
            let (up, mut down) = (walk(least, true), walk(most, false));
            down.reverse();
            assert!(up == down && up.len() <= 32, "{dial:?}: {up:?}, {down:?}");
            assert!(Preset::ALL.iter().all(|preset| up.contains(&preset.rules().get(dial))), "{dial:?}");
            assert!(up.windows(2).all(|pair| dial_value(dial, pair[0]) != dial_value(dial, pair[1])));
        }
    }

    #[test]
    fn a_value_from_a_file_goes_to_the_stops_on_either_side() {
        assert_eq!([false, true].map(|is_up| step(Dial::Gravity, 77, is_up)), [60, 80]);
    }
}
