//! Runs a club's sync with this device's clock, sockets and storage, for the game and for the commands.

use crate::platform::Clock;
use crate::store::TicketStorage;
use cairnfall_club::Club;
use cairnfall_club::relays::{Dialer, Rations, RelaySync, Report};
use cairnfall_invite::Time;
use std::rc::Rc;

const RATIONS_FILE: &str = "relays/posted";

pub struct Courier {
    clock: Rc<dyn Clock>,
    dialer: Rc<dyn Dialer>,
    storage: Rc<dyn TicketStorage>,
    rations: Rations,
    /// The file as it was last read or written. If it differs, another window has posted.
    stored: Option<Vec<u8>>,
}

impl Courier {
    pub fn new(clock: Rc<dyn Clock>, dialer: Rc<dyn Dialer>, storage: Rc<dyn TicketStorage>) -> Self {
        Self { clock, dialer, storage, rations: Rations::default(), stored: None }
    }

    /// Takes steps until the clock reaches `deadline`, and at least one. False if it stopped to wait.
    pub fn carry(&mut self, sync: &mut RelaySync, club: &mut Club, deadline: u64) -> bool {
        if let Ok(Some(stored)) = self.storage.read(RATIONS_FILE)
            && self.stored.as_ref() != Some(&stored)
        {
            (self.rations, self.stored) = (Rations::from_bytes(&stored), Some(stored));
        }
        let before = self.rations.clone();
        let is_busy = loop {
            let time = Time { elapsed_ms: self.clock.now() / 1000, unix_seconds: self.clock.unix_seconds() };
            let has_worked = sync.step(time, &*self.dialer, &mut self.rations, club);
            if !has_worked || self.clock.now() >= deadline {
                break has_worked;
            }
        };
        if self.rations != before {
            // On a full disk the ration still holds for this run.
            let bytes = self.rations.to_bytes();
            if self.storage.write_in_haste(RATIONS_FILE, &bytes).is_ok() {
                self.stored = Some(bytes);
            }
        }
        is_busy
    }

    /// Closes its sockets, whether or not it is over.
    pub fn end(&self, sync: RelaySync, club: &mut Club) -> Report {
        let report = sync.report(self.clock.unix_seconds(), &self.rations, club);
        club.end_sync(sync, &report);
        report
    }
}
