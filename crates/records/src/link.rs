//! A replay in the fragment of a link, which a browser never sends to a server.

use crate::format::REPLAY;
use crate::simplify::Simplification;
use crate::{Cause, OpenError, Replay};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

/// A race against the clock is simplified until its link is shorter than this.
const SHORT_LINK_LENGTH: usize = 1_500;
/// Chat programs cut longer links, so such a game is shared as a file.
const MAX_LINK_LENGTH: usize = 8_000;

const MARK: &str = "replay=";
/// Programs that find links in text leave out a final `-` or `_`, so a link ends in this letter.
pub(crate) const ENDING: char = 'z';
const SUBJECT: &str = "replay link";

/// A link that holds a whole game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    pub text: String,
    /// The same pieces lock in the same places at the same ticks, but the moves between are simplified.
    pub is_simplified: bool,
}

impl Replay {
    /// A link to this game at `site`. None if it is too long to be one.
    pub fn link(&self, site: &str) -> Option<Link> {
        let link_to = |replay: &Self, is_simplified| {
            let text = format!("{site}#{MARK}{}{ENDING}", URL_SAFE_NO_PAD.encode(replay.to_bytes()));
            Link { text, is_simplified }
        };
        let mut link = link_to(self, false);
        for simplification in Simplification::MILDEST_FIRST {
            if link.text.len() >= SHORT_LINK_LENGTH
                && let Some(simpler) = self.simplified(simplification)
            {
                link = link_to(&simpler, true);
            }
        }
        (link.text.len() <= MAX_LINK_LENGTH).then_some(link)
    }

    /// Whether `text` holds something that is meant as a replay link.
    pub fn is_link(text: &str) -> bool {
        after_mark(text).is_some()
    }

    /// Reads the link in `text`, which may be wrapped over lines or have words around it. Its summary is not
    /// to be believed until [`Self::verify`] has passed.
    pub fn from_link(text: &str) -> Result<Self, OpenError> {
        let error = |cause| OpenError::new(SUBJECT, cause);
        if text.len() > REPLAY.max_bytes {
            return Err(error(Cause::Oversized { max_bytes: REPLAY.max_bytes }));
        }
        let digits = digits_of(after_mark(text).ok_or(error(Cause::Foreign))?);
        let bytes = decode_one_envelope(&digits).map_err(error)?;
        Self::from_bytes(&bytes).map_err(|failure| match failure.cause {
            Cause::Foreign => error(Cause::Altered),
            cause => error(cause),
        })
    }
}

/// Some programs escape the `#` or the `=` of a link that they pass on.
fn after_mark(text: &str) -> Option<&str> {
    ["#replay=", "#replay%3D", "%23replay%3D"].into_iter().find_map(|mark| Some(text.split_once(mark)?.1))
}

/// The base 64 that `text` starts with, over any line breaks.
pub(crate) fn digits_of(text: &str) -> Vec<u8> {
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    text.bytes().filter(|digit| !digit.is_ascii_whitespace()).take_while(is_digit).collect()
}

/// The first so many bytes that `digits` stand for.
pub(crate) fn decode_start(digits: &[u8], bytes: usize) -> Result<Vec<u8>, Cause> {
    let length = base64::encoded_len(bytes, false).ok_or(Cause::Altered)?;
    URL_SAFE_NO_PAD.decode(digits.get(..length).ok_or(Cause::Cut)?).map_err(|_| Cause::Altered)
}

/// The envelope states its own length, which tells where the link stops and any words after it start.
fn decode_one_envelope(digits: &[u8]) -> Result<Vec<u8>, Cause> {
    let decode = |bytes| decode_start(digits, bytes);
    decode(REPLAY.stated_length(&decode(crate::format::envelope::HEAD_BYTES)?).ok_or(Cause::Altered)?)
}
