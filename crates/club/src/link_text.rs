//! The wrapping of both links: a version, a length and a check.

use crate::ClubLink;
use crate::bytes::{Writer, hash};
use cairnfall_records::Fragment;

const VERSION: u8 = 1;
/// The version and the length.
const HEAD_BYTES: usize = 3;
const CHECK_BYTES: usize = 4;
/// With whatever words are around the link.
const MAX_TEXT_BYTES: usize = 64 << 10;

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

pub fn write(site: &str, field: Fragment, body: &[u8]) -> String {
    let bytes = Writer(vec![VERSION]).piece(body);
    let check: [u8; CHECK_BYTES] = hash(&[&bytes.0]);
    field.write(site, &bytes.bytes(&check).0)
}

pub fn read(text: &str, field: Fragment) -> Result<Vec<u8>, LinkError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(LinkError::TooLong);
    }
    let digits = field.digits(text).ok_or(LinkError::Foreign)?;
    let decode = |count| digits.bytes(count, LinkError::Cut, LinkError::Altered);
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
