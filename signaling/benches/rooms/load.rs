//! Pairs of clients that say to a server what real ones do.

use std::cell::Cell;
use std::future::ready;
use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use futures::{SinkExt, StreamExt, stream};
use matchbox_protocol::{PeerEvent, PeerId, PeerRequest};
use serde_json::json;
use serde_json::value::{RawValue, to_raw_value};
use tokio::net::{TcpSocket, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{interval_at, timeout};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

use crate::process::Process;

/// matchbox's default.
pub const KEEP_ALIVE_INTERVAL: Duration = Duration::from_secs(10);
const ROOMS_AT_ONCE: usize = 50;
const INTRODUCTION_TIME_LIMIT: Duration = Duration::from_secs(20);
const DESCRIPTION_BYTES: usize = 1000;
const CANDIDATE_BYTES: usize = 200;
const CANDIDATES: usize = 4;
const READ_BUFFER_BYTES: usize = 4096;
/// Each client has a loopback address of its own, so the server's limits on an address stay switched on.
const FIRST_CLIENT_ADDRESS: Ipv4Addr = Ipv4Addr::new(127, 1, 0, 0);

type Event = PeerEvent<Box<RawValue>>;

pub struct Load {
    /// What each side sends: its session description, then its candidates.
    signals: Vec<Box<RawValue>>,
    rooms_made: Cell<u32>,
    failures: Cell<usize>,
}

impl Default for Load {
    fn default() -> Self {
        let mut signals = vec![json!({ "Offer": "s".repeat(DESCRIPTION_BYTES) })];
        signals.resize(1 + CANDIDATES, json!({ "IceCandidate": "c".repeat(CANDIDATE_BYTES) }));
        let signals =
            signals.iter().map(|signal| to_raw_value(signal).expect("it is JSON already")).collect();
        Self { signals, rooms_made: Cell::default(), failures: Cell::default() }
    }
}

impl Load {
    pub fn failures(&self) -> usize {
        self.failures.get()
    }

    /// Introduces pairs who then leave, and returns how many there was time for.
    pub async fn pass_through(&self, server: &Process, rooms: usize, time_limit: Duration) -> usize {
        let deadline = Instant::now() + time_limit;
        let visits = stream::iter(0..rooms).take_while(|_| ready(Instant::now() < deadline)).map(|_| async {
            for client in self.introduce(server).await? {
                client.leave().await;
            }
            anyhow::Ok(())
        });
        visits.buffer_unordered(ROOMS_AT_ONCE).filter(|visit| ready(visit.is_ok())).count().await
    }

    /// Introduces pairs who then stay. A task in the set ends only if the server drops its client.
    pub async fn hold(&self, server: &Process, rooms: usize) -> Result<JoinSet<Result<()>>> {
        let mut held = JoinSet::new();
        let mut pairs =
            stream::iter(0..rooms).map(|_| self.introduce(server)).buffer_unordered(ROOMS_AT_ONCE);
        while let Some(pair) = pairs.next().await {
            for client in pair? {
                // Spread out, as real keep-alives are, so that the server must wake for each.
                let phase = KEEP_ALIVE_INTERVAL.mul_f64(held.len() as f64 / (2 * rooms) as f64);
                held.spawn(client.stay(phase));
            }
        }
        Ok(held)
    }

    /// Tries again in another room if the first try fails, as the stock server's race on join can make it.
    async fn introduce(&self, server: &Process) -> Result<[Client; 2]> {
        let attempt = || async {
            let pair =
                timeout(INTRODUCTION_TIME_LIMIT, self.meet(server)).await.map_err(Into::into).flatten();
            pair.inspect_err(|_| self.failures.update(|failures| failures + 1))
        };
        match attempt().await {
            Err(_) => attempt().await,
            pair => pair,
        }
    }

    async fn meet(&self, server: &Process) -> Result<[Client; 2]> {
        let room = self.rooms_made.replace(self.rooms_made.get() + 1);
        let mut host = Client::join(server, room, 2 * room).await?;
        let mut guest = Client::join(server, room, 2 * room + 1).await?;
        ensure!(matches!(next_event(&mut host.socket).await?, Event::NewPeer(id) if id == guest.id));
        host.tell(&mut guest, &self.signals).await?;
        guest.tell(&mut host, &self.signals).await?;
        Ok([host, guest])
    }
}

struct Client {
    socket: WebSocketStream<TcpStream>,
    id: PeerId,
}

impl Client {
    async fn join(server: &Process, room: u32, number: u32) -> Result<Self> {
        let tcp = TcpSocket::new_v4()?;
        tcp.bind((Ipv4Addr::from_bits(FIRST_CLIENT_ADDRESS.to_bits() + number), 0).into())?;
        let tcp = tcp.connect(server.address).await?;
        tcp.set_nodelay(true)?;
        let url = format!("ws://{}{}ROOM{room}", server.address, server.rooms_path);
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        let (mut socket, _) = client_async_with_config(url, tcp, Some(config)).await?;
        let Event::IdAssigned(id) = next_event(&mut socket).await? else { bail!("no id came first") };
        Ok(Self { socket, id })
    }

    async fn tell(&mut self, other: &mut Self, signals: &[Box<RawValue>]) -> Result<()> {
        for data in signals {
            self.send(PeerRequest::Signal { receiver: other.id, data }).await?;
        }
        for sent in signals {
            let event = next_event(&mut other.socket).await?;
            ensure!(
                matches!(event, Event::Signal { sender, data } if sender == self.id && data.get() == sent.get())
            );
        }
        Ok(())
    }

    async fn send(&mut self, request: PeerRequest<&RawValue>) -> Result<()> {
        Ok(self.socket.send(Message::text(serde_json::to_string(&request)?)).await?)
    }

    /// Waits for the server to hang up too, so that the cost of leaving is counted.
    async fn leave(mut self) {
        if self.socket.close(None).await.is_ok() {
            while let Some(Ok(_)) = self.socket.next().await {}
        }
    }

    async fn stay(mut self, phase: Duration) -> Result<()> {
        let mut keep_alives = interval_at((Instant::now() + phase).into(), KEEP_ALIVE_INTERVAL);
        loop {
            tokio::select! {
                _ = keep_alives.tick() => self.send(PeerRequest::KeepAlive).await?,
                event = next_event(&mut self.socket) => bail!("a held peer heard {event:?}"),
            }
        }
    }
}

async fn next_event(socket: &mut WebSocketStream<TcpStream>) -> Result<Event> {
    loop {
        if let Message::Text(text) = socket.next().await.context("the server hung up")?? {
            return Ok(serde_json::from_str(&text)?);
        }
    }
}
