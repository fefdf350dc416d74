//! A person of this device in one club: following what their other devices did, and saying farewell.

use crate::bytes::{Entropy, hash, remember};
use crate::dossier::Held;
use crate::game::{Game, Verdict};
use crate::membership::{MAX_ENDED, Membership, Place};

use crate::parcel::{HEAD, Head, Label};
use crate::{Club, Parcel};

use cairnfall_records::{Entry, Library, LibraryError, Person};
use std::rc::Rc;

pub struct Local {
    pub person: Person,
    pub membership: Membership,

    /// Their other clubs.
    pub elsewhere: Vec<Place>,
    /// Their parcels say all that there is to say.
    pub is_packed: bool,
    /// Stored games that are to be read, those that have been, and the replays that came of it.
    pub wanted: Vec<Entry>,
    pub tried: Vec<String>,
    pub offered: Vec<Rc<Game>>,
    /// The slots said again in this run only because other devices had crowded them out.
    pub repeated: Vec<u8>,
    /// The joinings taken over from their other devices in this run. Storage that forgets one is not given it again.
    pub learnt: Vec<u64>,
}

impl Local {
    pub fn new(person: Person, membership: Membership) -> Self {
        let (elsewhere, wanted, tried, offered, repeated, learnt) = Default::default();
        Self { person, membership, elsewhere, is_packed: false, wanted, tried, offered, repeated, learnt }
    }

    pub fn head(&self, name: &str, named_at: u64) -> Head {
        Head {
            named_at,
            name: name.to_owned(),
            clubs: Place::seal_all(&self.elsewhere, self.person.secret()),
        }
    }
}

impl Club {
    /// Whether someone has left here, and no relay has been told.
    pub fn owes_farewell(&self) -> bool {
        !self.notes.farewells.is_empty() && !self.is_farewell_sent
    }

    /// Says that a relay, having been read, holds all of the leavers' parcels. If nobody here is in the club any more,
    /// it is then forgotten. This counts only while the club [is packed](Self::is_packed).
    pub fn farewell_sent(&mut self) {
        if self.is_packed() && self.owes_farewell() {
            (self.is_farewell_sent, self.must_look) = (true, true);
        }
    }

    /// Whether this device's parcels say all that it has to say.
    pub fn is_packed(&self) -> bool {
        self.filing.is_loaded && self.locals.iter().all(|local| local.is_packed)
    }

    /// Does one step for a person whose parcels may be behind. False if nobody's are, or they wait for a simulation.
    pub(crate) fn tend(
        &mut self,
        library: &mut Library,
        known: &[Membership],
        entropy: &mut Entropy,
        now: u64,
    ) -> bool {
        let is_due = |local: &Local| {
            !local.is_packed
                && !local.offered.iter().any(|game| game.is(Verdict::Unknown))
                && !self.dossier(local.person.key()).is_some_and(|dossier| self.is_trying(dossier))
        };
        let Some(who) = self.locals.iter().position(is_due) else { return false };
        if self.leave_address_to_twin(who, library, entropy) || self.follow(who, library) {
            return true;
        }
        if self.learn_of_clubs(who, library, known) {
            self.must_look = true;
        } else if self.locals[who].membership.has_left() {
            self.withdraw(who);
            self.locals[who].is_packed = true;
        } else {
            self.pack(who, library, now);
        }
        true
    }

    /// A parcel at this device's address that was not written here comes from a copy of this home.
    fn leave_address_to_twin(&mut self, who: usize, library: &mut Library, entropy: &mut Entropy) -> bool {
        let (person, device) = (self.locals[who].person.key(), self.notes.device());
        let is_twins = |held: &&Held| held.parcel.label.device == device && held.lineage.is_none();
        let Some(twins) = self.dossier(person).and_then(|dossier| dossier.standing().find(is_twins)) else {
            return false;
        };
        let new = hash(&[&entropy.bytes(), &twins.parcel.digest()]);
        // Another window may have moved already.
        _ = self
            .note(library, &|notes| notes.secret = if notes.device() == device { new } else { notes.secret });
        self.locals.iter_mut().for_each(|local| local.is_packed = false);
        true
    }

