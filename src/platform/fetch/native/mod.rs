mod tls;

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::time::Duration;

use futures::channel::oneshot;
use futures::future::{Either, select};
use futures_timer::Delay;
use ureq::Agent;
use ureq::unversioned::resolver::DefaultResolver;
use ureq::unversioned::transport::{Connector, TcpConnector};

use super::{Answer, CONFIG, Config};

const MOST_REDIRECTS: u32 = 3;

/// The file beside the program, or else the one in the site that the program serves. A page has it beside
/// `index.html`, and with no network gives the last copy that `is_good`. Reading stops just past `limit` bytes.
pub async fn config(limit: usize, _patience: Duration, _is_good: impl Fn(&[u8]) -> bool) -> Config {
    let Ok(program) = std::env::current_exe() else { return Config::Absent };
    for path in [program.with_file_name(CONFIG), program.with_file_name("web").join(CONFIG)] {
        match File::open(path).and_then(|file| read_past(limit, file)) {
            Ok(file) => return Config::Found(file),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
            Err(error) => return Config::OutOfReach(Some(error.kind())),
        }
    }
    Config::Absent
}

/// `None` unless the whole answer has come within `patience`. Reading stops just past `limit` bytes.
pub async fn get(url: &str, limit: usize, patience: Duration) -> Option<Answer> {
    let (sender, answer) = oneshot::channel();
    let url = url.to_owned();
    std::thread::spawn(move || sender.send(get_blocking(&url, limit, patience)));
    match select(answer, Delay::new(patience)).await {
        Either::Left((answer, _)) => answer.ok()?,
        Either::Right(_) => None,
    }
}

fn get_blocking(url: &str, limit: usize, patience: Duration) -> Option<Answer> {
    let config = Agent::config_builder()
        .timeout_global(Some(patience))
        .http_status_as_error(false)
        .max_redirects(MOST_REDIRECTS)
        .https_only(url.to_ascii_lowercase().starts_with("https:"))
        // The game's other connections take no proxy either.
        .proxy(None)
        .build();
    let connector = TcpConnector::default().chain(tls::Tls(cairnfall_paths::tls_config()));
    let agent = Agent::with_parts(config, connector, DefaultResolver::default());
    let response = agent.get(url).call().ok()?;
    let status = response.status().as_u16();
    Some(Answer { status, body: read_past(limit, response.into_body().into_reader()).ok()? })
}

fn read_past(limit: usize, source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
