//! The server's thread: accepting connections, and stopping.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::{interval, sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;
use tracing::{debug, error};

use crate::addresses::{Permit, Proxies, Quota};
use crate::rooms::Rooms;
use crate::{Config, Ice, Limits, routes};

/// Besides its WebSocket, a browser opens a few connections to fetch the site.
const CONNECTIONS_PER_PEER: usize = 8;
const LISTEN_BACKLOG: u32 = 4096;
const MAX_REQUEST_HEAD_BYTES: usize = 32 * 1024;
/// Ends a download that is being read a byte at a time. A WebSocket has its own time-outs.
const MAX_HTTP_TIME: Duration = Duration::from_secs(10 * 60);
const SWEEP_INTERVAL: Duration = Duration::from_secs(5);
const PAUSE_AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(100);
const SHUTDOWN_TIME: Duration = Duration::from_secs(1);

/// A running server, on a thread of its own.
///
/// Dropping it tells every peer that the server is going, waits up to a second for them to hang up, and
/// frees the port.
#[derive(Debug)]
#[must_use = "the server stops when this is dropped"]
pub struct Server {
    local_addr: SocketAddr,
    stop: CancellationToken,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    /// Starts a server, which is listening by the time this returns. The caller needs no async runtime.
    pub fn start(config: Config) -> io::Result<Self> {
        let socket = bind(config.listen)?;
        let local_addr = socket.local_addr()?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = {
            let _inside = runtime.enter();
            socket.listen(LISTEN_BACKLOG)?
        };
        let acceptor = Acceptor::new(config);
        let stop = acceptor.stop.clone();
        let thread = thread::Builder::new()
            .name("signaling".into())
            .spawn(move || runtime.block_on(acceptor.run(listener)))?;
        Ok(Self { local_addr, stop, thread: Some(thread) })
    }

    /// Where it listens, with the port it was given if it asked for port 0.
    pub fn local_addr(&self) -> SocketAddr {
        self.local_addr
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop.cancel();
        if self.thread.take().is_some_and(|thread| thread.join().is_err()) {
            error!("the server's thread panicked");
        }
    }
}

fn bind(address: SocketAddr) -> io::Result<TcpSocket> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // Lets a restart have the port at once. On Windows it would let two servers have it together.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    Ok(socket)
}

/// What every request can reach.
pub(crate) struct Shared {
    pub rooms: Rooms,
    pub peers: Arc<Quota>,
    pub proxies: Proxies,
    pub ice: Ice,
    pub limits: Limits,
}

/// One TCP connection, from HTTP through any WebSocket that it becomes. While this lives, the
/// connection counts against its address and shutdown waits for it.
pub(crate) struct Connection {
    pub remote: IpAddr,
    _permit: Option<Permit>,
    _open: TaskTrackerToken,
}

struct Acceptor {
    shared: Arc<Shared>,
    router: Router,
    connections: Arc<Quota>,
    open: TaskTracker,
    stop: CancellationToken,
}

impl Acceptor {
    fn new(config: Config) -> Self {
        let Config { site, trusted_proxies, ice, limits, .. } = config;
        let connections = Quota::new(limits.peers_per_address.saturating_mul(CONNECTIONS_PER_PEER), None);
        let shared = Arc::new(Shared {
            rooms: Rooms::new(&limits),
            peers: Quota::new(limits.peers_per_address, Some(limits.joins)),
            proxies: Proxies(trusted_proxies),
            ice,
            limits,
        });
        let router = routes::router(shared.clone(), site.as_deref());
        Self { shared, router, connections, open: TaskTracker::new(), stop: CancellationToken::new() }
    }

    async fn run(self, listener: TcpListener) {
        let mut sweeps = interval(SWEEP_INTERVAL);
        loop {
            tokio::select! {
                accepted = listener.accept() => match accepted {
                    Ok((stream, remote)) => self.admit(stream, remote.ip()),
                    // Most likely out of file descriptors, which only time can cure.
                    Err(error) => {
                        error!(%error, "cannot accept a connection");
                        sleep(PAUSE_AFTER_FAILED_ACCEPT).await;
                    }
                },
                _ = sweeps.tick() => {
                    self.connections.sweep(Instant::now());
                    self.shared.peers.sweep(Instant::now());
                }
                () = self.stop.cancelled() => break,
            }
        }
        drop(listener);
        self.shared.rooms.close();
        self.open.close();
        // Whoever has not hung up by then is cut off with the runtime.
        let _ = timeout(SHUTDOWN_TIME, self.open.wait()).await;
    }

    fn admit(&self, stream: TcpStream, remote: IpAddr) {
        // A proxy carries everybody. Its clients are counted once their requests say who they are.
        let permit = self.connections.acquire(remote, Instant::now());
        if permit.is_none() && !self.shared.proxies.contains(remote) {
            debug!(client = %remote, "too many connections");
            return;
        }
        let connection = Arc::new(Connection { remote, _permit: permit, _open: self.open.token() });
        let http =
            serve_http(stream, connection, self.router.clone(), self.shared.limits.idle, self.stop.clone());
        tokio::spawn(timeout(MAX_HTTP_TIME, http));
    }
}

/// Answers requests until the connection ends or becomes a WebSocket. `axum::serve` would do, but it
/// cannot time out a client that never finishes a request.
async fn serve_http(
    stream: TcpStream,
    connection: Arc<Connection>,
    router: Router,
    idle: Duration,
    stop: CancellationToken,
) -> io::Result<()> {
    // Signals are small and come in quick succession, which Nagle's algorithm would delay.
    stream.set_nodelay(true)?;
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(connection.clone());
        router.call(request)
    });
    let http = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(idle)
        .max_header_size(MAX_REQUEST_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut http = std::pin::pin!(http);
    if let Some(ended) = stop.run_until_cancelled(http.as_mut()).await {
        return ended.map_err(io::Error::other);
    }
    http.as_mut().graceful_shutdown();
    http.await.map_err(io::Error::other)
}
