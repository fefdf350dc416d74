//! A server on a free port, and blocking clients for it.

use std::net::{SocketAddr, TcpStream};
use std::thread::sleep;
use std::time::{Duration, Instant};

use cairnfall_signaling::{Config, Server};
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};
use ureq::http::Response;

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub fn start() -> (Server, SocketAddr) {
    start_with(|_| {})
}

pub fn start_with(configure: impl FnOnce(&mut Config)) -> (Server, SocketAddr) {
    let mut config = Config::default();
    config.listen = "127.0.0.1:0".parse().unwrap();
    configure(&mut config);
    let server = Server::start(config).unwrap();
    let address = server.local_addr();
    (server, address)
}

pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !condition() {
        assert!(Instant::now() < deadline, "timed out waiting until {what}");
        sleep(Duration::from_millis(5));
    }
}

pub fn connect(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_nodelay(true).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

pub fn get(address: SocketAddr, path: &str, headers: &[(&str, &str)]) -> Response<String> {
    get_bytes(address, path, headers).map(|body| String::from_utf8(body).unwrap())
}

pub fn get_bytes(address: SocketAddr, path: &str, headers: &[(&str, &str)]) -> Response<Vec<u8>> {
    let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
    let agent = config.timeout_global(Some(PATIENCE)).build().new_agent();
    let request = agent.get(format!("http://{address}{path}"));
    let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
    request.call().unwrap().map(|mut body| body.read_to_vec().unwrap())
}

/// How many rooms and peers `/health` reports.
pub fn census(address: SocketAddr) -> (u64, u64) {
    let health: Value = serde_json::from_str(get(address, "/health", &[]).body()).unwrap();
    (health["rooms"].as_u64().unwrap(), health["peers"].as_u64().unwrap())
}

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    /// Null until the client is admitted.
    pub id: Value,
}

impl Client {
    /// Opens `/ws/ROOM`, where `room` may have a query string.
    pub fn knock(address: SocketAddr, room: &str) -> Self {
        Self::knock_for(None, address, room)
    }

    /// Knocks as a proxy does on another's behalf.
    pub fn knock_for(forwarded_for: Option<&str>, address: SocketAddr, room: &str) -> Self {
        let mut request = format!("ws://{address}/ws/{room}").into_client_request().unwrap();
        if let Some(client) = forwarded_for {
            request.headers_mut().insert("x-forwarded-for", client.parse().unwrap());
        }
        let (socket, _) = tungstenite::client(request, connect(address)).unwrap();
        Self { socket, id: Value::Null }
    }

    #[track_caller]
    pub fn join(address: SocketAddr, room: &str) -> Self {
        Self::knock(address, room).admitted()
    }

    /// Two clients who have just met in `room`.
    #[track_caller]
    pub fn pair(address: SocketAddr, room: &str) -> (Self, Self) {
        let (mut first, second) = (Self::join(address, room), Self::join(address, room));
        first.expect(json!({ "NewPeer": second.id }));
        (first, second)
    }

    #[track_caller]
    pub fn admitted(mut self) -> Self {
        let first = self.next();
        self.id = first["IdAssigned"].clone();
        assert!(self.id.is_string(), "expected an id, not {first}");
        self
    }

    pub fn send(&mut self, message: impl Into<Message>) {
        self.socket.send(message.into()).unwrap();
    }

    pub fn signal(&mut self, receiver: &Value, data: impl Into<Value>) {
        self.send(json!({ "Signal": { "receiver": receiver, "data": data.into() } }).to_string());
    }

    /// The next text message. Pings are answered on the way.
    #[track_caller]
    pub fn next(&mut self) -> Value {
        loop {
            match self.socket.read().unwrap() {
                Message::Text(text) => return serde_json::from_str(&text).unwrap(),
                Message::Ping(_) => {}
                other => panic!("expected text, not {other:?}"),
            }
        }
    }

    #[track_caller]
    pub fn expect(&mut self, message: Value) {
        assert_eq!(self.next(), message);
    }

    #[track_caller]
    pub fn expect_signal(&mut self, sender: &Value, data: impl Into<Value>) {
        self.expect(json!({ "Signal": { "sender": sender, "data": data.into() } }));
    }

    /// Shows that the two are in one room, and that nothing else was on its way to `other`.
    #[track_caller]
    pub fn reaches(&mut self, other: &mut Self) {
        self.signal(&other.id, "hello");
        other.expect_signal(&self.id, "hello");
    }

    /// Returns once the server has dealt with everything that this client has sent.
    #[track_caller]
    pub fn settle(&mut self) {
        self.send(Message::Ping("settled".into()));
        assert_eq!(self.socket.read().unwrap(), Message::Pong("settled".into()));
    }

    /// The next thing to arrive is this reason, as a notice and then as a close frame.
    #[track_caller]
    pub fn expect_closed(mut self, reason: &str, code: u16) {
        let notice = self.next();
        assert_eq!(notice["Closed"]["reason"], reason, "in {notice}");
        let Message::Close(Some(frame)) = self.socket.read().unwrap() else {
            panic!("expected a close frame")
        };
        assert_eq!(u16::from(frame.code), code);
        assert_eq!(notice["Closed"]["message"], frame.reason.as_str());
    }
}
