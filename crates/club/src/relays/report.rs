//! How a sync went.

use cairnfall_invite::Address;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The relay and this device hold the same.
    Synced,
    /// More is to be read or sent, in a later sync.
    Unfinished,
    /// It would not answer a query, or would not take or keep an event.
    Refused,
    Unreachable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RelayReport {
    pub relay: Address,
    pub ending: Ending,
    /// Whether it was read to the end.
    pub was_read: bool,
    /// Parcels that were new to this device.
    pub received: usize,
    /// Events, whether or not they were taken.
    pub posted: usize,
    pub taken: usize,
    /// Whether it has all of this device's own parcels, as far as is known.
    pub has_ours: bool,
    /// Seconds until the ration allows an unfinished sync to go on. `None` if something else held it up.
    pub pause: Option<u64>,
    /// Of the messages in both directions.
    pub bytes: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    pub relays: Vec<RelayReport>,
}

impl Report {
    /// That of the relay with which it went best. Any one is enough.
    pub fn ending(&self) -> Ending {
        let has = |ending: &Ending| self.relays.iter().any(|relay| relay.ending == *ending);
        [Ending::Synced, Ending::Unfinished, Ending::Refused]
            .into_iter()
            .find(has)
            .unwrap_or(Ending::Unreachable)
    }

    /// Whether some relay has all of this device's own parcels.
    pub fn is_delivered(&self) -> bool {
        self.relays.iter().any(|relay| relay.has_ours)
    }

    /// Seconds until the first relay's ration allows more, if any waits for that.
    pub fn pause(&self) -> Option<u64> {
        self.relays.iter().filter_map(|relay| relay.pause).min()
    }

    /// Two syncs of one club as one.
    pub fn followed_by(self, mut later: Self) -> Self {
        for (sum, earlier) in later.relays.iter_mut().zip(self.relays) {
            (sum.received, sum.bytes) = (sum.received + earlier.received, sum.bytes + earlier.bytes);
            (sum.posted, sum.taken) = (sum.posted + earlier.posted, sum.taken + earlier.taken);
        }
        later
    }

    pub fn received(&self) -> usize {
        self.relays.iter().map(|relay| relay.received).sum()
    }

    pub fn bytes(&self) -> usize {
        self.relays.iter().map(|relay| relay.bytes).sum()
    }
}
