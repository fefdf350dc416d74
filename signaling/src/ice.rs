//! The STUN and TURN servers that peers are told of, with short-lived credentials for TURN.
//!
//! The scheme is coturn's `use-auth-secret`: a user name starts with the time at which it expires, and
//! its password is the name's HMAC under a secret that both servers know. They never talk to each other.

use std::fmt;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use axum::http::uri::Authority;
use base64::prelude::{BASE64_STANDARD, Engine};
use hmac::{Hmac, Mac};
use matchbox_protocol::PeerId;
use serde::Serialize;
use sha1::Sha1;

/// The STUN and TURN servers offered to peers. The default offers none.
#[derive(Clone, Debug, Default)]
pub struct Ice {
    urls: Vec<String>,
    signer: Option<Signer>,
}

/// What is wrong with a list of STUN and TURN servers.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IceError {
    /// One of them is not a STUN or TURN URL.
    #[error("{0:?} is not of the form stun:HOST[:PORT] or turn[s]:HOST[:PORT][?transport=udp|tcp]")]
    BadUrl(String),
    /// There is a TURN server but nothing to sign credentials with.
    #[error("a TURN server needs its shared secret, and none was given")]
    NoSecret,
}

/// A WebRTC `RTCIceServer`. Like matchbox, it has one pair of credentials for all its URLs.
#[derive(Serialize)]
pub(crate) struct IceServers<'a> {
    urls: &'a [String],
    username: String,
    credential: String,
}

impl Ice {
    /// Offers `urls`. If any is a TURN server, each peer gets credentials of its own, signed with
    /// `turn_secret` and good for `lifetime`.
    pub fn new(urls: Vec<String>, turn_secret: Option<&str>, lifetime: Duration) -> Result<Self, IceError> {
        if let Some(url) = urls.iter().find(|url| !is_ice_url(url)) {
            return Err(IceError::BadUrl(url.clone()));
        }
        if !urls.iter().any(|url| url.starts_with("turn")) {
            return Ok(Self { urls, signer: None });
        }
        let secret = turn_secret.filter(|secret| !secret.is_empty()).ok_or(IceError::NoSecret)?;
        let key = Hmac::new_from_slice(secret.as_bytes()).expect("HMAC takes a key of any length");
        Ok(Self { urls, signer: Some(Signer { key, lifetime }) })
    }

    pub(crate) fn servers_for(&self, peer: PeerId, now: SystemTime) -> IceServers<'_> {
        let (username, credential) =
            self.signer.as_ref().map(|signer| signer.sign(peer, now)).unwrap_or_default();
        IceServers { urls: &self.urls, username, credential }
    }
}

/// A malformed URL would fail in every player's game, so it is refused when the server starts.
fn is_ice_url(url: &str) -> bool {
    let address = match url.split_once(':') {
        Some(("stun", address)) => address,
        Some(("turn" | "turns", rest)) => {
            rest.strip_suffix("?transport=udp").or(rest.strip_suffix("?transport=tcp")).unwrap_or(rest)
        }
        _ => return false,
    };
    address.parse().is_ok_and(|authority: Authority| {
        let host = authority.host();
        !host.is_empty()
            && authority.port_u16().map_or(host.to_owned(), |port| format!("{host}:{port}")) == address
    })
}

#[derive(Clone)]
struct Signer {
    key: Hmac<Sha1>,
    lifetime: Duration,
}

impl Signer {
    fn sign(&self, peer: PeerId, now: SystemTime) -> (String, String) {
        let expiry = now.duration_since(UNIX_EPOCH).unwrap_or_default().saturating_add(self.lifetime);
        let username = format!("{}:{peer}", expiry.as_secs());
        let signature = self.key.clone().chain_update(&username).finalize().into_bytes();
        (username, BASE64_STANDARD.encode(signature))
    }
}

impl fmt::Debug for Signer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Signer").field("lifetime", &self.lifetime).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use uuid::Uuid;

    use super::*;

    const HOUR: Duration = Duration::from_secs(3600);

    #[test]
    fn credentials_match_those_made_by_openssl() {
        let ice = Ice::new(vec!["turn:example.org".into()], Some("north"), HOUR).unwrap();
        let servers = ice.servers_for(PeerId(Uuid::nil()), UNIX_EPOCH + Duration::from_secs(1_800_000_000));
        assert_eq!(servers.username, "1800003600:00000000-0000-0000-0000-000000000000");
        // printf %s USERNAME | openssl dgst -sha1 -hmac north -binary | base64
        assert_eq!(servers.credential, "wTxi0rVmG6QT4pM1nazRJsr3Xkw=");
    }

    #[test]
    fn only_stun_and_turn_urls_are_accepted() {
        for good in ["stun:example.org", "stun:[2001:db8::1]:3478", "turns:example.org:5349?transport=tcp"] {
            assert!(is_ice_url(good), "{good}");
        }
        let bad = [
            "example.org:3478",
            "stun:",
            "stun::3478",
            "stun://example.org",
            "stun:example.org?transport=udp",
            "turn:example.org:port",
            "turn:example.org:99999",
            "turn:user:password@example.org:3478",
        ];
        for bad in bad {
            assert!(!is_ice_url(bad), "{bad}");
        }
    }

    #[test]
    fn only_turn_needs_a_secret() {
        assert!(Ice::new(vec!["stun:example.org".into()], None, HOUR).is_ok());
        for secret in [None, Some("")] {
            let refused = Ice::new(vec!["turn:example.org".into()], secret, HOUR);
            assert_eq!(refused.unwrap_err(), IceError::NoSecret);
        }
    }
}
