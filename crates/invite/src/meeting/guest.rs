//! A guest calls until the host replies, and is done when its link stands.

use super::handshake::{Handshake, PATH_PATIENCE_MS};
use super::{Action, Desk, GuestId, LinkNews, REACH_PATIENCE_MS, Side};
use crate::Failure;
use crate::note::{Kind, Note};

/// How long a host gets to reply, once our calls are known to go out.
const REPLY_PATIENCE_MS: u64 = 7000;
/// A guest may be this far ahead of its host, when a script starts both or both redial.
const EARLY_MS: u64 = 3000;
/// However slow each step is, the player hears the outcome by then.
const TOTAL_PATIENCE_MS: u64 = 18_000;

pub(super) struct Guest {
    id: GuestId,
    handshake: Option<Handshake>,
    reached_at: Option<u64>,
    replied_at: Option<u64>,
    heard_other_version: bool,
}

impl Guest {
    pub fn new(id: GuestId) -> Self {
        Self { id, handshake: None, reached_at: None, replied_at: None, heard_other_version: false }
    }

    fn overdue(&self, desk: &Desk) -> Option<Failure> {
        let waited = |since, patience| desk.now >= TOTAL_PATIENCE_MS.min(since + patience);
        match (self.reached_at, self.replied_at) {
            (_, Some(at)) => waited(at, PATH_PATIENCE_MS).then(|| desk.no_path()),
            (Some(at), None) => waited(at, REPLY_PATIENCE_MS).then(|| self.why_no_reply(desk)),
            (None, None) => waited(0, REACH_PATIENCE_MS).then(|| self.why_no_reply(desk)),
        }
    }

    fn why_no_reply(&self, desk: &Desk) -> Failure {
        if self.heard_other_version {
            Failure::OtherVersion
        } else if self.handshake.as_ref().is_some_and(|handshake| !handshake.has_spoken()) {
            Failure::NoWebRtc
        } else {
            desk.carrier.health().err().unwrap_or(Failure::NobodyThere)
        }
    }
}

impl Side for Guest {
    fn audience(&mut self, desk: &mut Desk) {
        // The link starts only now, because a server names its TURN servers as it lets us in.
        let start = || {
            desk.actions.push(Action::Start(self.id, desk.ice.clone()));
            Handshake::new(self.id, Kind::Call)
        };
        self.handshake.get_or_insert_with(start).repeat_soon();
    }

    fn hear(&mut self, note: Note, desk: &mut Desk) {
        let Some(handshake) = &mut self.handshake else { return };
        match note.kind {
            Kind::Here if self.replied_at.is_none() => handshake.repeat_soon(),
            Kind::Reply if note.about == self.id.0 => {
                self.replied_at.get_or_insert(desk.now);
                handshake.hear(note.signals, &mut desk.actions);
            }
            Kind::Full if note.about == self.id.0 => desk.fail(Failure::RoomFull),
            _ => {}
        }
    }

    fn hear_other_version(&mut self, _desk: &mut Desk) {
        self.heard_other_version = true;
    }

    fn link(&mut self, _guest: GuestId, news: LinkNews, desk: &mut Desk) {
        let Some(handshake) = &mut self.handshake else { return };
        match news {
            LinkNews::Said(signal) => handshake.say(signal),
            LinkNews::Opened => desk.finish(Action::Done),
            LinkNews::Closed if handshake.has_spoken() => desk.fail(desk.no_path()),
            LinkNews::Closed => desk.fail(Failure::NoWebRtc),
        }
    }

    fn refused(&mut self, failure: Failure, desk: &mut Desk) {
        if failure != Failure::NobodyThere || desk.now >= EARLY_MS {
            desk.fail(failure);
        }
    }

    fn advance(&mut self, desk: &mut Desk) {
        if desk.carrier.health().is_ok() {
            self.reached_at.get_or_insert(desk.now);
        }
        if let Some(failure) = self.overdue(desk) {
            desk.fail(failure);
        } else if let Some(call) = self.handshake.as_mut().and_then(|handshake| handshake.note_due(desk.now))
        {
            desk.post(&call);
        }
    }

    fn is_busy(&self) -> bool {
        true
    }
}
