//! Keys from a room code, and sealing with them.
//!
//! Notes hold IP addresses and travel through strangers' relays. HKDF-SHA256 makes a key and a topic from
//! the code, and neither tells anything of the other. A sealed note is base64 of a 12-byte nonce and the
//! ChaCha20-Poly1305 ciphertext. This layer never changes, so that two versions can tell that they differ.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use chacha20poly1305::ChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit};
use hkdf::Hkdf;
use sha2::Sha256;

use crate::RoomCode;

const SALT: &[u8] = b"cairnfall invite";
const NONCE_LENGTH: usize = 12;
const MAX_SEALED_LENGTH: usize = 32 * 1024;

/// Bytes that only a holder of `secret` can know, unrelated for each `purpose`.
pub fn derive<const N: usize>(secret: &[u8], purpose: &str) -> [u8; N] {
    let mut bytes = [0; N];
    let keys = Hkdf::<Sha256>::new(Some(SALT), secret);
    keys.expand(purpose.as_bytes(), &mut bytes).expect("HKDF gives up to 8160 bytes");
    bytes
}

/// The public name of a room on the relays.
pub(crate) fn topic(code: &RoomCode) -> String {
    hex::encode(derive::<32>(code.as_str().as_bytes(), "topic"))
}

/// Seals bytes, as a nonce and the ciphertext.
pub struct Cipher(ChaCha20Poly1305);

impl Cipher {
    pub fn new(key: [u8; 32]) -> Self {
        Self(ChaCha20Poly1305::new(&key.into()))
    }

    /// One `nonce` must never seal two different texts.
    pub fn close(&self, nonce: [u8; NONCE_LENGTH], plain: &[u8]) -> Vec<u8> {
        let hidden = self.0.encrypt(&nonce.into(), plain).expect("a note is far below the cipher's limit");
        [&nonce[..], &hidden].concat()
    }

    pub fn open(&self, sealed: &[u8]) -> Option<Vec<u8>> {
        let (nonce, hidden) = sealed.split_first_chunk::<NONCE_LENGTH>()?;
        self.0.decrypt(&(*nonce).into(), hidden).ok()
    }
}

pub struct Seal {
    cipher: Cipher,
    /// Longer text is refused unread.
    limit: usize,
    /// Everyone in a room has the same key, so each draws nonces from a random seed of its own.
    seed: [u8; 32],
    sealed: u64,
}

impl Seal {
    pub(crate) fn new(code: &RoomCode, seed: [u8; 32]) -> Self {
        Self::with_key(derive(code.as_str().as_bytes(), "key"), seed, MAX_SEALED_LENGTH)
    }

    /// `seed` must be new random bytes. `limit` is the longest text that it opens.
    pub fn with_key(key: [u8; 32], seed: [u8; 32], limit: usize) -> Self {
        Self { cipher: Cipher::new(key), limit, seed, sealed: 0 }
    }

    pub fn close(&mut self, plain: &[u8]) -> String {
        self.sealed += 1;
        let nonce: [u8; NONCE_LENGTH] = derive(&self.seed, &format!("nonce {}", self.sealed));
        BASE64.encode(self.cipher.close(nonce, plain))
    }

    /// `None` for whatever was not sealed with this key, or was changed since.
    pub fn open(&self, sealed: &str) -> Option<Vec<u8>> {
        if sealed.len() > self.limit {
            return None;
        }
        self.cipher.open(&BASE64.decode(sealed).ok()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seal(code: &str, seed: u8) -> Seal {
        Seal::new(&code.parse().unwrap(), [seed; 32])
    }

    #[test]
    fn only_the_same_code_opens_a_note() {
        let sealed = seal("ABC-DEF", 1).close(b"192.168.1.5");
        assert_eq!(seal("abc def", 2).open(&sealed).unwrap(), b"192.168.1.5");
        assert_eq!(seal("ABC-DEG", 2).open(&sealed), None);
    }

    #[test]
    fn a_changed_or_shortened_note_does_not_open() {
        let mut seal = seal("ABC-DEF", 1);
        let bytes = BASE64.decode(seal.close(b"an offer")).unwrap();
        for place in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[place] ^= 1;
            assert_eq!(seal.open(&BASE64.encode(changed)), None);
            assert_eq!(seal.open(&BASE64.encode(&bytes[..place])), None);
        }
    }

    #[test]
    fn no_nonce_is_used_twice() {
        let mut nonces = std::collections::BTreeSet::new();
        for seed in 0..4 {
            let mut seal = seal("ABC-DEF", seed);
            for _ in 0..50 {
                assert!(nonces.insert(BASE64.decode(seal.close(b"")).unwrap()[..NONCE_LENGTH].to_vec()));
            }
        }
    }
}
