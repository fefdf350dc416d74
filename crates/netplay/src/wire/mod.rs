//! Every byte that peers send each other.
//!
//! | channel | between | carries |
//! |---|---|---|
//! | unreliable | anyone | a [`Greeting`], repeated until it is answered |
//! | unreliable | the host and each member | [`Packet`]s, which carry a stream of [`Message`]s |
//! | reliable | the host and each member | [`Freight`]: chunks of the players' swap, and of letters |
//!
//! A change to any of them needs a new [`PROTOCOL`]. The golden bytes in the tests will say so.

pub mod codec;
mod greeting;
mod message;
mod packet;
pub mod party;
mod reunion;

pub use greeting::{Answer, Greeting, Heard};
pub use message::{Admission, Bulk, Farewell, Freight, Message, Parting, Request, Strain, Wish};
pub use packet::{Beat, HEADER_LENGTH, LINKS, MAX_PAYLOAD, NIBBLE, Packet, Seal, Stamp, distance};
pub use reunion::{Heading, Move, Recap, Standing};

pub const PROTOCOL: u16 = 4;
