//! Versus over a network, with no network in it: time and packets are arguments, and output is polled.
//!
//! **A round is a pure function of its rules, its seed and both players' action logs.** So the players
//! send each other nothing but those logs. Your own keys act in the next tick, nothing is rolled back,
//! and ping cannot change who gets garbage or who wins. `docs/netcode.md` has a section for each idea.
//!
//! Read it from the bottom up:
//!
//! | module | job |
//! |---|---|
//! | `wire` | every byte that is sent |
//! | `link` | an ordered stream over lossy packets; ping, loss and silence |
//! | `round` | one duel kept in step: pace, pauses, checking the peer, the verdict |
//! | `session` | two players: the shared secret, the lobby, rounds and rematches |
//! | `room` | who is who among the connected peers; redialing; spectators |
//!
//! A program owns one [`Endpoint`] and, every frame, does this:
//!
//! ```
//! # use cairnfall_netplay::{Endpoint, Name, Role};
//! # let mut endpoint = Endpoint::new(Role::Host, Name::default(), [7; 32], 0);
//! # let (now, arrived, mut animate) = (0, Vec::<(_, _, Vec<u8>)>::new(), |_, _| {});
//! # let (actions_until, send) = (|_| Vec::new(), |_| {});
//! for (peer, channel, bytes) in arrived {
//!     endpoint.receive(now, peer, channel, &bytes);
//! }
//! endpoint.poll(now, &mut animate);
//! if let Some(session) = endpoint.session_mut() {
//!     while let Some(due) = session.next_tick(now) {
//!         session.tick(now, &actions_until(due), &mut animate);
//!     }
//! }
//! endpoint.transmit(now).into_iter().for_each(send);
//! ```

mod ending;
mod link;
mod name;
mod playhead;
mod room;
mod round;
mod scene;
mod session;
#[cfg(test)]
mod testing;
mod time;
mod wire;

pub use ending::{Ending, Violation};
pub use link::{Grade, LinkQuality};
pub use name::{Name, NameTooLong};
pub use room::{Channel, Endpoint, PeerId, Role, Transmit};
pub use round::{PATIENCE, Round};
pub use scene::{Emote, Scene, Status};
pub use session::{Session, Terms};
pub use time::Micros;

/// Takes what happens on either board, at the moment it should be seen and heard.
pub type SeatSink<'a> = &'a mut dyn FnMut(cairnfall_rules::Seat, cairnfall_rules::Event);
