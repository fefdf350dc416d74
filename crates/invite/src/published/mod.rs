//! What a publisher sets for every player, in `config.json`. The player's own choices come first.

mod fault;
mod servers;

use serde_json::Value;

use crate::options::unless_empty;
use crate::{Address, Ice, Options, OptionsError, Relays};
pub use fault::{PublishedError, PublishedFault, ValueFault};
use servers::Servers;

const VERSION: &str = "1";
/// As much of an unknown key as is repeated.
const KEY_SHOWN: usize = 40;

/// The contents of `config.json`. The default is a file that sets nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Published {
    site: Option<Address>,
    server: Option<Address>,
    relays: Option<Relays>,
    ice: Servers,
}

impl Published {
    /// Of the file, and of an answer from the address that hands out logins.
    pub const MAX_BYTES: usize = 16 * 1024;

    /// [`Published::read`], with the error in English.
    pub fn parse(file: &[u8]) -> Result<Self, PublishedError> {
        Ok(Self::read(file)?)
    }

    pub fn read(file: &[u8]) -> Result<Self, PublishedFault> {
        let mut published = Self::default();
        let fields = match json(file)? {
            Value::Object(fields) => fields,
            Value::Null => return Ok(published),
            _ => return Err(PublishedError::NotAnObject.into()),
        };
        // First, since another version may have other keys.
        let version = fields.get("version").map(Value::to_string);
        if version.is_some_and(|version| version.trim_matches('"').trim_end_matches(".0") != VERSION) {
            return Err(PublishedError::OtherVersion.into());
        }
        for (key, value) in &fields {
            let within = |key| move |fault| PublishedFault::Value(key, fault);
            match key.trim().to_ascii_lowercase().as_str() {
                "version" => {}
                "site" => published.site = address(value).map_err(within("site"))?,
                "server" => published.server = address(value).map_err(within("server"))?,
                "relays" => published.relays = relays(value).map_err(within("relays"))?,
                "ice" => published.ice = Servers::from_config(value).map_err(within("ice"))?,
                _ => return Err(PublishedError::UnknownKey(key.chars().take(KEY_SHOWN).collect()).into()),
            }
        }
        Ok(published)
    }

    /// Where to ask for a short-lived TURN login, unless a player with `options` would not use it.
    pub fn logins_address(&self, options: &Options) -> Option<&str> {
        self.ice.logins_address().filter(|_| options.ice.is_none() && !options.shuns_strangers())
    }

    /// [`Published::logins_in`], with the error in English.
    pub fn read_logins(answer: &[u8]) -> Result<Ice, PublishedError> {
        Ok(Self::logins_in(answer)?)
    }

    /// Reads what the address for logins answers: `{"iceServers": …}`, or the bare list.
    pub fn logins_in(answer: &[u8]) -> Result<Ice, PublishedFault> {
        Some(servers::from_answer(&json(answer)?)).filter(Ice::has_turn).ok_or(PublishedError::NoTurn.into())
    }

    /// `options`, with the publisher's choice wherever the player has made none.
    pub fn complete(&self, mut options: Options, logins: Option<&Ice>) -> Options {
        // A site is only written into links, so it is no stranger to shun.
        options.site = options.site.or_else(|| self.site.clone());
        if options.shuns_strangers() {
            return options;
        }
        options.server = options.server.or_else(|| self.server.clone());
        options.relays = options.relays.or_else(|| self.relays.clone());
        if options.ice.is_none() {
            options.ice = self.ice.with(logins);
            options.is_ice_published = options.ice.is_some();
        }
        options
    }
}

/// Null, if there is no text at all.
fn json(bytes: &[u8]) -> Result<Value, PublishedFault> {
    if bytes.len() > Published::MAX_BYTES {
        return Err(PublishedError::TooLarge.into());
    }
    match text(bytes).ok_or(PublishedError::NotText)?.trim_start_matches('\u{feff}').trim_end() {
        "" => Ok(Value::Null),
        text => serde_json::from_str(text).map_err(|error| {
            let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default().trim_start();
            let is_aside = ["//", "/*", "#", "```"].iter().any(|mark| line.starts_with(mark));
            match is_aside {
                true => PublishedFault::Aside { line: error.line() },
                false => PublishedError::NotJson(error.to_string()).into(),
            }
        }),
    }
}

/// Windows PowerShell writes UTF-16 unless told otherwise.
fn text(bytes: &[u8]) -> Option<String> {
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return str::from_utf8(bytes).ok().map(str::to_owned),
    };
    char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit)).map(Result::ok).collect()
}

fn address(value: &Value) -> Result<Option<Address>, ValueFault> {
    match value {
        Value::Null => Ok(None),
        Value::String(text) => Ok(unless_empty(text).map_err(OptionsError::Address)?),
        _ => Err(ValueFault::NotOneAddress),
    }
}

fn relays(value: &Value) -> Result<Option<Relays>, ValueFault> {
    let texts: Option<Vec<&str>> = one_or_many(value).iter().map(Value::as_str).collect();
    Ok(unless_empty(&texts.ok_or(ValueFault::NotAddresses)?.join(" "))?)
}

fn one_or_many(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Array(many) => many,
        one => std::slice::from_ref(one),
    }
}
