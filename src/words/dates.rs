//! Dates and ages.

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;
/// The end of the year 9999. A file can state any date.
const LAST_DAY: u32 = 2_932_896;

/// Recent times are told as ages, which need no time zone.
pub fn when(now: u64, then: u64) -> String {
    match now.checked_sub(then) {
        Some(..MINUTE) => say!(just_now).to_owned(),
        Some(seconds @ ..HOUR) => say!(minutes_ago, count = seconds / MINUTE),
        Some(seconds @ ..DAY) => say!(hours_ago, count = seconds / HOUR),
        Some(seconds) if seconds < 7 * DAY => say!(days_ago, count = seconds / DAY),
        _ => date(day_of(then)),
    }
}

/// `2026-12-25`, for a file's name.
pub fn sortable_date(unix_seconds: u64) -> String {
    let (year, month, day) = calendar(day_of(unix_seconds));
    format!("{year}-{:02}-{day:02}", month + 1)
}

fn day_of(unix_seconds: u64) -> u32 {
    (unix_seconds / DAY).try_into().unwrap_or(LAST_DAY)
}

pub fn date(days_since_1970: u32) -> String {
    let (year, month, day) = calendar(days_since_1970);
    say!(date, day, month = month + 1, year = year.to_string())
}

/// The year, the month from 0 and the day from 1.
fn calendar(days_since_1970: u32) -> (u32, usize, u32) {
    let (mut year, mut month, mut days) = (1970u32, 0, days_since_1970.min(LAST_DAY));
    loop {
        let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let length = [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month];
        if days < length {
            return (year, month, days + 1);
        }
        (days, year, month) = (days - length, year + u32::from(month == 11), (month + 1) % 12);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_follow_the_calendar_and_any_number_is_one() {
        let days = [0, 11_016, 20_812, 47_541, u32::MAX];
        assert_eq!(days.map(date), ["1 Jan 1970", "29 Feb 2000", "25 Dec 2026", "1 Mar 2100", "31 Dec 9999"]);
        assert_eq!(sortable_date(20_812 * DAY + 5), "2026-12-25");
    }

    #[test]
    fn the_last_week_is_told_in_ages() {
        let now = 20_812 * DAY;
        let times = [now - 59, now - 60, now - 5 * HOUR, now - 6 * DAY, now - 7 * DAY, now + DAY];
        let told = ["just now", "1 minute ago", "5 hours ago", "6 days ago", "18 Dec 2026", "26 Dec 2026"];
        assert_eq!(times.map(|then| when(now, then)), told);
    }
}
