//! A challenge as a link.

use crate::{Attempt, Challenge, Flaw};
use cairnfall_records::Fragment;

const LINK: Fragment = Fragment("challenge");

/// Why a link, or stored bytes, gave no challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    #[error("This challenge link is cut short, so its end is missing.")]
    Cut,
    #[error("This challenge link has been altered or damaged.")]
    Damaged,
    #[error("This challenge is from a newer Cairnfall (format {version}); update to open it.")]
    Newer { version: u8 },
    #[error("That is too long to be a challenge link.")]
    TooLong,
    #[error("This challenge cannot be played. {0}")]
    Flaw(Flaw),
}

impl Challenge {
    /// In bytes, for all of the text that is pasted.
    pub const MAX_LINK_TEXT: usize = 64 << 10;

    /// A link to it at `site`. Its solution goes too, if that plays.
    pub fn link(&self, site: &str) -> String {
        LINK.write(site, &self.clone().proven().to_bytes())
    }

    /// Whether `text` holds something that is meant as a challenge link.
    pub fn is_link(text: &str) -> bool {
        LINK.is_in(text)
    }

    /// Reads the link in `text`, which may be wrapped over lines or have words around it. What it gives has no
    /// [`Flaw`], and has a solution only if that plays.
    pub fn from_link(text: &str) -> Result<Self, LinkError> {
        if text.len() > Self::MAX_LINK_TEXT {
            return Err(LinkError::TooLong);
        }
        let digits = LINK.digits(text).ok_or(LinkError::Damaged)?;
        let decode = |count| digits.bytes(count, LinkError::Cut, LinkError::Damaged);
        let challenge =
            Self::from_bytes(&decode(crate::bytes::stated_length(&decode(crate::bytes::HEAD)?)?)?)?;
        challenge.flaw().map_or_else(|| Ok(challenge.proven()), |flaw| Err(LinkError::Flaw(flaw)))
    }

    fn proven(mut self) -> Self {
        if !Attempt::solved(&self).is_success() {
            self.solution.clear();
        }
        self
    }
}
