//! A websocket to a server or relay, opened again whenever it closes.

use std::time::Duration;

use cairnfall_invite::{Heartbeat, Input};
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures::{FutureExt, Stream, StreamExt, select_biased, stream};
use futures_timer::Delay;

use super::task::within;
use crate::platform::net::WebSocket;

const PATIENCE: Duration = Duration::from_secs(8);
const HEARTBEAT: Duration = Duration::from_secs(15);
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(8);

struct Wire {
    number: usize,
    url: String,
    heartbeat: Heartbeat,
    outgoing: UnboundedReceiver<String>,
    socket: Option<WebSocket>,
    next_heartbeat: Delay,
    /// Before the next attempt to connect. It doubles until a socket lives to its first heartbeat.
    pause: Duration,
}

/// Where to put what is to be sent, and what happens on the wire. It works only while the stream is read.
pub fn open(
    number: usize,
    url: String,
    heartbeat: Heartbeat,
) -> (UnboundedSender<String>, impl Stream<Item = Input>) {
    let (sender, outgoing) = unbounded();
    let next_heartbeat = Delay::new(HEARTBEAT);
    let wire = Wire { number, url, heartbeat, outgoing, socket: None, next_heartbeat, pause: Duration::ZERO };
    (sender, stream::unfold(wire, |mut wire| async { Some((wire.next().await, wire)) }))
}

impl Wire {
    async fn next(&mut self) -> Input {
        let input = match self.socket.take() {
            Some(socket) => self.listen(socket).await,
            None => self.connect().await,
        };
        input.unwrap_or(Input::SocketClosed(self.number))
    }

    async fn connect(&mut self) -> Option<Input> {
        if !self.pause.is_zero() {
            Delay::new(self.pause).await;
        }
        self.pause = (self.pause * 2).clamp(FIRST_PAUSE, LONGEST_PAUSE);
        self.socket = Some(within(PATIENCE, WebSocket::connect(&self.url)).await??);
        self.next_heartbeat = Delay::new(HEARTBEAT);
        Some(Input::SocketOpened(self.number))
    }

    async fn listen(&mut self, mut socket: WebSocket) -> Option<Input> {
        let mut is_answer_owed = false;
        let received = loop {
            let due = select_biased! {
                text = self.outgoing.next() => text?,
                () = (&mut self.next_heartbeat).fuse() => self.beat(&mut is_answer_owed)?,
                received = socket.receive().fuse() => break received?,
            };
            within(PATIENCE, socket.send(due)).await??;
        };
        self.socket = Some(socket);
        Some(Input::SocketText(self.number, received))
    }

    /// `None` if the last one was not answered, as after this machine has slept or changed network.
    fn beat(&mut self, is_answer_owed: &mut bool) -> Option<String> {
        self.next_heartbeat = Delay::new(HEARTBEAT);
        self.pause = Duration::ZERO;
        let is_dead = std::mem::replace(is_answer_owed, self.heartbeat.is_answered);
        (!is_dead).then(|| self.heartbeat.text.clone())
    }
}
