//! STUN and TURN servers as publishers and hosted services list them, which is more than a link should use.

use serde_json::Value;

use super::{ValueFault, one_or_many};
use crate::options::entries;
use crate::{Ice, IceError, IceServer, IceTransport};

const MAX_ADDRESS_LENGTH: usize = 1000;
/// Of STUN, and of TURN over each of UDP, TCP and TLS. Every one costs candidates and time.
const OF_A_KIND: usize = 2;
/// Browsers refuse to send to it, and wait for an answer all the same.
const DNS_PORT: u16 = 53;
/// The port that a strict network is likeliest to pass.
const HTTPS_PORT: u16 = 443;

/// The value of `ice` in `config.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Servers {
    fixed: Vec<Ice>,
    logins_address: Option<String>,
    says_none: bool,
}

impl Servers {
    pub(super) fn from_config(value: &Value) -> Result<Self, ValueFault> {
        let mut servers = Self::default();
        for item in items(value) {
            match item.as_str() {
                Some(text) => entries(text).try_for_each(|entry| servers.add(entry))?,
                None => servers.fixed.extend(described(item).into_iter().collect::<Result<Vec<_>, _>>()?),
            }
        }
        let mut logins = servers.fixed.iter().filter(|ice| ice.has_turn()).map(|ice| &ice.login);
        if logins.next().is_some_and(|first| logins.any(|login| login != first)) {
            return Err(IceError::TwoLogins.into());
        }
        if servers.says_none && (servers.logins_address.is_some() || !servers.fixed.is_empty()) {
            return Err(IceError::NoneAndSome.into());
        }
        Ok(servers)
    }

    fn add(&mut self, entry: &str) -> Result<(), ValueFault> {
        let scheme = entry.split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase());
        if entry.eq_ignore_ascii_case("none") {
            self.says_none = true;
        } else if !matches!(scheme.as_deref(), Some("http" | "https")) {
            self.fixed.push(entry.parse()?);
        } else if !is_web_address(entry) {
            return Err(ValueFault::BadLoginsAddress);
        } else if self.logins_address.replace(entry.to_owned()).is_some() {
            return Err(ValueFault::TwoLoginsAddresses);
        }
        Ok(())
    }

    pub fn logins_address(&self) -> Option<&str> {
        self.logins_address.as_deref()
    }

    /// The servers to use. `None` leaves the choice to the game.
    pub fn with(&self, logins: Option<&Ice>) -> Option<Ice> {
        let mut ice = choose(logins.into_iter().chain(&self.fixed));
        // A TURN server answers STUN too, and without that the native game would relay what could go direct.
        if ice.servers.iter().all(IceServer::is_turn)
            && let Some(turn) = ice.servers.iter().find(|server| server.transport() == IceTransport::Udp)
        {
            let stun = Ice::from_urls([turn.url().replacen("turn", "stun", 1).as_str()], None);
            ice.servers.splice(..0, stun.servers);
        }
        (self.says_none || !ice.servers.is_empty()).then_some(ice)
    }
}

/// What can be used of a hosted service's answer.
pub fn from_answer(answer: &Value) -> Ice {
    let usable: Vec<Ice> = items(answer).iter().flat_map(described).flatten().collect();
    choose(&usable)
}

fn items(value: &Value) -> &[Value] {
    one_or_many(value.get("iceServers").unwrap_or(value))
}

/// Each URL of a WebRTC `RTCIceServer`, with its login.
fn described(server: &Value) -> Vec<Result<Ice, ValueFault>> {
    let field = |name| server.get(name).and_then(Value::as_str);
    let login = field("username").zip(field("credential"));
    let Some(urls) = server.get("urls").or(server.get("url")) else {
        return vec![Err(ValueFault::NotAServer)];
    };
    let usable = |url: &Value| {
        let ice = Ice::from_urls(url.as_str().map(str::trim), login);
        Some(ice).filter(|ice| !ice.servers.is_empty()).ok_or(ValueFault::BadUrls)
    };
    one_or_many(urls).iter().map(usable).collect()
}

/// A few of each kind, under the first login.
fn choose<'a>(lists: impl IntoIterator<Item = &'a Ice>) -> Ice {
    let mut chosen = Ice::default();
    let mut offered = Vec::new();
    for list in lists {
        for server in list.servers.iter().filter(|server| server.port != DNS_PORT) {
            if server.is_turn() && chosen.login.is_none() {
                chosen.login.clone_from(&list.login);
            }
            if !server.is_turn() || list.login == chosen.login {
                offered.push(server);
            }
        }
    }
    let kind = |server: &IceServer| (server.is_turn(), server.transport());
    let (first, rest): (Vec<_>, _) = offered.into_iter().partition(|server| server.port == HTTPS_PORT);
    for server in first.into_iter().chain(rest) {
        let alike = chosen.servers.iter().filter(|other| kind(other) == kind(server)).count();
        if alike < OF_A_KIND && !chosen.servers.contains(server) {
            chosen.servers.push(server.clone());
        }
    }
    chosen
}

fn is_web_address(text: &str) -> bool {
    let folder = text.split('?').next().unwrap_or(text);
    text.len() <= MAX_ADDRESS_LENGTH
        && text.bytes().all(|byte| byte.is_ascii_graphic())
        && folder.parse::<crate::Address>().is_ok()
}
