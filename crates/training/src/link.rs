//! A challenge in the fragment of a link, which a browser never sends to a server.

use crate::{Attempt, Challenge, Flaw};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

/// Some programs escape the `#` or the `=` of a link that they pass on.
const MARKS: [&str; 3] = ["#challenge=", "#challenge%3D", "%23challenge%3D"];
/// Programs that find links in text leave out a final `-` or `_`, so a link ends in this letter.
const ENDING: char = 'z';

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
        format!("{site}{}{}{ENDING}", MARKS[0], URL_SAFE_NO_PAD.encode(self.clone().proven().to_bytes()))
    }

    /// Whether `text` holds something that is meant as a challenge link.
    pub fn is_link(text: &str) -> bool {
        after_mark(text).is_some()
    }

    /// Reads the link in `text`, which may be wrapped over lines or have words around it. What it gives has no
    /// [`Flaw`], and has a solution only if that plays.
    pub fn from_link(text: &str) -> Result<Self, LinkError> {
        if text.len() > Self::MAX_LINK_TEXT {
            return Err(LinkError::TooLong);
        }
        let digits =
            after_mark(text).ok_or(LinkError::Damaged)?.bytes().filter(|digit| !digit.is_ascii_whitespace());
        let digits: Vec<u8> =
            digits.take_while(|digit| digit.is_ascii_alphanumeric() || b"-_".contains(digit)).collect();
        let decode = |bytes: usize| {
            let digits = digits.get(..(4 * bytes).div_ceil(3)).ok_or(LinkError::Cut)?;
            URL_SAFE_NO_PAD.decode(digits).map_err(|_| LinkError::Damaged)
        };
        // The stated length tells where the link stops, and any words after it start.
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

fn after_mark(text: &str) -> Option<&str> {
    MARKS.into_iter().find_map(|mark| Some(text.split_once(mark)?.1))
}
