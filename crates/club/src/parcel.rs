//! What one device says for one member at one address, signed by that member.

use crate::ClubLink;
use crate::bytes::{Digest, Reader, Writer, hash};
use crate::membership::MAX_ENDED;
use cairnfall_identity::{PublicKey, SecretKey, Signature, name};
use std::ops::Range;

const VERSION: u8 = 1;
const PURPOSE: &str = "cairnfall parcel";

/// The slot for the name, the other clubs and the Dailies, which change most often.
pub const HEAD: u8 = 0;
pub const BESTS: u8 = 1;
/// The slot for bests of the week that are not the best of all time.
pub const WEEK: u8 = 2;
/// Each holds one part of a long game.
pub const PART_SLOTS: Range<u8> = 3..67;
pub const MAX_GAMES: usize = 48;
/// What a parcel has left for games or a part, whatever else is in it but the name and the other clubs.
pub const ROOM: usize = Parcel::MAX_BYTES - 500;

/// Where a parcel stands: one for each member, device and slot. It tells nothing to one who lacks the link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ParcelAddress(pub [u8; 16]);

/// Why bytes are no parcel of this club.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rubbish {
    #[error("Its contents make no sense.")]
    Malformed,
    #[error("It was not signed by the member it names.")]
    Forged,
    #[error("It is from a newer Cairnfall.")]
    Newer,
}

/// Who says it, where, and as of when.
#[derive(Clone, Debug)]
pub struct Label {
    pub member: PublicKey,

    pub device: u64,
    pub slot: u8,
    pub sequence: u64,
    pub joining: u64,
    pub ended: Vec<u64>,
}

/// What only the slot [`HEAD`] has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Head {
    /// The sequence number at which this device changed the name, or 0.
    pub named_at: u64,
    pub name: String,
    /// The member's other clubs, sealed for their own devices.
    pub clubs: Vec<u8>,
}

/// Which part of which long game a parcel holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub game: Digest,
    pub index: u8,
    pub count: u8,
}

/// One device's signed word for one member.
#[derive(Clone, Debug)]
pub struct Parcel {
    pub(crate) label: Label,
    pub(crate) head: Option<Head>,
    pub(crate) part: Option<Part>,
    /// Where in `bytes` its replays are, or its part of one.
    contents: Vec<Range<usize>>,
    bytes: Vec<u8>,
    address: ParcelAddress,
    digest: Digest,
}

impl Parcel {
    /// Two fit in a letter in a room.
    pub const MAX_BYTES: usize = 24_000;

    pub fn address(&self) -> ParcelAddress {
        self.address
    }

    /// Of two at one address the higher counts, and of two equal ones that with the higher digest.
    pub fn sequence(&self) -> u64 {
        self.label.sequence
    }

    pub fn digest(&self) -> [u8; 16] {
        self.digest
    }

    pub fn member(&self) -> PublicKey {
        self.label.member
    }

    /// Signed, and yet to be sealed by whatever carries it.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(crate) fn rank(&self) -> (u64, Digest) {
        (self.label.sequence, self.digest)
    }

    /// It says that its member has left, and holds no game.
    pub(crate) fn is_farewell(&self) -> bool {
        self.label.ended.contains(&self.label.joining)
    }

    pub(crate) fn contents(&self) -> impl Iterator<Item = &[u8]> {
        self.contents.iter().map(|range| &self.bytes[range.clone()])
    }

    /// `body` is what follows the label.
    pub(crate) fn sign(
        link: &ClubLink,
        secret: &SecretKey,
        label: &Label,
        body: &[u8],
    ) -> Result<Self, Rubbish> {
        let keys = Writer(vec![VERSION]).bytes(label.member.as_bytes());
        let place = keys.number(label.device).bytes(&[label.slot]).number(label.sequence);
        let unsigned = place.number(label.joining).numbers(&label.ended).bytes(body);
        let signature = secret.sign(PURPOSE, &[&link.id().0[..], &unsigned.0].concat());
        Self::read(link, unsigned.bytes(&signature.to_bytes()).0)
    }

    /// Its signature is yet to be [checked](Self::is_signed).
    pub(crate) fn read(link: &ClubLink, bytes: Vec<u8>) -> Result<Self, Rubbish> {
        match bytes.first() {
            Some(&VERSION) if bytes.len() <= Self::MAX_BYTES => {
                Self::parse(link, bytes).ok_or(Rubbish::Malformed)
            }
            Some(&version) if version > VERSION => Err(Rubbish::Newer),
            _ => Err(Rubbish::Malformed),
        }
    }

    /// The signature covers the club, so a parcel cannot be carried into another.
    pub(crate) fn is_signed(&self, link: &ClubLink) -> bool {
        self.bytes.split_last_chunk().is_some_and(|(unsigned, &signature)| {
            let message = [&link.id().0[..], unsigned].concat();
            self.label.member.has_signed(PURPOSE, &message, &Signature::from_bytes(signature))
        })
    }

    fn parse(link: &ClubLink, bytes: Vec<u8>) -> Option<Self> {
        let (unsigned, _signature) = bytes.split_last_chunk::<64>()?;
        let mut reader = Reader(unsigned.get(1..)?);
        let label = Label {
            member: reader.key()?,

            device: reader.number()?,
            slot: reader.byte().filter(|&slot| slot < PART_SLOTS.end)?,
            sequence: reader.number()?,
            joining: reader.number()?,
            ended: reader.numbers().filter(|ended| ended.len() <= MAX_ENDED)?,
        };
        let is_farewell = label.ended.contains(&label.joining);
        let (mut head, mut part, mut contents) = (None, None, Vec::new());
        if label.slot == HEAD {
            let (named_at, name) = (reader.number()?, name::tidy(reader.text()?));
            head = Some(Head { named_at, name, clubs: reader.piece()?.to_vec() });
        } else if PART_SLOTS.contains(&label.slot) && !is_farewell {
            part = Some(Part { game: reader.array()?, index: reader.byte()?, count: reader.byte()? });
        }
        let most = match part {
            _ if is_farewell => 0,
            Some(Part { index, count, .. }) if index >= count || usize::from(count) > PART_SLOTS.len() => {
                return None;
            }
            Some(_) => 1,
            None => MAX_GAMES,
        };
        while !reader.is_empty() && contents.len() < most {
            let length = reader.piece()?.len();
            let end = unsigned.len() - reader.0.len();
            contents.push(end - length..end);
        }
        if !reader.is_empty() {
            return None;
        }
        let place =
            Writer::default().bytes(label.member.as_bytes()).number(label.device).bytes(&[label.slot]);
        let (address, digest) = (ParcelAddress(link.hash("address", &place.0)), hash(&[&bytes]));
        Some(Self { label, head, part, contents, bytes, address, digest })
    }
}

impl Head {
    pub fn write(&self) -> Writer {
        Writer::default().number(self.named_at).piece(self.name.as_bytes()).piece(&self.clubs)
    }
}

impl Part {
    pub fn write(self, bytes: &[u8]) -> Writer {
        Writer::default().bytes(&self.game).bytes(&[self.index, self.count]).piece(bytes)
    }
}
