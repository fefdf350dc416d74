//! Packets between players, and how they come to be connected.
//!
//! No call blocks.
//!
//! | module | job |
//! |---|---|
//! | `entrance`, `kept_place` | coming to a room, and keeping the ticket to come back with |
//! | `connected_room` | carries bytes between a [`cairnfall_netplay::Room`] and a transport |
//! | `standing` | who hosts a room that has a lasting code |
//! | `seating` | the teams that a host's flags ask for |
//! | `network` | what a transport is |
//! | `connection` | the real one: peers, their packets, dialing again |
//! | `introduction` | the background task that meets on every route, and reports from there |
//! | `invitation` | a host's own server, and the link that leads to its room |
//! | `rendezvous` | drives a [`cairnfall_invite::Meeting`], which makes every decision, with real sockets and time |
//! | `wire` | one websocket |
//! | `socket`, `signaller` | one matchbox socket for one peer |
//! | `check` | what this network can do |
//! | `club_courier`, `club_sockets` | drive a club's sync with its relays |
//!
//! Each peer has a matchbox socket of its own, which knows of no server. So a match outlives the server,
//! a spectator's fault cannot touch the opponent's link, and guests never connect to each other.

mod check;
mod club_courier;
mod club_sockets;
mod connected_room;
mod connection;
mod entrance;
mod introduction;
mod invitation;
mod kept_place;
mod network;
mod published;
mod rendezvous;
mod seating;
mod signaller;
mod socket;
mod standing;
mod task;
mod wire;

pub use cairnfall_invite::{Failure, Options, Reach};
pub use check::{Check, Diagnosis};
pub use club_courier::Courier;
pub use club_sockets::WebSockets;
pub use connected_room::ConnectedRoom;
pub use entrance::{Entrance, Means, NoEntry, Purpose, saved_options};
pub use invitation::{Invitation, Opening, room_name};
#[cfg(test)]
pub use network::{Event, Transport};
pub use network::{Network, WebRtc};
pub use seating::Seating;
pub use standing::{Change, StandingRoom};
