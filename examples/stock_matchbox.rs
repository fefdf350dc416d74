//! An unmodified matchbox client, to show that `cairnfall-signaling` works with one.
//!
//! Run it twice with one room's URL, such as `ws://127.0.0.1:3536/ws/ROOM`, and a greeting. Each copy
//! prints the greetings that reach it over WebRTC, and stays until the other leaves.

use std::thread;
use std::time::Duration;

use matchbox_socket::{PeerState, RtcIceServerConfig, WebRtcSocket};

const POLL_INTERVAL: Duration = Duration::from_millis(20);

fn main() {
    let [_, url, greeting] = &std::env::args().collect::<Vec<_>>()[..] else {
        eprintln!("usage: stock_matchbox URL GREETING");
        std::process::exit(2);
    };
    let no_stun = RtcIceServerConfig { urls: Vec::new(), ..RtcIceServerConfig::default() };
    let (mut socket, message_loop) =
        WebRtcSocket::builder(url).ice_server(no_stun).add_reliable_channel().build();
    thread::spawn(|| futures::executor::block_on(message_loop));

    loop {
        for (peer, state) in socket.try_update_peers().expect("the server should be reachable") {
            match state {
                PeerState::Connected => {
                    socket.channel_mut(0).send(greeting.clone().into_bytes().into(), peer)
                }
                PeerState::Disconnected => return,
            }
        }
        for (_, packet) in socket.channel_mut(0).receive() {
            println!("{}", String::from_utf8_lossy(&packet));
        }
        thread::sleep(POLL_INTERVAL);
    }
}
