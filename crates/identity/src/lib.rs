//! The keys that tell one person from another, whatever they are called.
//!
//! They are BIP 340 keys, as Nostr's are, so the game needs one signature scheme for people and relays alike.
//!
//! ```
//! let secret = cairnfall_identity::SecretKey::new([7; 32]);
//! let signature = secret.sign("greeting", b"hello");
//! assert!(secret.public().has_signed("greeting", b"hello", &signature));
//! assert!(!secret.public().has_signed("farewell", b"hello", &signature));
//! ```

pub mod name;

use k256::schnorr::{self, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::fmt;

/// Who someone is. It is safe to show, and displays as 64 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicKey([u8; 32]);

/// Whoever holds it can act as that person.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SecretKey {
    seed: [u8; 32],
    /// Kept, since working it out takes as long as signing.
    public: PublicKey,
}

/// In halves, since serde's arrays stop at 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signature([[u8; 32]; 2]);

impl SecretKey {
    /// `seed` must be secret and random.
    pub fn new(seed: [u8; 32]) -> Self {
        Self { seed, public: PublicKey(signing_key(&seed).verifying_key().to_bytes().into()) }
    }

    pub fn public(&self) -> PublicKey {
        self.public
    }

    /// Whether its two parts belong together, which one from a file need not.
    pub fn is_sound(&self) -> bool {
        *self == Self::new(self.seed)
    }

    /// What [`Self::new`] makes it from. It is as secret as the key.
    pub fn seed(&self) -> &[u8; 32] {
        &self.seed
    }

    /// The `purpose` keeps a signature from being passed off as one for another use.
    pub fn sign(&self, purpose: &str, message: &[u8]) -> Signature {
        // BIP 340 allows zeros for the auxiliary randomness.
        let signed = signing_key(&self.seed).sign_raw(&hash(purpose, message), &[0; 32]);
        let bytes = signed.expect("signing fails once in 2^127 times").to_bytes();
        Signature::from_bytes(std::array::from_fn(|at| bytes[at]))
    }
}

impl Signature {
    pub fn from_bytes(bytes: [u8; 64]) -> Self {
        Self([0, 32].map(|start| std::array::from_fn(|at| bytes[start + at])))
    }

    pub fn to_bytes(self) -> [u8; 64] {
        std::array::from_fn(|at| self.0[at / 32][at % 32])
    }
}

impl PublicKey {
    /// Bytes that are no key give one that has signed nothing.
    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    pub fn has_signed(&self, purpose: &str, message: &[u8], signature: &Signature) -> bool {
        let check = || {
            let signature = schnorr::Signature::from_slice(signature.0.as_flattened())?;
            VerifyingKey::from_slice(&self.0)?.verify_raw(&hash(purpose, message), &signature)
        };
        check().is_ok()
    }

    pub fn as_bytes(&self) -> &[u8; 32] {
        &self.0
    }
}

impl fmt::Display for PublicKey {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(out, "{byte:02x}"))
    }
}

impl fmt::Debug for SecretKey {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "SecretKey of {}", self.public)
    }
}

fn signing_key(seed: &[u8; 32]) -> SigningKey {
    SigningKey::from_slice(&hash("cairnfall person", seed)).expect("all but one in 2^127 hashes are keys")
}

fn hash(purpose: &str, message: &[u8]) -> [u8; 32] {
    Sha256::new().chain_update(purpose).chain_update([0]).chain_update(message).finalize().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signature_holds_for_one_key_and_one_message() {
        let [ada, ben] = [0, 255].map(|byte| SecretKey::new([byte; 32]));
        let signature = ada.sign("test", b"mine");
        assert!(ada.public().has_signed("test", b"mine", &signature));
        assert!(!ada.public().has_signed("test", b"yours", &signature));
        assert!(!ben.public().has_signed("test", b"mine", &signature));
    }

    #[test]
    fn bytes_that_are_no_key_or_no_signature_are_only_false() {
        let ada = SecretKey::new([1; 32]);
        for byte in [0, 255] {
            assert!(!PublicKey([byte; 32]).has_signed("test", b"", &ada.sign("test", b"")));
            assert!(!ada.public().has_signed("test", b"", &Signature([[byte; 32]; 2])));
        }
        assert!(ada.is_sound() && !SecretKey { seed: [2; 32], ..ada }.is_sound());
    }
}
