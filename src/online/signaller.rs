//! The matchbox `Signaller` for every route. To matchbox it is a room with one other peer in it; behind it,
//! a meeting carries the signals over a server or Nostr relays.

use std::sync::Mutex;

use cairnfall_invite::{LinkNews, Role, Signal};
use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender};
use matchbox_socket::{
    PeerEvent, PeerId, PeerRequest, PeerSignal, SignalingError, Signaller, SignallerBuilder,
};
use serde_json::{Value, json};

use crate::platform::net::async_impl;

/// A socket has one peer, so any name will do for it.
pub fn the_peer() -> PeerId {
    PeerId(Default::default())
}

#[derive(Debug)]
struct MeetingSignaller {
    must_offer: bool,
    heard: UnboundedReceiver<Signal>,
    news: UnboundedSender<LinkNews>,
}

/// Hands matchbox the signaller, which it asks for once.
#[derive(Debug)]
pub struct Builder(Mutex<Option<MeetingSignaller>>);

impl Builder {
    pub fn new(role: Role, heard: UnboundedReceiver<Signal>, news: UnboundedSender<LinkNews>) -> Self {
        Self(Mutex::new(Some(MeetingSignaller { must_offer: role == Role::Guest, heard, news })))
    }
}

async_impl! {
    impl SignallerBuilder for Builder {
        async fn new_signaller(&self, _: Option<u16>, _: String) -> Result<Box<dyn Signaller>, SignalingError> {
            let signaller = self.0.lock().ok().and_then(|mut unused| unused.take());
            Ok(Box::new(signaller.expect("a socket asks for one signaller")))
        }
    }
}

async_impl! {
    impl Signaller for MeetingSignaller {
        async fn send(&mut self, request: PeerRequest) -> Result<(), SignalingError> {
            if let PeerRequest::Signal { data, .. } = request
                && let Some(signal) = from_matchbox(data)
            {
                // Nobody listens once the link stands, and that is no fault.
                _ = self.news.unbounded_send(LinkNews::Said(signal));
            }
            Ok(())
        }

        async fn next_message(&mut self) -> Result<PeerEvent, SignalingError> {
            if std::mem::take(&mut self.must_offer) {
                return Ok(PeerEvent::NewPeer(the_peer()));
            }
            match self.heard.next().await {
                Some(signal) => Ok(PeerEvent::Signal { sender: the_peer(), data: to_matchbox(signal) }),
                None => std::future::pending().await,
            }
        }
    }
}

/// Only a candidate's own line travels, since some relays take no more than 4 KB in an event.
fn from_matchbox(signal: PeerSignal) -> Option<Signal> {
    match signal {
        PeerSignal::Offer(sdp) => Some(Signal::Offer(sdp)),
        PeerSignal::Answer(sdp) => Some(Signal::Answer(sdp)),
        PeerSignal::IceCandidate(json) => {
            let json: Value = serde_json::from_str(&json).ok()?;
            // A browser's TCP candidates only dial out, and no peer of ours listens.
            let line =
                json["candidate"].as_str().filter(|line| !line.is_empty() && !line.contains("tcptype"))?;
            Some(Signal::Candidate(line.to_owned()))
        }
    }
}

fn to_matchbox(signal: Signal) -> PeerSignal {
    match signal {
        Signal::Offer(sdp) => PeerSignal::Offer(sdp),
        Signal::Answer(sdp) => PeerSignal::Answer(sdp),
        Signal::Candidate(line) => {
            PeerSignal::IceCandidate(json!({ "candidate": line, "sdpMLineIndex": 0 }).to_string())
        }
    }
}
