//! Notes through a signaling server, in matchbox's protocol.
//!
//! The query, `IceServers` and `Closed` are what `cairnfall-signaling` adds to that protocol; a stock server works without them.

use serde_json::{Value, json};

use super::{Carrier, Heartbeat, News};
use crate::seal::derive;
use crate::{Address, Failure, Ice, Role, RoomCode};

const MAX_MEMBERS: usize = 16;

pub(crate) struct ServerCarrier {
    server: Address,
    url: String,
    is_admitted: bool,
    refusal: Option<Failure>,
    /// A newcomer is told of nobody, and learns of the others as they write to it.
    members: Vec<String>,
}

impl ServerCarrier {
    pub fn new(server: Address, code: &RoomCode, role: Role, seed: &[u8; 32]) -> Self {
        let role = match role {
            // The key lets a host that was cut off replace its own dead websocket.
            Role::Host => format!("host&key={}", hex::encode(derive::<16>(seed, "host key"))),
            Role::Guest => "guest".to_owned(),
        };
        let url = format!("{}?ice=1&role={role}", server.room(code));
        Self { server, url, is_admitted: false, refusal: None, members: Vec::new() }
    }

    fn remember(&mut self, member: &str) {
        if self.members.len() < MAX_MEMBERS && !self.members.iter().any(|known| known == member) {
            self.members.push(member.to_owned());
        }
    }
}

/// The server's other reasons are mended by connecting again.
fn refusal(reason: &str) -> Option<Failure> {
    match reason {
        "not_hosted" => Some(Failure::NobodyThere),
        "already_hosted" => Some(Failure::CodeInUse),
        "room_full" => Some(Failure::RoomFull),
        "too_many" | "server_full" => Some(Failure::ServerBusy),
        _ => None,
    }
}

impl Carrier for ServerCarrier {
    fn urls(&self) -> Vec<String> {
        vec![self.url.clone()]
    }

    fn heartbeat(&self) -> Heartbeat {
        Heartbeat { text: json!("KeepAlive").to_string(), is_answered: false }
    }

    fn opened(&mut self, _socket: usize) -> Option<News> {
        None
    }

    fn received(&mut self, _socket: usize, text: &str) -> Option<News> {
        let message: Value = serde_json::from_str(text).ok()?;
        let (name, body) = message.as_object()?.iter().next()?;
        match name.as_str() {
            "IdAssigned" => {
                self.is_admitted = true;
                self.refusal = None;
                Some(News::Audience)
            }
            "NewPeer" => {
                self.remember(body.as_str()?);
                Some(News::Audience)
            }
            "PeerLeft" => {
                self.members.retain(|member| body != member);
                None
            }
            "Signal" => {
                self.remember(body["sender"].as_str()?);
                Some(News::Note(body["data"].as_str()?.to_owned()))
            }
            "IceServers" => {
                let urls = body["urls"].as_array()?.iter().filter_map(Value::as_str);
                let ice = Ice::from_urls(urls, body["username"].as_str().zip(body["credential"].as_str()));
                (!ice.servers.is_empty()).then_some(News::Ice(ice))
            }
            "Closed" => {
                self.refusal = refusal(body["reason"].as_str()?);
                self.refusal.clone().map(News::Refused)
            }
            _ => None,
        }
    }

    fn closed(&mut self, _socket: usize) {
        self.is_admitted = false;
        self.members.clear();
    }

    fn post(&mut self, sealed: &str, _unix_seconds: u64) -> Vec<(usize, String)> {
        let signal = |member| json!({ "Signal": { "receiver": member, "data": sealed } }).to_string();
        self.members.iter().map(|member| (0, signal(member))).collect()
    }

    fn health(&self) -> Result<(), Failure> {
        if self.is_admitted {
            return Ok(());
        }
        Err(self.refusal.clone().unwrap_or_else(|| Failure::ServerUnreachable(self.server.websocket())))
    }
}
