//! How a club's parcels rest on Nostr relays between meetings. `docs/club-relays.md` has the protocol.
//!
//! A [`RelaySync`] visits all of a club's relays at once. It is given its sockets and the time, and works in short
//! steps.
//!
//! | module | job |
//! |---|---|
//! | `visit` | one relay: read, write what it lacks, and read that back |
//! | `reading`, `paging` | all that a relay has from some date on, however it caps its answers |
//! | `plan` | which events would bring a relay up to date |
//! | `writing` | posting them, and what a refusal means |
//! | `letter`, `post` | what an event holds; sealing and signing it |
//! | `bookmark`, `ration` | what is remembered between syncs |

mod bookmark;
mod letter;
mod line;
mod model;
mod paging;
mod plan;
mod post;
mod ration;
mod reading;
mod report;
mod visit;
mod writing;

pub use line::{Dialer, Heard, Socket};
pub use ration::Rations;
pub use report::{Ending, RelayReport, Report};

use bookmark::Bookmark;
use cairnfall_invite::{Address, Time};
use post::Post;
use visit::{Shared, Visit};

/// A device that slept has had no chance to hear anything, so a longer gap counts as only this.
const LONGEST_STEP_MS: u64 = 1000;

/// The parcels of one club on this device.
pub trait Holdings {
    fn held(&self) -> impl Iterator<Item = Held<'_>>;

    /// `None` for rubbish. A genuine parcel has an answer even if it is not kept.
    fn take_in(&mut self, bytes: &[u8]) -> Option<Taken>;
}

#[derive(Clone, Copy)]
pub struct Held<'a> {
    /// Stays the same when the parcel is replaced by a newer one.
    pub address: u64,
    /// A hash of `bytes`.
    pub version: u64,
    /// Whether this device made it.
    pub is_own: bool,
    pub bytes: &'a [u8],
}

pub struct Taken {
    pub version: u64,
    pub is_new: bool,
}

/// What a sync begins with.
pub struct Setting<'a> {
    pub relays: &'a [Address],
    /// Known to every holder of the club's link.
    pub club_secret: [u8; 32],
    /// Known to this device alone, and the same in every sync.
    pub device_secret: [u8; 32],
    pub entropy: [u8; 32],
    /// From the last sync. If they are empty or damaged, everything is read.
    pub bookmarks: &'a [u8],
    /// Read everything, even if nothing seems lost.
    pub is_thorough: bool,
}

/// Dropping it closes its sockets.
pub struct RelaySync {
    post: Post,
    visits: Vec<Visit>,
    /// The visit that is offered the next step.
    turn: usize,
    stepped_at: Option<u64>,
    elapsed_ms: u64,
}

impl RelaySync {
    pub fn new(setting: Setting) -> Self {
        let mut bookmarks = bookmark::decode(setting.bookmarks).unwrap_or_default();
        let visit = |address: &Address| {
            let relay = post::number_of(address.websocket().as_bytes(), "relay");
            let kept = bookmarks.iter().position(|bookmark| bookmark.relay == relay);
            let bookmark = kept.map_or_else(|| Bookmark::new(relay), |place| bookmarks.swap_remove(place));
            Visit::new(address.clone(), bookmark, setting.is_thorough)
        };
        let visits = setting.relays.iter().map(visit).collect();
        Self { post: Post::new(&setting), visits, turn: 0, stepped_at: None, elapsed_ms: 0 }
    }

    /// Reads one message, takes in one parcel or signs one event. False if there was nothing to do but wait.
    pub fn step(
        &mut self,
        time: Time,
        dialer: &dyn Dialer,
        rations: &mut Rations,
        holdings: &mut impl Holdings,
    ) -> bool {
        let last = self.stepped_at.replace(time.elapsed_ms).unwrap_or(time.elapsed_ms);
        self.elapsed_ms += time.elapsed_ms.saturating_sub(last).min(LONGEST_STEP_MS);
        let mut shared = Shared {
            time: Time { elapsed_ms: self.elapsed_ms, ..time },
            dialer,
            post: &mut self.post,
            rations,
            holdings,
            have_all_read: self.visits.iter().all(Visit::has_read),
        };
        (0..self.visits.len()).any(|_| {
            self.turn = (self.turn + 1) % self.visits.len();
            self.visits[self.turn].step(&mut shared)
        })
    }

    pub fn is_over(&self) -> bool {
        self.visits.iter().all(Visit::is_over)
    }

    /// For the next sync. They hold whenever they are taken, as long as the parcels taken in so far are kept too.
    pub fn bookmarks(&self) -> Vec<u8> {
        bookmark::encode(self.visits.iter().map(|visit| &visit.bookmark))
    }

    pub fn report(&self, unix_seconds: u64, rations: &Rations, holdings: &impl Holdings) -> Report {
        let held: Vec<_> = holdings.held().collect();
        Report {
            relays: self.visits.iter().map(|visit| visit.report(unix_seconds, rations, &held)).collect(),
        }
    }
}
