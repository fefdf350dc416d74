//! Real websockets to a club's relays.

use super::wire::{Tidings, Wire};
use cairnfall_club::relays::{Dialer, Heard, Socket};
use cairnfall_invite::Input;
use futures::channel::mpsc::{Receiver, channel};
use futures::{FutureExt, StreamExt};

/// Messages that may wait for the next turn.
const BACKLOG: usize = 64;

pub struct WebSockets;

struct RelaySocket {
    wire: Wire,
    tidings: Receiver<Tidings>,
}

impl Dialer for WebSockets {
    fn dial(&self, url: &str) -> Box<dyn Socket> {
        let (sender, tidings) = channel(BACKLOG);
        Box::new(RelaySocket { wire: Wire::open(0, 0, url.to_owned(), sender), tidings })
    }
}

impl Socket for RelaySocket {
    fn send(&mut self, text: String) {
        self.wire.send(text);
    }

    fn poll(&mut self) -> Option<Heard> {
        Some(match self.tidings.next().now_or_never()? {
            Some((_, Input::SocketOpened(_))) => Heard::Opened,
            Some((_, Input::SocketText(_, text))) => Heard::Text(text),
            _ => Heard::Closed,
        })
    }
}
