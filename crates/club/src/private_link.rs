//! A person's private link: their key, their name and their clubs.

use crate::ClubLink;
use crate::bytes::{Reader, Writer};
use crate::link_text::{self, LinkError};
use crate::membership::Place;
use cairnfall_identity::{PublicKey, SecretKey, name};
use cairnfall_records::Fragment;

const FIELD: Fragment = Fragment("me");

/// Makes another device the same person. Whoever holds it can act as them, in all their clubs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrivateLink {
    pub(crate) secret: SecretKey,
    pub(crate) name: String,
    pub(crate) places: Vec<Place>,
}

impl PrivateLink {
    /// Whether `text` holds something that is meant as a private link, however little of it is left.
    pub fn is_link(text: &str) -> bool {
        FIELD.is_in(text)
    }

    /// Reads the link in `text`, which may be wrapped over lines or have words around it.
    pub fn from_link(text: &str) -> Result<Self, LinkError> {
        let body = link_text::read(text, FIELD)?;
        let read = |mut reader: Reader| {
            let (secret, name) = (SecretKey::new(reader.array()?), name::tidy(reader.text()?));
            Some(Self { secret, name, places: Place::read_all(reader.0)? })
        };
        read(Reader(&body)).ok_or(LinkError::Altered)
    }

    /// With an empty `site`, it starts at `#` and opens by pasting.
    pub fn link(&self, site: &str) -> String {
        let body = Writer::default().bytes(self.secret.seed()).piece(self.name.as_bytes());
        link_text::write(site, FIELD, &body.bytes(&Place::write_all(&self.places)).0)
    }

    /// Empty if they had none.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn key(&self) -> PublicKey {
        self.secret.public()
    }

    /// Those that they were in when it was made. Each leads on to the ones that they have joined since.
    pub fn clubs(&self) -> impl Iterator<Item = &ClubLink> {
        self.places.iter().map(|place| &place.link)
    }
}
