//! How two players find each other: everything about it that needs no socket and no clock.
//!
//! A host's [`Hosting`] makes an [`Invite`]: a [`RoomCode`] and the [`Routes`] by which to meet, which are
//! signaling servers and Nostr relays. Each side then runs a [`Meeting`], which trades WebRTC [`Signal`]s
//! over all of them at once until a direct link stands, or ends in a [`Failure`].
//!
//! | layer | job |
//! |---|---|
//! | `meeting` | who says what, when to say it again, when to give up |
//! | `note` | what is said |
//! | `seal` | keeps it from everyone who lacks the code |
//! | `carrier` | takes it to the room, in a server's protocol or a relay's |
//! | [`nostr`] | what a club on relays shares with it |

mod address;
mod bundle;
mod candidate;
mod carrier;
mod code;
mod deprecated;
mod failure;
mod findings;
mod hosting;
mod ice;
mod invite;
mod meeting;
pub mod nostr;
mod note;
mod options;
mod published;
mod routes;
mod seal;
mod verdict;

pub use address::{Address, AddressError};
pub use candidate::{Candidate, CandidateKind};
pub use carrier::Heartbeat;
pub use code::{CodeError, RoomCode};
pub use deprecated::Action;
pub use failure::Failure;
pub use findings::{Findings, Grade, Observation, Outlook, Reached};
pub use hosting::{Hosting, Premises, Reach};
pub use ice::{Ice, IceError, IceServer, IceTransport};
pub use invite::{Invite, InviteError, Route};
pub use meeting::{GuestId, Input, LinkNews, Meeting, Part, Place, Role, Step, Time};
pub use note::Signal;
pub use options::{Options, OptionsError, Relays};
pub use published::{Published, PublishedError, PublishedFault, ValueFault};
pub use routes::Routes;
pub use verdict::{Line, Verdict};
