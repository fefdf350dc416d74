//! How a result stands against its player's past.

use crate::draw::{Color, theme};
use crate::words;
use cairnfall_records::{Mark, Standing};
use cairnfall_rules::Measure;

/// A share of fewer games than this says little.
const GAMES_FOR_A_SHARE: u32 = 5;

/// What is known of the player's other games.
#[derive(Clone, Copy, Default)]
pub struct Record {
    pub best: Option<Mark>,
    pub usual: Option<Mark>,
    /// The percentage of them that this one beats.
    pub beaten: Option<u8>,
}

impl Record {
    /// A Daily Sprint is held against that day's best, and the day's first against those of all days.
    pub fn of(Standing { previous_best, past, .. }: &Standing) -> Self {
        let beaten = past.beaten_percent.filter(|_| past.games >= GAMES_FOR_A_SHARE);
        Self { best: previous_best.or(past.best), usual: past.recent_median, beaten }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    NoRows,
    First,
    /// These two hold the gap to the best so far.
    Best(Mark),
    Short(Mark),
    Level,
    BetterThan(u8),
}

impl Comparison {
    pub fn of(mark: Mark, record: Record) -> Self {
        let Some(best) = record.best else { return Self::First };
        let gap = match (mark, best) {
            (Mark::Time(own), Mark::Time(best)) => Mark::Time(own.abs_diff(best)),
            _ => Mark::Points(mark.amount().abs_diff(best.amount())),
        };
        match record.beaten {
            _ if mark < best => Self::Best(gap),
            _ if mark == best => Self::Level,
            Some(percent @ 50..) => Self::BetterThan(percent),
            _ => Self::Short(gap),
        }
    }

    pub fn words(self, measure: Measure) -> String {
        let seconds = |gap: Mark| words::seconds(gap.amount() as u32);
        match self {
            Self::NoRows => say!(door_no_rows).to_owned(),
            Self::First => say!(door_first).to_owned(),
            Self::Best(gap) if measure == Measure::Endurance => {
                say!(door_best_by_lasting, seconds = seconds(gap))
            }
            Self::Short(gap) if measure == Measure::Endurance => {
                say!(door_short_by_lasting, seconds = seconds(gap))
            }
            Self::Best(gap) if measure == Measure::Rubble => say!(door_best_by_rubble, count = gap.amount()),
            Self::Short(gap) if measure == Measure::Rubble => {
                say!(door_short_by_rubble, count = gap.amount())
            }
            Self::Best(Mark::Time(ticks)) => say!(door_best_by_time, seconds = words::seconds(ticks)),
            Self::Best(Mark::Points(count)) => say!(door_best_by_points, count),
            Self::Short(Mark::Time(ticks)) => say!(door_short_by_time, seconds = words::seconds(ticks)),
            Self::Short(Mark::Points(count)) => say!(door_short_by_points, count),
            Self::Level => say!(door_level_with_best).to_owned(),
            Self::BetterThan(percent) => say!(door_better_than, percent),
        }
    }

    pub fn color(self) -> Color {
        if matches!(self, Self::Best(_) | Self::BetterThan(_)) { theme::GOOD } else { theme::INK }
    }
}

/// How `mark` measures up to `top`, from 0 to 1. Of times, it compares the speeds.
pub fn share(mark: Mark, top: Mark) -> f32 {
    let (own, top) = (mark.amount(), top.amount());
    own.min(top) as f32 / own.max(top).max(1) as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use Mark::{Points, Time};

    #[test]
    fn a_result_is_told_by_the_kindest_thing_that_is_true() {
        let told = |mark, best, beaten| {
            Comparison::of(mark, Record { best, usual: None, beaten }).words(Measure::Points)
        };
        assert_eq!(told(Time(3000), None, None), "Your first result. Now there is one to beat.");
        assert_eq!(told(Time(3000), Some(Time(3075)), Some(100)), "1.25 s faster than ever");
        assert_eq!(told(Time(3075), Some(Time(3000)), Some(49)), "1.25 s behind your best");
        assert_eq!(told(Time(3075), Some(Time(3000)), Some(50)), "Better than 50% of your games");
        assert_eq!(told(Points(2500), Some(Points(1000)), None), "1,500 points more than ever");
        assert_eq!(told(Points(999), Some(Points(1000)), None), "1 point short of your best");
        assert_eq!(told(Points(1000), Some(Points(1000)), Some(90)), "Level with your best");
    }

    #[test]
    fn lasting_is_told_in_seconds_and_digging_in_rows() {
        let record = Record { best: Some(Points(600)), ..Record::default() };
        let told = |amount, measure| Comparison::of(Points(amount), record).words(measure);
        assert_eq!(told(675, Measure::Endurance), "1.25 s longer than ever");
        assert_eq!(told(525, Measure::Endurance), "1.25 s short of your best");
        assert_eq!(told(601, Measure::Rubble), "1 row deeper than ever");
        assert_eq!(told(590, Measure::Rubble), "10 rows short of your best");
    }

    #[test]
    fn half_the_points_or_twice_the_time_is_half_as_good() {
        assert_eq!([share(Points(50), Points(100)), share(Time(200), Time(100))], [0.5; 2]);
        assert_eq!(share(Points(0), Points(0)), 0.0);
    }
}
