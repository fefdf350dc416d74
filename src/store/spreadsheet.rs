//! Everyone's progress as CSV, the same in every language. `docs/progress.md` lists the columns.

use crate::words;
use cairnfall_records::{Discipline, Library, Played, Skill};
use cairnfall_rules::TICKS_PER_SECOND;
use std::fmt::Write;

/// The byte order mark tells Excel that it is UTF-8.
const HEADER: &str = "\u{feff}player,played_at,mode,rule_set,ended,ranked,continued,seconds,score,rows,pieces,\
    attack,pieces_per_second,attack_per_minute,finesse_judged,finesse_faults,place,sides\r\n";
/// What spreadsheets of various languages read as true and false.
const TRUTHS: &str = "true false wahr falsch vrai faux verdadero falso vero verdadeiro waar onwaar prawda fałsz \
    истина ложь doğru yanlış yanliş";
const DAY: u64 = 24 * 60 * 60;

pub fn progress_csv(library: &mut Library) -> Vec<u8> {
    let mut csv = HEADER.to_owned();
    for person in library.people() {
        let name = text_cell(person.player().name());
        let history = library.history(person.key());
        for games in history.games().chunk_by(|one, next| one.played_at / DAY == next.played_at / DAY) {
            let date = words::sortable_date(games[0].played_at);
            games.iter().for_each(|game| _ = write_row(&mut csv, &name, &date, game));
        }
    }
    csv.into_bytes()
}

fn write_row(csv: &mut String, name: &str, date: &str, game: &Played) -> std::fmt::Result {
    let time = game.played_at % DAY;
    write!(csv, "{name},{date} {:02}:{:02}:{:02},", time / 3600, time / 60 % 60, time % 60)?;
    csv.push_str(game.discipline.key());
    let has_blocks = !matches!(game.discipline, Discipline::Ornaments(_));
    let of_blocks = |count: u32| has_blocks.then_some(u64::from(count));
    let of_round = |count: u8| game.discipline.is_match().then_some(u64::from(count));
    // Each with whether it is in hundredths.
    let cells = [
        (Some(game.rule_set.into()), false),
        (Some(game.has_ended.into()), false),
        (Some(game.is_ranked.into()), false),
        (Some(game.was_continued.into()), false),
        (of_blocks(game.ticks).map(|ticks| ticks * 100 / u64::from(TICKS_PER_SECOND)), true),
        (Some(game.score), false),
        (of_blocks(game.rows), false),
        (Some(game.pieces.into()), false),
        (of_blocks(game.attack), false),
        (Skill::Pace.of(game), true),
        (Skill::Attack.of(game), true),
        (of_blocks(game.judged), false),
        (of_blocks(game.faults), false),
        (of_round(game.place), false),
        (of_round(game.sides), false),
    ];
    for cell in cells {
        match cell {
            (Some(number), true) => write!(csv, ",{}.{:02}", number / 100, number % 100)?,
            (Some(number), false) => write!(csv, ",{number}")?,
            (None, _) => csv.push(','),
        }
    }
    csv.write_str("\r\n")
}

/// Quotes alone do not stop a spreadsheet from running a formula, or from making a number or a date of a name. An
/// apostrophe does.
fn text_cell(text: &str) -> String {
    let lower = text.to_lowercase();
    let is_safe = text.starts_with(char::is_alphabetic)
        && !text.contains(char::is_numeric)
        && !TRUTHS.split(' ').any(|truth| truth == lower);
    format!("\"{}{}\"", if is_safe { "" } else { "'" }, text.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::text_cell;

    #[test]
    fn a_name_stays_text() {
        for plain in ["Ada", "O'Neil, Jo; too", "さくら", "مُحَمَّد", "two\r\nlines"] {
            assert_eq!(text_cell(plain), format!("\"{plain}\""));
        }
        let formulas = ["=1+1", "+A", "-A", "@SUM(A)", "\tA", "\r=A", " =A", "＝A", "#N/A", "'tis"];
        for risky in formulas.into_iter().chain(["007", "1e5", "Mar 3", "٤٢", "TRUE", "Wahr"]) {
            assert_eq!(text_cell(risky), format!("\"'{risky}\""));
        }
        assert_eq!(text_cell("A \"B\",=C"), "\"A \"\"B\"\",=C\"");
    }
}
