//! Introduces Cairnfall peers to each other and serves the site.
//!
//! The server knows no rules and sees no play. Peers that open `/ws/CODE` share a room, where they pass
//! each other WebRTC offers in [matchbox's protocol](matchbox_protocol) until they are connected directly.
//!
//! ```
//! use cairnfall_signaling::{Config, Server};
//!
//! let mut config = Config::default();
//! config.listen = "127.0.0.1:0".parse()?;
//! let server = Server::start(config)?;
//! println!("rooms are at ws://{}/ws/CODE", server.local_addr());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A connection meets the modules in this order: `server` accepts it, `routes` reads its request,
//! `addresses` and `rooms` admit it, and `peer` carries its messages, which `wire` defines.

#![warn(missing_docs)]

mod addresses;
mod config;
mod ice;
mod outbox;
mod peer;
mod rate;
mod rooms;
mod routes;
mod server;
mod site;
mod wire;

pub use config::{Config, Limits};
pub use ice::{Ice, IceError};
pub use rate::Rate;
pub use server::Server;
