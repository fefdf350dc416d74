//! A replay as a link.

use crate::format::REPLAY;
use crate::format::envelope::HEAD_BYTES;
use crate::simplify::Simplification;
use crate::{Cause, Fragment, OpenError, Replay};

/// A race against the clock is simplified until its link is shorter than this.
const SHORT_LINK_LENGTH: usize = 1_500;
/// Chat programs cut longer links, so such a game is shared as a file.
const MAX_LINK_LENGTH: usize = 8_000;

const LINK: Fragment = Fragment("replay");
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
            let text = LINK.write(site, &replay.to_bytes());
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
        LINK.is_in(text)
    }

    /// Reads the link in `text`, which may be wrapped over lines or have words around it. Its summary is not
    /// to be believed until [`Self::verify`] has passed.
    pub fn from_link(text: &str) -> Result<Self, OpenError> {
        let error = |cause| OpenError::new(SUBJECT, cause);
        if text.len() > REPLAY.max_bytes {
            return Err(error(Cause::Oversized { max_bytes: REPLAY.max_bytes }));
        }
        let digits = LINK.digits(text).ok_or(error(Cause::Foreign))?;
        let decode = |count| digits.bytes(count, error(Cause::Cut), error(Cause::Altered));
        let bytes = decode(REPLAY.stated_length(&decode(HEAD_BYTES)?).ok_or(error(Cause::Altered))?)?;
        Self::from_bytes(&bytes).map_err(|failure| match failure.cause {
            Cause::Foreign => error(Cause::Altered),
            cause => error(cause),
        })
    }
}
