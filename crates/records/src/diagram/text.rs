//! A fumen as text: finding it in whatever was pasted, and the base-64 numbers that it is made of.

use super::{FumenError, MAX_FUMEN_LENGTH};

pub const PREFIX: &str = "v115@";
const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BASE: usize = DIGITS.len();
/// What follows a fumen in a link or a sentence.
const ENDINGS: &str = "&#)]>\"'`.,;!";

/// The digits of a fumen that have not been read yet.
pub struct Numbers(std::vec::IntoIter<u8>);

impl Numbers {
    /// Also gives the fumen's version. It may be wrapped with `?` or line breaks, and escaped as in a link.
    pub fn find(pasted: &str) -> Result<(u16, Self), FumenError> {
        if pasted.len() > MAX_FUMEN_LENGTH {
            return Err(FumenError::TooLong);
        }
        let text = percent_encoding::percent_decode_str(pasted).decode_utf8_lossy();
        let (version, rest) = split_at_version(&text).ok_or(FumenError::Missing)?;
        let characters = rest.chars().take_while(|&character| !ENDINGS.contains(character));
        let digit = |character| {
            let value = DIGITS.iter().position(|&digit| char::from(digit) == character);
            value.map(|value| value as u8).ok_or(FumenError::Character(character))
        };
        let digits =
            characters.filter(|&character| character != '?' && !character.is_whitespace()).map(digit);
        Ok((version, Self(digits.collect::<Result<Vec<_>, _>>()?.into_iter())))
    }

    pub fn is_empty(&self) -> bool {
        self.0.as_slice().is_empty()
    }

    /// A number of `length` digits, the lowest first.
    pub fn take(&mut self, length: u32) -> Result<usize, FumenError> {
        (0..length)
            .map(|place| Ok(usize::from(self.0.next().ok_or(FumenError::Cut)?) * BASE.pow(place)))
            .sum()
    }
}

pub fn push_number(text: &mut String, number: usize, length: u32) {
    text.extend((0..length).map(|place| char::from(DIGITS[number / BASE.pow(place) % BASE])));
}

/// The mark is like `v115@`; the editor's other views write `m` or `d` for the `v`, in either case.
fn split_at_version(text: &str) -> Option<(u16, &str)> {
    let is_mark = |mark: &[u8]| {
        b"vmdVMD".contains(&mark[0]) && mark[1..4].iter().all(u8::is_ascii_digit) && mark[4] == b'@'
    };
    let (mark, rest) =
        text[text.as_bytes().windows(PREFIX.len()).position(is_mark)?..].split_at(PREFIX.len());
    Some((mark[1..4].parse().ok()?, rest))
}
