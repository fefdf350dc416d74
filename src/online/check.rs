//! The connection check: tries the server, each relay, and WebRTC, as a game would use them.

use std::time::Duration;

use cairnfall_invite::{
    Address, Findings, Ice, LinkNews, Observation, Options, Outlook, Place, Reached, Role, RoomCode, Signal,
};
use futures::StreamExt;
use futures::channel::oneshot;
use futures::future::{join, join_all};

use super::published::{self, PublisherFault};
use super::rendezvous::{self, Outcome};
use super::socket::Socket;
use super::task::{Task, cancellable, within};
use crate::platform::{net, random_bytes};

const GATHERING_TIME: Duration = Duration::from_secs(4);
/// An offer from nobody. It names no address, so answering it gathers candidates and contacts no peer.
const OFFER: &str = "v=0\r\n\
    o=- 0 0 IN IP4 0.0.0.0\r\n\
    s=-\r\n\
    t=0 0\r\n\
    a=group:BUNDLE 0\r\n\
    m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\n\
    c=IN IP4 0.0.0.0\r\n\
    a=mid:0\r\n\
    a=ice-ufrag:nobody\r\n\
    a=ice-pwd:thereisnobodytoconnectto\r\n\
    a=fingerprint:sha-256 00:00:00:00:00:00:00:00:00:00:00:00:00:00:00:00:\
    00:00:00:00:00:00:00:00:00:00:00:00:00:00:00:00\r\n\
    a=setup:actpass\r\n\
    a=sctp-port:5000\r\n";

pub struct Diagnosis {
    pub outlook: Outlook,
    pub observations: Vec<Observation>,
    pub publisher: Option<PublisherFault>,
}

/// A check in progress. It takes from 4 to 13 seconds.
pub struct Check {
    diagnosis: oneshot::Receiver<Diagnosis>,
    _task: Task,
}

impl Check {
    pub fn start(options: Options) -> Self {
        let (sender, diagnosis) = oneshot::channel();
        let (task, work) = cancellable(async move { _ = sender.send(judge(options).await) });
        net::spawn(work);
        Self { diagnosis, _task: task }
    }

    /// Gives the diagnosis once, when it is in.
    pub fn poll(&mut self) -> Option<Diagnosis> {
        self.diagnosis.try_recv().ok()?
    }
}

/// With what the publisher has set, as a room would be.
async fn judge(chosen: Options) -> Diagnosis {
    let (options, publisher) = published::complete(chosen).await;
    let (outlook, observations) = examine(&options).await.assess();
    Diagnosis { outlook, observations, publisher }
}

async fn examine(options: &Options) -> Findings {
    let relays = options.relays();
    let each_relay = relays.iter().map(|relay| try_hosting(Place::Relays(vec![relay.clone()]), options));
    let (opened, findings) = join(join_all(each_relay), examine_server_and_webrtc(&relays, options)).await;
    Findings {
        relays: Reached { answered: opened.iter().flatten().count(), tried: relays.len() },
        ..findings
    }
}

/// In this order, because the server may hand out the TURN servers to try.
async fn examine_server_and_webrtc(relays: &[Address], options: &Options) -> Findings {
    let server = options.server.clone().or_else(net::own_site);
    let servers_ice = match &server {
        Some(server) => try_hosting(Place::Server(server.clone()), options).await,
        None => None,
    };
    // A page on a static host has no server, and that is no fault.
    let tried = usize::from(options.server.is_some() || servers_ice.is_some());
    let reached = Reached { answered: usize::from(servers_ice.is_some()), tried };
    let is_server_public = servers_ice.is_some() && server.is_some_and(|server| !server.is_local());
    let ice = servers_ice.filter(|ice| !ice.servers.is_empty()).unwrap_or_else(|| options.ice(relays));
    Findings {
        server: reached,
        is_server_public,
        signals: gather(ice.clone(), options.asks_router).await,
        ice,
        ..Findings::default()
    }
}

/// Opens a room that nobody knows of, and gives the STUN and TURN servers that a game there would use.
async fn try_hosting(place: Place, options: &Options) -> Option<Ice> {
    let mut room = rendezvous::enter(Role::Host, &RoomCode::long(random_bytes()), &place, options);
    matches!(room.next().await, Outcome::Open).then(|| room.ice().clone())
}

async fn gather(ice: Ice, asks_router: bool) -> Vec<Signal> {
    let (link, mut news) = Socket::start(Role::Host, ice, asks_router).await;
    link.signal(Signal::Offer(OFFER.to_owned()));
    let mut signals = Vec::new();
    let listening = async {
        while let Some(LinkNews::Said(signal)) = news.next().await {
            signals.push(signal);
        }
    };
    within(GATHERING_TIME, listening).await;
    signals
}
