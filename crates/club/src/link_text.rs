//! Bytes in the fragment of a link, which a browser never sends to a server.

use crate::ClubLink;
use crate::bytes::{Writer, hash};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

const VERSION: u8 = 1;
/// The version and the length.
const HEAD_BYTES: usize = 3;
const CHECK_BYTES: usize = 4;
/// With whatever words are around the link.
const MAX_TEXT_BYTES: usize = 64 << 10;
/// Programs that find links in text leave out a final `-` or `_`, so a link ends in this letter.
const ENDING: char = 'z';

/// Why a link cannot be made or read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    #[error("That is not a club's link.")]
    Foreign,
    #[error("That link is cut short, so its end is missing; ask for it again.")]
    Cut,
    #[error("That link has been altered or damaged; ask for it again.")]
    Altered,
    #[error("That link is from a newer Cairnfall; update the game to use it.")]
    Newer,
    #[error("That is too long for a club's link.")]
    TooLong,
    #[error("A club needs a name.")]
    NoName,
    #[error("A club's name has at most {} characters.", ClubLink::MAX_NAME)]
    LongName,
    #[error("A club has at most {} relays.", ClubLink::MAX_RELAYS)]
    TooManyRelays,
}

pub fn write(site: &str, field: &str, body: &[u8]) -> String {
    let bytes = Writer(vec![VERSION]).piece(body);
    let check: [u8; CHECK_BYTES] = hash(&[&bytes.0]);
    format!("{site}#{field}={}{ENDING}", URL_SAFE_NO_PAD.encode(bytes.bytes(&check).0))
}

/// What follows `#field=`. Some programs escape the `#` or the `=` of a link that they pass on.
pub fn after<'a>(text: &'a str, field: &str) -> Option<&'a str> {
    let lower = text.to_ascii_lowercase();
    [("#", "="), ("#", "%3d"), ("%23", "%3d"), ("%23", "=")].into_iter().find_map(|(before, behind)| {
        let mark = format!("{before}{field}{behind}");
        Some(&text[lower.find(&mark)? + mark.len()..])
    })
}

/// The link may be wrapped over lines, and quoted as in mail. It states its length, which tells where any words after it start.
pub fn read(text: &str, field: &str) -> Result<Vec<u8>, LinkError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(LinkError::TooLong);
    }
    let is_gap =
        |letter: char| letter.is_whitespace() || matches!(letter, '>' | '\u{ad}' | '\u{200b}' | '\u{feff}');
    let letters = after(text, field).ok_or(LinkError::Foreign)?.chars().filter(|&letter| !is_gap(letter));
    let digits: String =
        letters.take_while(|&letter| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_')).collect();
    let decode = |bytes: usize| {
        let digits = digits.get(..(4 * bytes).div_ceil(3)).ok_or(LinkError::Cut)?;
        URL_SAFE_NO_PAD.decode(digits).map_err(|_| LinkError::Altered)
    };
    let head = decode(HEAD_BYTES)?;
    let length = HEAD_BYTES + usize::from(u16::from_le_bytes([head[1], head[2]]));
    let bytes = decode(length + CHECK_BYTES).map_err(|fault| match head[0] {
        VERSION => fault,
        _ => LinkError::Altered,
    })?;
    match head[0] {
        _ if hash::<CHECK_BYTES>(&[&bytes[..length]]) != bytes[length..] => Err(LinkError::Altered),
        0 => Err(LinkError::Altered),
        VERSION => Ok(bytes[HEAD_BYTES..length].to_vec()),
        _ => Err(LinkError::Newer),
    }
}
