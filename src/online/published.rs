//! Loads the publisher's `config.json`, and the TURN login that it points to.

use std::io::ErrorKind;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use cairnfall_invite::{Ice, Options, Published, PublishedFault};

use crate::language::Told;
use crate::platform::{fetch, unix_seconds};

/// For the file, and again for the login.
const PATIENCE: Duration = Duration::from_secs(3);
/// Seconds for which an outcome is used again. A failure is, so that each attempt to meet does not wait anew.
const KEEP_SUCCESS: u64 = 600;
const KEEP_FAILURE: u64 = 30;

static FILE: Recent<Published> = Recent::new();
static LOGINS: Recent<Ice> = Recent::new();

/// Why something that the publisher has set cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PublisherFault {
    UnreadableFile(ErrorKind),
    BadFile(PublishedFault),
    BadLogins(PublishedFault),
    LoginsRefused { status: u16 },
    LoginsSilent,
}

impl Told for PublisherFault {
    fn told(&self) -> String {
        match self {
            Self::UnreadableFile(kind) => {
                say!(config_ignored, why = say!(config_unreadable, detail = kind.to_string()))
            }
            Self::BadFile(fault) => say!(config_ignored, why = fault.told()),
            Self::BadLogins(fault) => say!(config_logins_unusable, why = fault.told()),
            Self::LoginsRefused { status } => say!(config_logins_refused, status = status.to_string()),
            Self::LoginsSilent => say!(config_logins_silent).to_owned(),
        }
    }
}

/// `options`, with the publisher's choices wherever the player has made none, and why any of them cannot
/// be used. It takes no time if called again soon, and gives a fresh TURN login if called again later.
///
/// For a room that stays on this network set `shuns_defaults` first, and nobody is asked for a login.
pub async fn complete(options: Options) -> (Options, Option<PublisherFault>) {
    let published = match FILE.or_load("", read_file()).await {
        Ok(published) => published,
        Err(problem) => return (options, problem),
    };
    let logins = match published.logins_address(&options) {
        Some(address) => Some(LOGINS.or_load(address, ask_for_logins(address)).await),
        None => None,
    };
    let completed = published.complete(options, logins.as_ref().and_then(|logins| logins.as_ref().ok()));
    (completed, logins.and_then(Result::err).flatten())
}

/// For a club, which needs no TURN.
pub async fn complete_without_logins(options: Options) -> Options {
    match FILE.or_load("", read_file()).await {
        Ok(published) => published.complete(options, None),
        Err(_) => options,
    }
}

/// A failure may have a cause to tell the player.
type Outcome<T> = Result<T, Option<PublisherFault>>;

async fn read_file() -> Outcome<Published> {
    let is_good = |file: &[u8]| Published::read(file).is_ok();
    match fetch::config(Published::MAX_BYTES, PATIENCE, is_good).await {
        fetch::Config::Found(file) => {
            Published::read(&file).map_err(|fault| Some(PublisherFault::BadFile(fault)))
        }
        fetch::Config::Absent => Ok(Published::default()),
        fetch::Config::OutOfReach(cause) => Err(cause.map(PublisherFault::UnreadableFile)),
    }
}

async fn ask_for_logins(address: &str) -> Outcome<Ice> {
    let logins = match fetch::get(address, Published::MAX_BYTES, PATIENCE).await {
        Some(answer) if answer.is_success() => {
            Published::logins_in(&answer.body).map_err(PublisherFault::BadLogins)
        }
        Some(answer) => Err(PublisherFault::LoginsRefused { status: answer.status }),
        None => Err(PublisherFault::LoginsSilent),
    };
    logins.map_err(Some)
}

/// The last outcome, with what it was for and when. That is by the wall clock, which runs while a device sleeps.
struct Recent<T>(Mutex<Option<(String, u64, Outcome<T>)>>);

impl<T: Clone> Recent<T> {
    const fn new() -> Self {
        Self(Mutex::new(None))
    }

    async fn or_load(&self, source: &str, load: impl Future<Output = Outcome<T>>) -> Outcome<T> {
        let last = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let recent = last().clone().filter(|(from, at, outcome)| {
            let lifetime = if outcome.is_ok() { KEEP_SUCCESS } else { KEEP_FAILURE };
            from == source && unix_seconds().abs_diff(*at) < lifetime
        });
        if let Some((_, _, outcome)) = recent {
            return outcome;
        }
        let outcome = load.await;
        *last() = Some((source.to_owned(), unix_seconds(), outcome.clone()));
        outcome
    }
}
