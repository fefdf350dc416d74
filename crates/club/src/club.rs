//! One club on one device: who is let in, and the simulation of what they send.

use crate::dossier::{Dossier, Held};
use crate::filing::Filing;
use crate::game::{Trial, Verdict};
use crate::notes::Notes;
use crate::parcel::PART_SLOTS;
use crate::presence::Local;
use crate::{ClubId, ClubLink, Parcel, ParcelAddress, Rubbish};
use cairnfall_identity::PublicKey;
use cairnfall_records::Checking;

/// In ticks and actions.
const WORK_A_STEP: u64 = 16_000;
/// Parts of long games: what each member is sure of, the most for one, and what all share beyond their own.
const SURE_PARTS: usize = 4;
const MAX_PARTS: usize = 128;
const SHARED_PARTS: usize = 256;

/// What came of a parcel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    New,
    Same,
    /// A newer one is held at its address.
    Older,
    /// It is over a limit.
    Refused,
}

/// Which parcel was received, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Receipt {
    pub address: ParcelAddress,
    pub sequence: u64,
    pub digest: [u8; 16],

    pub outcome: Outcome,
}

/// A club as this device knows it.
pub struct Club {
    pub(crate) link: ClubLink,
    pub(crate) notes: Notes,
    /// The people here who are in it, or were.
    pub(crate) locals: Vec<Local>,
    pub(crate) dossiers: Vec<Dossier>,
    pub(crate) filing: Filing,
    pub(crate) trial: Option<Trial>,
    /// Storage must be listed before anything more is decided.
    pub(crate) must_look: bool,
    /// A relay has the farewells, which is yet to be noted.
    pub(crate) is_farewell_sent: bool,
}

impl Club {
    /// Those who have left count too. The first to come are kept, and the people of this device always.
    pub const MAX_MEMBERS: usize = 100;
    /// Of one member's devices, those that spoke last are kept.
    pub const MAX_DEVICES: usize = 4;

    pub(crate) fn new(link: ClubLink, notes: Notes) -> Self {
        let (locals, dossiers, filing) = Default::default();
        Self { link, notes, locals, dossiers, filing, trial: None, must_look: false, is_farewell_sent: false }
    }

    pub fn link(&self) -> &ClubLink {
        &self.link
    }

    pub fn id(&self) -> ClubId {
        self.link.id()
    }

    /// Whether this person of this device is in it.
    pub fn has(&self, person: PublicKey) -> bool {
        self.local(person).is_some_and(|local| !local.membership.has_left())
    }

    /// Whether it lets no new member in.
    pub fn is_full(&self) -> bool {
        self.dossiers.len() >= Self::MAX_MEMBERS
    }

    /// All that are worth passing on, this device's and others'.
    pub fn parcels(&self) -> impl Iterator<Item = &Parcel> {
        self.dossiers.iter().flat_map(Dossier::passable)
    }

    pub fn parcel(&self, address: ParcelAddress) -> Option<&Parcel> {
        self.parcels().find(|parcel| parcel.address() == address)
    }

    /// Whether this device is to post it: it has written it at its own address, or for a farewell one of those holds.
    pub fn is_own(&self, parcel: &Parcel) -> bool {
        let mut held = self.dossier(parcel.member()).into_iter().flat_map(|dossier| &dossier.held);
        let is_written_here =
            held.any(|held| held.lineage.is_some() && held.parcel.digest() == parcel.digest());
        let is_at_own_address = parcel.label.device == self.notes.device();
        if parcel.is_farewell() {
            is_written_here || (is_at_own_address && self.local(parcel.member()).is_some())
        } else {
            is_written_here && is_at_own_address
        }
    }

    /// Known to this device alone, and another in each club. It changes if a copy of this home turns up.
    pub fn device_secret(&self) -> [u8; 32] {
        self.notes.secret
    }

