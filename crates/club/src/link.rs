//! A club's link, and the keys that come from it.

use crate::bytes::{Reader, Writer, hash};
use crate::link_text::{self, LinkError};
use cairnfall_identity::name;
use cairnfall_invite::nostr::{Cipher, derive};
use cairnfall_invite::{Address, RoomCode};
use cairnfall_records::Fragment;
use std::fmt;

const FIELD: Fragment = Fragment("club");
const SECRET_BYTES: usize = 16;
/// So that it fits a QR code, and a person's clubs fit a parcel.
const MAX_BYTES: usize = 1_000;

/// Names a club on a device, and tells nothing of its link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClubId(pub(crate) [u8; 16]);

impl fmt::Display for ClubId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&hex::encode(self.0))
    }
}

/// A club's secret, name and relays. Whoever holds it can read and write.
///
/// Every key comes from all three, so nobody can pass a club on under another name or with other relays.
#[derive(Clone, PartialEq, Eq)]
pub struct ClubLink {
    bytes: Vec<u8>,
    /// Where in `bytes` the relays begin.
    relays_at: usize,
    name: String,
    relays: Vec<Address>,
    id: ClubId,
    sealing_key: [u8; 32],
    hashing_key: [u8; 32],
}

impl ClubLink {
    /// In characters.
    pub const MAX_NAME: usize = 40;
    pub const MAX_RELAYS: usize = 8;

    /// Makes a new club. `entropy` must be secret and random. With no relays, its members merge only in rooms.
    pub fn new(name: &str, relays: Vec<Address>, entropy: [u8; 32]) -> Result<Self, LinkError> {
        let name = name::clean(name, Self::MAX_NAME + 1);
        let mut distinct = Vec::new();
        for relay in relays {
            if !distinct.contains(&relay) {
                distinct.push(relay);
            }
        }
        match () {
            () if name.is_empty() => return Err(LinkError::NoName),
            () if name::length(&name) > Self::MAX_NAME => return Err(LinkError::LongName),
            () if distinct.len() > Self::MAX_RELAYS => return Err(LinkError::TooManyRelays),
            () => {}
        }
        let secret: [u8; SECRET_BYTES] = derive(&entropy, "club secret");
        let start = Writer::default().bytes(&secret).piece(name.as_bytes()).bytes(&[distinct.len() as u8]);
        let bytes = distinct.iter().fold(start, |bytes, relay| bytes.piece(shortest(relay).as_bytes()));
        Self::from_bytes(&bytes.0).ok_or(LinkError::TooLong)
    }

    /// Whether `text` holds something that is meant as a club's link, however little of it is left.
    pub fn is_link(text: &str) -> bool {
        FIELD.is_in(text)
    }

    /// Reads the link in `text`, which may be wrapped over lines or have words around it.
    pub fn from_link(text: &str) -> Result<Self, LinkError> {
        Self::from_bytes(&link_text::read(text, FIELD)?).ok_or(LinkError::Altered)
    }

    /// With an empty `site`, it starts at `#` and opens by pasting.
    pub fn link(&self, site: &str) -> String {
        link_text::write(site, FIELD, &self.bytes)
    }

    pub fn id(&self) -> ClubId {
        self.id
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn relays(&self) -> &[Address] {
        &self.relays
    }

    /// The code of its standing room. It tells nothing of the link.
    pub fn room(&self) -> RoomCode {
        RoomCode::private(&self.derive::<32>("room"))
    }

    /// Bytes that only a holder of the link can know, unrelated for each `purpose`.
    pub fn derive<const N: usize>(&self, purpose: &str) -> [u8; N] {
        derive(&self.bytes, &format!("club {purpose}"))
    }

    /// The nonce comes from `plain`, so the same bytes are always sealed the same way.
    pub(crate) fn seal(&self, plain: &[u8]) -> Vec<u8> {
        Cipher::new(self.sealing_key).close(self.hash("nonce", plain), plain)
    }

    /// None for whatever was not sealed with this link, or was changed since.
    pub(crate) fn open(&self, sealed: &[u8]) -> Option<Vec<u8>> {
        Cipher::new(self.sealing_key).open(sealed)
    }

    /// A hash that only a holder of the link can make.
    pub(crate) fn hash<const N: usize>(&self, purpose: &str, bytes: &[u8]) -> [u8; N] {
        hash(&[&self.hashing_key, purpose.as_bytes(), &[0], bytes])
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Its secret and name, and its relays.
    pub(crate) fn halves(&self) -> (&[u8], &[u8]) {
        self.bytes.split_at(self.relays_at)
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut reader = Reader(Some(bytes).filter(|bytes| bytes.len() <= MAX_BYTES)?);
        reader.array::<SECRET_BYTES>()?;
        let name = Some(name::clean(reader.text()?, Self::MAX_NAME)).filter(|name| !name.is_empty())?;
        let relays_at = bytes.len() - reader.0.len();
        let count = reader.byte().filter(|&count| usize::from(count) <= Self::MAX_RELAYS)?;
        let relays = (0..count).map(|_| reader.text()?.parse().ok()).collect::<Option<_>>()?;
        reader.is_empty().then(|| Self {
            bytes: bytes.to_vec(),
            relays_at,
            name,
            relays,
            id: ClubId(derive(bytes, "club id")),
            sealing_key: derive(bytes, "club sealing key"),
            hashing_key: derive(bytes, "club hashing key"),
        })
    }
}

impl fmt::Debug for ClubLink {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "ClubLink of {}", self.name)
    }
}

/// Without its scheme, where that goes without saying.
fn shortest(relay: &Address) -> String {
    let whole = relay.websocket();
    let bare = whole.strip_prefix("wss://").filter(|bare| bare.parse().as_ref() == Ok(relay));
    bare.unwrap_or(&whole).to_owned()
}
