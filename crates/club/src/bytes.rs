//! The fields that every format here is made of, and hashes. Numbers are little-endian.

use cairnfall_identity::PublicKey;
use cairnfall_invite::nostr::derive;
use sha2::{Digest as _, Sha256};

pub type Digest = [u8; 16];

/// The start of the SHA-256 of `parts`, joined.
pub fn hash<const N: usize>(parts: &[&[u8]]) -> [u8; N] {
    let whole = parts.iter().fold(Sha256::new(), |hasher, part| hasher.chain_update(part)).finalize();
    std::array::from_fn(|at| whole[at])
}

/// Enough of a digest to know it again. It is ordered as the digest is.
pub fn short(digest: Digest) -> u64 {
    (u128::from_be_bytes(digest) >> 64) as u64
}

/// Random bytes without end, from one seed.
pub struct Entropy(pub [u8; 32]);

impl Entropy {
    pub fn bytes(&mut self) -> [u8; 32] {
        self.0 = derive(&self.0, "next");
        derive(&self.0, "drawn")
    }

    pub fn number(&mut self) -> u64 {
        u64::from_le_bytes(hash(&[&self.bytes()]))
    }
}

/// What is left to read. Each method gives None if there is too little.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    pub fn number(&mut self) -> Option<u64> {
        self.array().map(u64::from_le_bytes)
    }

    pub fn key(&mut self) -> Option<PublicKey> {
        self.array().map(PublicKey::from_bytes)
    }

    /// Two bytes of length, and that many bytes.
    pub fn piece(&mut self) -> Option<&'a [u8]> {
        let length = u16::from_le_bytes(self.array()?);
        self.0.split_off(..usize::from(length))
    }

    pub fn text(&mut self) -> Option<&'a str> {
        str::from_utf8(self.piece()?).ok()
    }

    /// A piece that is a run of numbers.
    pub fn numbers(&mut self) -> Option<Vec<u64>> {
        let (numbers, rest) = self.piece()?.as_chunks();
        rest.is_empty().then(|| numbers.iter().map(|&number| u64::from_le_bytes(number)).collect())
    }

    /// A piece that is a run of keys.
    pub fn keys(&mut self) -> Option<Vec<PublicKey>> {
        Some(self.piece()?.as_chunks().0.iter().map(|&key| PublicKey::from_bytes(key)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Writes what a [`Reader`] reads.
#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn bytes(mut self, bytes: &[u8]) -> Self {
        self.0.extend_from_slice(bytes);
        self
    }

    pub fn number(self, number: u64) -> Self {
        self.bytes(&number.to_le_bytes())
    }

    pub fn piece(self, bytes: &[u8]) -> Self {
        let length = u16::try_from(bytes.len()).expect("every piece has a lower limit of its own");
        self.bytes(&length.to_le_bytes()).bytes(bytes)
    }

    pub fn numbers(self, numbers: &[u64]) -> Self {
        self.piece(&numbers.iter().fold(Self::default(), |run, &number| run.number(number)).0)
    }
}

/// Puts `number` last in a list that keeps its latest `most`.
pub fn remember(list: &mut Vec<u64>, number: u64, most: usize) {
    list.retain(|&known| known != number);
    list.push(number);
    list.drain(..list.len().saturating_sub(most));
}
