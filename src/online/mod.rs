//! Packets between players, and how they come to be connected. Nothing here knows the game.
//!
//! Open a [`Connection`] as host or guest and poll it every frame. No call blocks, and no wait is endless:
//! within 20 seconds a guest gets [`Event::Arrived`] or [`Event::Failed`].
//!
//! ```ignore
//! let mut connection = Connection::host(&options, Reach::ThisNetwork, None);
//! while let Some(event) = connection.poll() {
//!     match event {
//!         Event::Open(invitation) => show(invitation.code, invitation.link),
//!         Event::Arrived(peer) => connection.send(peer, Channel::Reliable, b"hello"),
//!         ...
//!     }
//! }
//! ```
//!
//! | module | job |
//! |---|---|
//! | `connection`, `peer` | the polled face: peers, their packets, redialing |
//! | `introduction` | the background task that settles on a server or relays, and reports from there |
//! | `room` | drives a [`cairnfall_invite::Meeting`], which makes every decision, with real sockets and time |
//! | `wire` | a websocket that opens itself again |
//! | `link`, `signaller` | one matchbox socket for one peer |
//! | `check` | what this network can do |
//!
//! Each peer has a matchbox socket of its own, which knows of no server. So a match outlives the server,
//! a spectator's fault cannot touch the opponent's link, and guests never connect to each other.

mod check;
mod connection;
mod introduction;
mod link;
mod peer;
mod room;
mod signaller;
mod task;
mod wire;

pub use cairnfall_invite::{Failure, Options};
pub use check::Check;
pub use connection::{Connection, Event};
pub use introduction::{Invitation, Reach};
pub use link::Channel;
pub use peer::Peer;

pub const PRIVACY_NOTICE: &str = "You connect directly, so the other player learns your IP address.";
/// For an invitation that does not open in a browser.
pub const NEEDS_THE_GAME: &str =
    "There is no web page to send, so your friend needs the game too, and enters this under Join.";
