//! Finds the fumen in whatever was pasted, and checks what the `fumen` crate does not.

use super::{FumenError, MAX_FUMEN_LENGTH, MAX_PAGES};

pub const PREFIX: &str = "v115@";
const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// What follows a fumen in a link or a sentence.
const ENDINGS: &str = "&#)]>\"'`.,;!";

const FIELD_CELLS: usize = 240;
/// A field is runs of differences from the page before, and this difference is none.
const UNCHANGED: usize = 8;
/// Seven kinds or none, four facings, and a cell.
const PLACEMENTS: usize = 8 * 4 * FIELD_CELLS;
const COMMENT_FLAG: usize = 0b1000;
const COMMENT_GROUP_CHARACTERS: usize = 4;
const COMMENT_GROUP_DIGITS: usize = 5;

/// The digits after the version mark, without the `?` and line breaks that fumens are wrapped with.
pub fn digits(pasted: &str) -> Result<String, FumenError> {
    if pasted.len() > MAX_FUMEN_LENGTH {
        return Err(FumenError::TooLong);
    }
    let text = percent_encoding::percent_decode_str(pasted).decode_utf8_lossy();
    let mut digits = String::new();
    for character in after_version(&text)?.chars().take_while(|&character| !ENDINGS.contains(character)) {
        if character.is_ascii() && DIGITS.contains(&(character as u8)) {
            digits.push(character);
        } else if character != '?' && !character.is_whitespace() {
            return Err(FumenError::Character(character));
        }
    }
    Ok(digits)
}

/// The mark is `v115@`; the editor's other views write `m` or `d` for the `v`, in either case.
fn after_version(text: &str) -> Result<&str, FumenError> {
    let is_mark = |mark: &[u8]| {
        b"vmdVMD".contains(&mark[0]) && mark[1..4].iter().all(u8::is_ascii_digit) && mark[4] == b'@'
    };
    let start = text.as_bytes().windows(PREFIX.len()).position(is_mark).ok_or(FumenError::Missing)?;
    let (mark, rest) = text[start..].split_at(PREFIX.len());
    if mark[1..] == PREFIX[1..] { Ok(rest) } else { Err(FumenError::Version(mark[1..4].to_owned())) }
}

/// Each page's piece, as a fumen of one empty page with that piece on it.
///
/// The crate panics when it locks a piece that sticks out of the field, so the pieces are looked at
/// first. Walking the pages also counts them before any is built, and tells a cut fumen from a
/// damaged one.
pub fn pieces_alone(digits: &str) -> Result<Vec<String>, FumenError> {
    let mut reader = Reader(digits.as_bytes());
    let (mut pieces, mut unchanged_pages) = (Vec::new(), 0);
    while pieces.is_empty() || !reader.0.is_empty() {
        if pieces.len() == MAX_PAGES {
            return Err(FumenError::TooManyPages);
        }
        unchanged_pages = if unchanged_pages == 0 { reader.skip_field()? } else { unchanged_pages - 1 };
        let page = reader.number(3)?;
        if (page / PLACEMENTS) & COMMENT_FLAG != 0 {
            let groups = reader.number(2)?.div_ceil(COMMENT_GROUP_CHARACTERS);
            reader.take(groups * COMMENT_GROUP_DIGITS)?;
        }
        let mut alone = format!("{PREFIX}vhA");
        alone.extend(
            (0..3)
                .map(|place| char::from(DIGITS[page % PLACEMENTS / DIGITS.len().pow(place) % DIGITS.len()])),
        );
        pieces.push(alone);
    }
    Ok(pieces)
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take(&mut self, count: usize) -> Result<&[u8], FumenError> {
        self.0.split_off(..count).ok_or(FumenError::Cut)
    }

    /// Numbers are written low digit first.
    fn number(&mut self, length: usize) -> Result<usize, FumenError> {
        let value = |digit| DIGITS.iter().position(|known| known == digit).unwrap_or(0);
        Ok(self.take(length)?.iter().rev().fold(0, |number, digit| number * DIGITS.len() + value(digit)))
    }

    /// Returns how many of the pages that follow have no field of their own.
    fn skip_field(&mut self) -> Result<usize, FumenError> {
        let (mut cells, mut is_unchanged) = (0, true);
        while cells < FIELD_CELLS {
            let run = self.number(2)?;
            is_unchanged &= run / FIELD_CELLS == UNCHANGED;
            cells += run % FIELD_CELLS + 1;
        }
        match (cells, is_unchanged) {
            (FIELD_CELLS, true) => self.number(1),
            (FIELD_CELLS, false) => Ok(0),
            _ => Err(FumenError::Damaged),
        }
    }
}
