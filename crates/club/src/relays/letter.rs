//! What an event holds under its seal. Numbers are little-endian.
//!
//! | first byte | then |
//! |---|---|
//! | 1 | pieces, each a version (8 bytes), an address (8), an index, a count, a length (2) and that many bytes |
//! | 2 | a marker's date (8) |

use super::Held;

const PIECES: u8 = 1;
const MARKER: u8 = 2;
const PIECE_HEADER: usize = 20;
/// Sealed, these come to 4,096 characters, which is all that nostr-relay takes, and to under strfry's 64 KiB.
pub(super) const NARROW: usize = 3044;
pub(super) const WIDE: usize = 45_000;
/// The most pieces of one parcel.
const MOST_PIECES: u8 = 32;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Letter {
    /// None at all, to wipe what was at an address.
    Pieces(Vec<Piece>),
    /// A small event that a reader can ask for cheaply, to see that the relay has lost nothing. Its author has
    /// seen no loss there since the date.
    Marker { sound_since: u64 },
}

/// A parcel, or a slice of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Piece {
    pub version: u64,
    pub address: u64,
    pub index: u8,
    pub count: u8,
    pub bytes: Vec<u8>,
}

/// Names one piece of one version of a parcel.
pub(super) fn stamp(version: u64, index: u8, count: u8) -> u64 {
    version ^ u64::from(u16::from_le_bytes([index, count]))
}

/// The `d` tag of an event that holds only this piece.
pub(super) fn spot(address: u64, index: u8) -> u64 {
    address.wrapping_add(index.into())
}

/// How many letters of `width` bytes a parcel needs.
pub(super) fn count_of(parcel: &Held, width: usize) -> u8 {
    parcel.bytes.len().div_ceil(width - 1 - PIECE_HEADER).clamp(1, MOST_PIECES.into()) as u8
}

/// What a whole parcel adds to a letter, which begins at one byte.
pub(super) fn size_of(parcel: &Held) -> usize {
    PIECE_HEADER + parcel.bytes.len()
}

impl Piece {
    pub fn of(parcel: &Held, index: u8, count: u8) -> Self {
        let length = parcel.bytes.len().div_ceil(count.into()).max(1);
        let bytes = parcel.bytes.chunks(length).nth(index.into()).unwrap_or_default().to_vec();
        Self { version: parcel.version, address: parcel.address, index, count, bytes }
    }

    pub fn stamp(&self) -> u64 {
        stamp(self.version, self.index, self.count)
    }

    fn read(rest: &mut &[u8]) -> Option<Self> {
        let (version, address) = (u64::from_le_bytes(take(rest)?), u64::from_le_bytes(take(rest)?));
        let [index, count] = take(rest).filter(|&[index, count]| index < count && count <= MOST_PIECES)?;
        let length = u16::from_le_bytes(take(rest)?);
        Some(Self { version, address, index, count, bytes: rest.split_off(..length.into())?.to_vec() })
    }
}

pub(super) fn take<const N: usize>(rest: &mut &[u8]) -> Option<[u8; N]> {
    rest.split_off(..N)?.try_into().ok()
}

impl Letter {
    pub fn to_bytes(&self) -> Vec<u8> {
        match self {
            Self::Marker { sound_since } => [&[MARKER][..], &sound_since.to_le_bytes()].concat(),
            Self::Pieces(pieces) => pieces.iter().fold(vec![PIECES], |mut bytes, piece| {
                bytes.extend_from_slice(&piece.version.to_le_bytes());
                bytes.extend_from_slice(&piece.address.to_le_bytes());
                bytes.extend_from_slice(&[piece.index, piece.count]);
                bytes.extend_from_slice(&(piece.bytes.len() as u16).to_le_bytes());
                bytes.extend_from_slice(&piece.bytes);
                bytes
            }),
        }
    }

    pub fn from_bytes(mut rest: &[u8]) -> Option<Self> {
        match take(&mut rest)? {
            [MARKER] => Some(Self::Marker { sound_since: u64::from_le_bytes(rest.try_into().ok()?) }),
            [PIECES] => {
                let mut pieces = Vec::new();
                while !rest.is_empty() {
                    pieces.push(Piece::read(&mut rest)?);
                }
                Some(Self::Pieces(pieces))
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str =
        "01070000000000000009000000000000000102020068690100000000000000020000000000000000010000";

    #[test]
    fn the_kept_samples_still_open() {
        let slice = Piece { version: 7, address: 9, index: 1, count: 2, bytes: b"hi".into() };
        let empty = Piece { version: 1, address: 2, index: 0, count: 1, bytes: Vec::new() };
        let marker = Letter::Marker { sound_since: 258 };
        for (sample, letter) in [(SAMPLE, Letter::Pieces(vec![slice, empty])), ("020201000000000000", marker)]
        {
            assert_eq!(hex::encode(letter.to_bytes()), sample);
            assert_eq!(Letter::from_bytes(&hex::decode(sample).unwrap()), Some(letter));
        }
    }

    #[test]
    fn a_letter_opens_only_if_it_ends_between_pieces() {
        let bytes = hex::decode(SAMPLE).unwrap();
        let opening = (0..bytes.len()).filter(|&length| Letter::from_bytes(&bytes[..length]).is_some());
        assert_eq!(opening.collect::<Vec<_>>(), [1, 23]);
    }
}
