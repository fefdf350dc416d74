//! The wrapping that every stored or shared record has, and the only user of bincode.
//!
//! | bytes | field |
//! |---|---|
//! | 4 | magic number, which names the kind of file |
//! | 1 | format version |
//! | 4 | length of the body, little-endian |
//! | … | body |
//! | 4 | CRC-32 of the magic number, the version and the body, little-endian |
//!
//! The wrapping is the same in every version, so a newer file can be told from a damaged one.

use crate::{Cause, OpenError};
use serde::{Serialize, de::DeserializeOwned};

const CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
pub const HEAD_BYTES: usize = 9;
const CHECKSUM_BYTES: usize = 4;
/// The most memory that the fields of one header may claim while they are decoded.
const MAX_FIELD_BYTES: usize = 1 << 18;

/// One kind of file.
pub struct Envelope {
    /// What errors call it.
    pub name: &'static str,
    pub magic: [u8; 4],
    /// The newest that can be read.
    pub version: u8,
    pub max_bytes: usize,
}

impl Envelope {
    pub fn seal(&self, body: &[u8]) -> Vec<u8> {
        self.seal_as(self.version, body)
    }

    /// What fits an earlier version is written in it, so that earlier releases can still read it.
    pub fn seal_as(&self, version: u8, body: &[u8]) -> Vec<u8> {
        let length = (body.len() as u32).to_le_bytes();
        let checksum = self.checksum(version, body).to_le_bytes();
        [&self.magic[..], &[version], &length, body, &checksum].concat()
    }

    /// The body of a whole, unaltered file.
    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<&'a [u8], OpenError> {
        self.check(bytes).map_err(|cause| self.error(cause))
    }

    /// The size of the whole file that starts with `head`, if that is one of these and within its limit.
    pub fn stated_length(&self, head: &[u8]) -> Option<usize> {
        let length = u32::from_le_bytes(*head.strip_prefix(&self.magic)?.last_chunk()?) as usize;
        (length <= self.max_bytes).then(|| HEAD_BYTES + length + CHECKSUM_BYTES)
    }

    pub fn error(&self, cause: Cause) -> OpenError {
        OpenError::new(self.name, cause)
    }

    fn check<'a>(&self, bytes: &'a [u8]) -> Result<&'a [u8], Cause> {
        if bytes.is_empty() {
            return Err(Cause::Empty);
        }
        if !bytes.starts_with(&self.magic) && !self.magic.starts_with(bytes) {
            return Err(Cause::Foreign);
        }
        if bytes.len() > self.max_bytes {
            return Err(Cause::Oversized { max_bytes: self.max_bytes });
        }
        let (&[_, _, _, _, version, length @ ..], rest) =
            bytes.split_first_chunk::<HEAD_BYTES>().ok_or(Cause::Cut)?;
        let (body, &checksum) = rest.split_last_chunk::<CHECKSUM_BYTES>().ok_or(Cause::Cut)?;
        let length = u32::from_le_bytes(length) as usize;
        let is_intact = self.checksum(version, body) == u32::from_le_bytes(checksum);
        if !is_intact && body.len() < length {
            Err(Cause::Cut)
        } else if !is_intact || body.len() != length || version == 0 {
            Err(Cause::Altered)
        } else if version > self.version {
            Err(Cause::NewerFormat { version })
        } else {
            Ok(body)
        }
    }

    fn checksum(&self, version: u8, body: &[u8]) -> u32 {
        digest(&[&self.magic, &[version], body])
    }
}

/// The version that a wrapped file states.
pub fn version_of(file: &[u8]) -> u8 {
    file.get(4).copied().unwrap_or(0)
}

/// The CRC-32 of `parts`, joined.
pub fn digest(parts: &[&[u8]]) -> u32 {
    let mut digest = CHECKSUM.digest();
    parts.iter().for_each(|part| digest.update(part));
    digest.finalize()
}

fn layout() -> impl bincode::config::Config {
    bincode::config::standard().with_limit::<MAX_FIELD_BYTES>()
}

/// Appends `fields` to `bytes`.
pub fn put(bytes: &mut Vec<u8>, fields: &impl Serialize) {
    bincode::serde::encode_into_std_write(fields, bytes, layout()).expect("plain data encodes into memory");
}

/// Reads fields from the front of `bytes` and moves past them.
pub fn take<T: DeserializeOwned>(bytes: &mut &[u8]) -> Result<T, Cause> {
    let (fields, length) =
        bincode::serde::decode_from_slice(bytes, layout()).map_err(|_| Cause::Malformed)?;
    *bytes = &bytes[length..];
    Ok(fields)
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOTE: Envelope = Envelope { name: "note", magic: *b"NOTE", version: 1, max_bytes: 64 };

    fn cause(bytes: &[u8]) -> Cause {
        NOTE.open(bytes).unwrap_err().cause
    }

    #[test]
    fn every_cut_is_called_a_cut() {
        let sealed = NOTE.seal(b"a short body");
        assert_eq!(NOTE.open(&sealed).unwrap(), b"a short body");
        for length in 1..sealed.len() {
            assert_eq!(cause(&sealed[..length]), Cause::Cut, "at {length}");
        }
    }

    #[test]
    fn every_flipped_bit_after_the_magic_number_is_called_an_alteration() {
        let sealed = NOTE.seal(b"a short body");
        for bit in 8 * NOTE.magic.len()..8 * sealed.len() {
            let mut altered = sealed.clone();
            altered[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(cause(&altered), Cause::Altered, "at {bit}");
        }
    }

    #[test]
    fn newer_foreign_empty_and_oversized_files_are_told_apart() {
        assert_eq!(cause(&Envelope { version: 2, ..NOTE }.seal(b"")), Cause::NewerFormat { version: 2 });
        assert_eq!(cause(b"\x89PNG and so on"), Cause::Foreign);
        assert_eq!(cause(b""), Cause::Empty);
        assert_eq!(cause(&NOTE.seal(&[0; 52])), Cause::Oversized { max_bytes: 64 });
    }
}
