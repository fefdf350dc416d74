//! Keeps a member's ticket on the device up to date, for as long as there is a room to come back to.

use super::{Invitation, room_name};
use crate::language::Told;
use crate::platform::{Clock, SECOND};
use crate::store::{Label, Slot, Way};
use cairnfall_netplay::{Ending, Micros, Room, TicketRevision};
use std::rc::Rc;

/// How far the ticket may lag behind a round. The opponent has the rest.
const TICKS_INTERVAL: Micros = SECOND / 2;
/// How often an unchanged ticket gets a new date, and one that did not fit another try.
const IDLE_INTERVAL: Micros = 10 * SECOND;

pub struct KeptPlace {
    /// None once there is nothing to come back to.
    slot: Option<Slot>,
    label: Label,
    report: Vec<u8>,
    clock: Rc<dyn Clock>,
    written: Option<(TicketRevision, Micros)>,
    has_failed: bool,
}

impl KeptPlace {
    pub fn new(slot: Option<Slot>, label: Label, report: Vec<u8>, clock: Rc<dyn Clock>) -> Self {
        Self { slot, label, report, clock, written: None, has_failed: false }
    }

    pub fn slot_name(&self) -> Option<&str> {
        self.slot.as_ref().map(Slot::name)
    }

    /// The code or link that a guest came by.
    pub fn invite(&self) -> Option<&str> {
        if let Way::Guest { invite, .. } = &self.label.way { Some(invite) } else { None }
    }

    /// Whether another tab has gone on with this ticket. Then this one must fall silent.
    pub fn is_lost(&self) -> bool {
        self.slot.as_ref().is_some_and(Slot::is_lost)
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn report(&self) -> &[u8] {
        &self.report
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn set_report(&mut self, report: Vec<u8>) {
        (self.report, self.written) = (report, None);
    }

    pub(super) fn set_invitation(&mut self, invitation: &Invitation) {
        self.label.room = room_name(&invitation.code).unwrap_or_default();
        (self.label.way, self.written) = (Way::Host { resumption: invitation.resumption.clone() }, None);
    }

    /// The next [`Self::keep`] writes, as before a page is hidden.
    pub fn hurry(&mut self) {
        self.written = None;
    }

    /// Gives a sentence the first time that the ticket cannot be written.
    pub(super) fn keep(&mut self, room: &Room, now: Micros) -> Option<String> {
        if let Some(ending) = room.ending() {
            self.slot.take().filter(|_| ending != Ending::Replaced)?.clear();
        }
        let (slot, revision) = (self.slot.as_ref()?, room.ticket_revision());
        let is_due = self.written.is_none_or(|(written, at)| match () {
            _ if written.changes != revision.changes => true,
            _ if written.ticks != revision.ticks => now >= at + TICKS_INTERVAL,
            _ => now >= at + IDLE_INTERVAL,
        });
        if !is_due || self.label.room.is_empty() {
            return None;
        }
        (self.written, self.label.saved_at) = (Some((revision, now)), self.clock.unix_seconds());
        let problem = slot.write(&self.label, &room.ticket().unwrap_or_default(), &self.report).err()?;
        let is_news = !std::mem::replace(&mut self.has_failed, true);
        is_news.then(|| say!(sentences, first = problem.told(), second = say!(news_place_not_kept)))
    }
}
