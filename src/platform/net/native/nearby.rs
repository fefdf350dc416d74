//! A server inside the host's own game, and multicast DNS to find it by the room code.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use cairnfall_invite::{Address, Failure, RoomCode};
use cairnfall_signaling::{Config, Server};
use futures::channel::oneshot;
use mdns_sd::{ServiceDaemon, ServiceEvent, ServiceInfo};

const SERVICE: &str = "_cairnfall._tcp.local.";
const MDNS_GROUP: (Ipv4Addr, u16) = (Ipv4Addr::new(224, 0, 0, 251), 5353);
/// Long enough for three queries, which go out at 0, 1 and 3 seconds.
const SEARCH_TIME: Duration = Duration::from_secs(4);

/// The server for a host that has set none, running until this is dropped.
pub struct NearbyServer {
    /// How the host reaches it.
    pub own_address: Address,
    /// How others on the network do.
    pub shared_address: Address,
    /// Whether it serves the web game. A copy from `cargo install` has none to serve.
    pub has_site: bool,
    _advertisement: Option<Responder>,
    _server: Server,
}

impl NearbyServer {
    pub fn start(code: &RoomCode) -> Result<Self, Failure> {
        let site = find_site();
        let has_site = site.is_some();
        let server = serve(site).map_err(|error| Failure::CannotServe(error.kind().to_string()))?;
        let port = server.local_addr().port();
        Ok(Self {
            own_address: SocketAddr::from((Ipv4Addr::LOCALHOST, port)).into(),
            shared_address: SocketAddr::new(network_address().ok_or(Failure::NoWebRtc)?, port).into(),
            has_site,
            // Where multicast is barred, the link still works.
            _advertisement: advertise(code, port).ok(),
            _server: server,
        })
    }
}

fn serve(site: Option<PathBuf>) -> std::io::Result<Server> {
    let mut config = Config::default();
    config.site = site;
    match Server::start(config.clone()) {
        // Both the link and the advertisement name the port, so any will do.
        Err(error) if matches!(error.kind(), ErrorKind::AddrInUse | ErrorKind::PermissionDenied) => {
            config.listen.set_port(0);
            Server::start(config)
        }
        started => started,
    }
}

/// The web build beside the program, or in the checkout that it was built in.
fn find_site() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    let beside = program.parent()?;
    let in_checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/dist");
    [beside.join("web"), beside.join("web/dist"), in_checkout]
        .into_iter()
        .find(|site| site.join("index.html").is_file())
}

/// This machine's address on the network that it multicasts to, rather than on a container bridge.
fn network_address() -> Option<IpAddr> {
    // Connecting a UDP socket only consults the routing table; nothing is sent.
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    let routed = socket.connect(MDNS_GROUP).and_then(|()| socket.local_addr()).ok().map(|local| local.ip());
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let usable = interfaces.iter().filter(|interface| !interface.is_loopback() && interface.ip().is_ipv4());
    // A VPN's tunnel takes the route, but a friend in the room cannot reach it.
    let best = usable.min_by_key(|interface| (interface.is_p2p(), Some(interface.ip()) != routed))?;
    Some(best.ip())
}

/// Stops its thread when dropped, which the daemon's own handle does not.
struct Responder(ServiceDaemon);

impl Drop for Responder {
    fn drop(&mut self) {
        _ = self.0.shutdown();
    }
}

/// Made from the code, so that a glance at the network's services does not show the code itself.
fn instance_name(code: &RoomCode) -> String {
    RoomCode::private(code.as_str().as_bytes()).as_str().to_ascii_lowercase()
}

fn advertise(code: &RoomCode, port: u16) -> mdns_sd::Result<Responder> {
    let name = instance_name(code);
    let host_name = format!("cairnfall-{name}.local.");
    let mut service = ServiceInfo::new(SERVICE, &name, &host_name, (), port, None)?.enable_addr_auto();
    // Nobody else has this name, and probing for it would keep us silent for a second.
    service.set_requires_probe(false);
    let responder = Responder(ServiceDaemon::new()?);
    responder.0.register(service)?;
    Ok(responder)
}

/// The server of the host on this network that has `code`.
pub async fn find_nearby(code: &RoomCode) -> Option<Address> {
    let (sender, found) = oneshot::channel();
    let full_name = format!("{}.{SERVICE}", instance_name(code));
    std::thread::spawn(move || sender.send(search(&full_name)));
    found.await.ok()?
}

fn search(full_name: &str) -> Option<Address> {
    let responder = Responder(ServiceDaemon::new().ok()?);
    let events = responder.0.browse(SERVICE).ok()?;
    let deadline = Instant::now() + SEARCH_TIME;
    loop {
        if let ServiceEvent::ServiceResolved(service) = events.recv_deadline(deadline).ok()?
            && service.get_fullname() == full_name
            && let Some(ip) = service.get_addresses_v4().into_iter().min()
        {
            return Some(SocketAddr::from((ip, service.get_port())).into());
        }
    }
}
