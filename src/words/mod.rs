//! Numbers and results as players read them. Whole-number arithmetic keeps float formatting out of the web build.

pub mod challenge;
mod club;
mod coach;
mod dates;
mod gauges;
mod lessons;
mod modes;
mod online;
mod party;
mod records;
mod rulebook;
pub mod rules;

pub use coach::{cost, objective};
pub use dates::{date, sortable_date, when};
pub use gauges::{Counts, HandCounts, UNKNOWN};
pub use lessons::{chapter_title, lesson_tip, lesson_title};
pub use modes::*;
pub use online::*;
pub use party::{aim, lean, odds, place, team};
pub use records::*;

use crate::language::{isolated, spoken};
use cairnfall_records::Mark;
use cairnfall_rules::TICKS_PER_SECOND;

const SECOND: u64 = TICKS_PER_SECOND as u64;

/// `1:05`
pub fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `1:05.35`
pub fn stopwatch(ticks: u32) -> String {
    decimal(&clock(ticks), (ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND).into())
}

/// `−0.85` for a time that beats the other, and `+1.20` for one that does not.
pub fn split(ticks: u32, against: u32) -> String {
    let sign = if ticks < against { '−' } else { '+' };
    format!("{sign}{}", seconds(ticks.abs_diff(against)))
}

/// `1.20`
pub fn seconds(ticks: u32) -> String {
    hundredths(ticks.into(), SECOND)
}

/// `2.35`
pub fn per_second(count: u32, ticks: u32) -> String {
    hundredths(u64::from(count) * SECOND, u64::from(ticks).max(SECOND))
}

/// `47`
pub fn per_minute(count: u32, ticks: u32) -> String {
    (u64::from(count) * 60 * SECOND / u64::from(ticks).max(SECOND)).to_string()
}

/// `1,234,567`
pub fn grouped(number: u64) -> String {
    spoken().number(number)
}

/// `Ann, Ben and Cy`
pub fn list(items: &[impl AsRef<str>]) -> String {
    match items {
        [] => String::new(),
        [only] => isolated(only.as_ref()).into(),
        [first, between @ .., last] => {
            let more = |list: String, next: &str| say!(list_more, list, next);
            let list = between.iter().map(AsRef::as_ref).fold(first.as_ref().to_owned(), more);
            say!(list_last, list, last = last.as_ref())
        }
    }
}

pub fn capitals(text: &str) -> String {
    spoken().capitals(text)
}

/// `2 – 1`
pub fn score([left, right]: [u32; 2]) -> String {
    format!("{left} – {right}")
}

pub fn mark(mark: Mark) -> String {
    match mark {
        Mark::Time(ticks) => stopwatch(ticks),
        Mark::Points(points) => grouped(points),
    }
}

fn hundredths(numerator: u64, denominator: u64) -> String {
    let hundredths = numerator * 100 / denominator;
    decimal(&(hundredths / 100).to_string(), hundredths % 100)
}

fn decimal(whole: &str, hundredths: u64) -> String {
    say!(number_decimal, whole, fraction = format!("{hundredths:02}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_rates_and_scores_read_as_expected() {
        assert_eq!([clock(3959), stopwatch(3921), stopwatch(0)], ["1:05", "1:05.35", "0:00.00"]);
        assert_eq!([split(9, 60), split(132, 60)], ["−0.85", "+1.20"]);
        assert_eq!([per_second(47, 1200), per_second(0, 0), per_minute(47, 1800)], ["2.35", "0.00", "94"]);
        assert_eq!([grouped(999), grouped(1_004_050)], ["999", "1,004,050"]);
        assert_eq!([0_u32, 1, 1000].map(|count| say!(count_rows, count)), ["0 rows", "1 row", "1,000 rows"]);
    }
}