    /// Leaves if they have left on another device, and comes back if they have there. True if anything changed.
    fn follow(&mut self, who: usize, library: &mut Library) -> bool {
        let before = &self.locals[who].membership;
        let (person, joining, mut after) = (before.person, before.place.joining, before.clone());
        let Some(dossier) = self.dossier(person) else { return false };
        if !before.has_left() && !dossier.has_ended(joining) {
            return false;
        }
        let labels = dossier.standing().map(|held| &held.parcel.label);
        let other =
            labels.filter(|label| !before.ended.contains(&label.joining)).max_by_key(|label| label.sequence);
        let is_leaving = before.has_left() && self.notes.farewells.contains(&person);
        after.end(joining);
        match other {
            // A joining that this device had not heard of, and that had not heard of the leaving.
            Some(other) if is_leaving && !other.ended.contains(&joining) => after.end(other.joining),
            Some(other) => after.place.joining = other.joining,
            None if before.has_left() => return false,
            None => _ = self.owe_farewell(who, library),
        }
        // If it cannot be stored, the parcels tell of it again after the next look.
        self.must_look |= after.store(library).is_ok();
        let has_left = after.has_left();
        self.locals[who].membership = after;
        if has_left {
            self.withdraw(who);
        }
        true
    }

    /// Joins the clubs that their other devices are in. True if there was one.
    fn learn_of_clubs(&mut self, who: usize, library: &mut Library, known: &[Membership]) -> bool {
        let Local { person, learnt, .. } = &self.locals[who];
        let held = self.dossier(person.key()).into_iter().flat_map(|dossier| &dossier.held);
        let heads = held.filter(|held| held.lineage.is_none()).filter_map(|held| held.parcel.head.as_ref());
        let places = heads.flat_map(|head| Place::open_all(&head.clubs, person.secret()));
        let mut places = places.filter(|place| !learnt.contains(&place.joining));
        let new = places.find_map(|place| Membership::learnt(known, person.key(), &place));
        let stored = new.filter(|membership| membership.store(library).is_ok());
        stored.map(|membership| self.locals[who].learnt.push(membership.place.joining)).is_some()
    }

    pub(crate) fn owe_farewell(&mut self, who: usize, library: &mut Library) -> Result<(), LibraryError> {
        let person = self.locals[who].person.key();
        self.is_farewell_sent = false;
        self.note(library, &|notes| {
            if !notes.farewells.contains(&person) {
                notes.farewells.push(person);
            }
        })
    }

    /// Puts a farewell in the place of every parcel of theirs, whichever device it came from.
    pub(crate) fn withdraw(&mut self, who: usize) {
        let (person, device) = (self.locals[who].person.key(), self.notes.device());
        let dossier = self.dossier(person);
        let labels = dossier.into_iter().flat_map(|it| it.parcels()).filter(|parcel| !parcel.is_farewell());
        let mut places: Vec<_> =
            labels.map(|it| (it.label.device, it.label.slot, it.label.joining)).collect();
        let joining = self.locals[who].membership.place.joining;
        let is_owed = self.notes.farewells.contains(&person);
        if places.is_empty() && is_owed && !dossier.is_some_and(|it| it.has_ended(joining)) {
            places.push((device, HEAD, joining));
        }
        for (device, slot, ended) in places {
            let body = if slot == HEAD { self.locals[who].head("", 0).write().0 } else { Vec::new() };
            self.say(who, device, slot, Some(ended), &body);
        }
    }

    /// Signs and merges a new parcel. `ending` is a joining that it must name among those that have ended.
    pub(crate) fn say(&mut self, who: usize, device: u64, slot: u8, ending: Option<u64>, body: &[u8]) {
        let Local { person, membership, .. } = &self.locals[who];
        let dossier = self.dossier(person.key());
        let (mut ended, joining) = (Vec::new(), membership.place.joining);
        let own = membership.has_left().then_some(joining);
        let all = dossier
            .into_iter()
            .flat_map(|it| it.parcels())
            .flat_map(|it| &it.label.ended)
            .chain(&membership.ended)
            .chain(&ending)
            .chain(&own);
        all.for_each(|&joining| remember(&mut ended, joining, MAX_ENDED));
        let sequence = dossier.map_or(1, |dossier| dossier.next_sequence());
        let label = Label { member: person.key(), device, slot, sequence, joining, ended };
        let Ok(parcel) = Parcel::sign(&self.link, person.secret(), &label, body) else { return };
        let mut held = dossier.into_iter().flat_map(|dossier| &dossier.held);
        let previous = held.find(|held| held.parcel.address() == parcel.address());
        let lineage = Some(previous.map(Held::handed_down).unwrap_or_default());
        // Games that have been simulated already need not be again.
        let offered = &self.locals[who].offered;
        let is_tried = |bytes: &[u8]| match parcel.part {
            Some(part) => offered.iter().any(|game| game.digest == part.game),
            None => offered.iter().any(|game| *game.bytes == *bytes),
        };
        let verdict = |bytes| if is_tried(bytes) { Verdict::True } else { Verdict::Unknown };
        let filed_verdicts = parcel.contents().map(|bytes| verdict(bytes) as u8).collect();
        self.merge(Held { lineage, filed_verdicts, ..Held::new(parcel) });
    }
}