    /// Checks a parcel's signature and merges it. [`Clubs::work`](crate::Clubs::work) does the rest.
    pub fn take(&mut self, bytes: &[u8]) -> Result<Receipt, Rubbish> {
        let parcel = Parcel::read(&self.link, bytes.to_vec())?;
        let (address, sequence, digest) = (parcel.address(), parcel.sequence(), parcel.digest());
        let member = parcel.member();
        let receipt = |outcome| Ok(Receipt { address, sequence, digest, outcome });
        if self.dossier(member).is_some_and(|dossier| dossier.parcels().any(|held| held.digest() == digest)) {
            return receipt(Outcome::Same);
        }
        if !self.has_room_for(&parcel) {
            return receipt(Outcome::Refused);
        }
        if !parcel.is_signed(&self.link) {
            return Err(Rubbish::Forged);
        }

        let is_at_own_address = parcel.label.device == self.notes.device() && self.local(member).is_some();
        let outcome = self.merge(Held::new(parcel));
        // Only storage can tell whether another window wrote it, or a copy of this home.
        self.must_look |= is_at_own_address && outcome == Outcome::New;
        receipt(outcome)
    }

    /// With no regard to the limits on members and parts.
    pub(crate) fn merge(&mut self, held: Held) -> Outcome {
        let (member, device) = (held.parcel.member(), self.notes.device());
        let outcome = self.dossier_mut(member).merge(held, device);
        for local in self.locals.iter_mut().filter(|local| local.person.key() == member) {
            local.is_packed &= outcome != Outcome::New;
        }
        outcome
    }

    fn has_room_for(&self, parcel: &Parcel) -> bool {
        let dossier = self.dossier(parcel.member());
        if dossier.is_none() && self.is_full() && self.local(parcel.member()).is_none() {
            return false;
        }
        let replaces = dossier.is_some_and(|it| it.parcels().any(|held| held.address() == parcel.address()));
        let parts = dossier.map_or(0, Dossier::parts);
        let shared = || self.dossiers.iter().map(|it| it.parts().saturating_sub(SURE_PARTS)).sum::<usize>();
        !PART_SLOTS.contains(&parcel.label.slot)
            || replaces
            || parts < SURE_PARTS
            || (parts < MAX_PARTS && shared() < SHARED_PARTS)
    }

    pub(crate) fn local(&self, person: PublicKey) -> Option<&Local> {
        self.locals.iter().find(|local| local.person.key() == person)
    }

    pub(crate) fn dossier(&self, member: PublicKey) -> Option<&Dossier> {
        self.dossiers.iter().find(|dossier| dossier.member == member)
    }

    pub(crate) fn dossier_mut(&mut self, member: PublicKey) -> &mut Dossier {
        let at = self.dossiers.iter().position(|dossier| dossier.member == member).unwrap_or_else(|| {
            self.dossiers.push(Dossier::new(member));
            self.dossiers.len() - 1
        });
        &mut self.dossiers[at]
    }

    /// Simulates for one step. False if nothing waits.
    pub(crate) fn simulate(&mut self) -> bool {
        let mut work = WORK_A_STEP;
        while work > 0 {
            let Some(mut trial) = self.trial.take().or_else(|| self.next_trial()) else {
                return work < WORK_A_STEP;
            };
            if !trial.advance(&mut work) {
                self.trial = Some(trial);
            }
        }
        true
    }

    /// The people here come first, and then whoever costs least, so that nobody waits for one who sends too much.
    fn next_trial(&mut self) -> Option<Trial> {
        let mut offered = self.locals.iter().flat_map(|local| &local.offered);
        if let Some(game) = offered.find(|game| game.is(Verdict::Unknown)) {
            return Some(Trial::of(game.clone()));
        }
        let waiting = self.dossiers.iter().enumerate().filter(|(_, dossier)| !dossier.is_shown);
        let costs = waiting.filter_map(|(at, dossier)| {
            let cost: u64 = dossier.untried().map(|game| Checking::cost(&game.summary)).sum();
            (cost > 0).then(|| (self.local(dossier.member).is_none(), dossier.spent + cost, at))
        });
        let (.., at) = costs.min()?;
        let game = self.dossiers[at].untried().min_by_key(|game| Checking::cost(&game.summary))?.clone();
        self.dossiers[at].spent += Checking::cost(&game.summary);
        Some(Trial::of(game))
    }

    /// Whether a member's games are still being simulated.
    pub(crate) fn is_trying(&self, dossier: &Dossier) -> bool {
        dossier.untried().next().is_some()
            || self.trial.as_ref().is_some_and(|trial| trial.is_of(dossier.member))
    }
}
