//! All that is held of one member: the newest parcel at each of their addresses, and the games in those.

use crate::bytes::{Digest, hash, short};
use crate::filing::File;
use crate::game::{Game, Verdict};
use crate::parcel::{PART_SLOTS, Part};
use crate::{Club, Outcome, Parcel};
use cairnfall_identity::PublicKey;
use cairnfall_records::{Checking, Player};
use std::rc::Rc;

/// The ticks and actions that one member may cost in one run: twice the longest replay. The rest waits for the next.
const MAX_WORK: u64 = 50_000_000;
/// How many of the earlier parcels at an address their author knows again.
const LINEAGE: usize = 32;

/// A parcel, and what this device knows of it.
pub struct Held {
    pub parcel: Parcel,
    /// None where one is unfit. A long game hangs on its first part, once all are here.
    pub games: Vec<Option<Rc<Game>>>,
    /// Of `games`, as its file had them.
    pub filed_verdicts: Vec<u8>,
    /// If it was written here: the sequence number and short digest of each before it, the latest last.
    pub lineage: Option<Vec<u64>>,

    /// It could not be stored, and is tried again after the next look.
    pub lacks_room: bool,
}

impl Held {
    pub fn new(parcel: Parcel) -> Self {
        let (games, filed_verdicts) = (Vec::new(), Vec::new());
        Self { parcel, games, filed_verdicts, lineage: None, lacks_room: false }
    }

    /// Whether it is the present word of `device`, which is this one.
    pub fn is_own(&self, device: u64) -> bool {
        self.lineage.is_some() && self.parcel.label.device == device
    }

    /// The lineage of the parcel that takes its place.
    pub fn handed_down(&self) -> Vec<u64> {
        let mut lineage = self.lineage.clone().unwrap_or_default();
        lineage.extend([self.parcel.sequence(), short(self.parcel.digest())]);
        lineage.split_off(lineage.len().saturating_sub(2 * LINEAGE))
    }

    fn descends_from(&self, other: &Parcel) -> bool {
        let earlier = self.lineage.as_deref().unwrap_or_default().as_chunks::<2>().0;
        earlier.contains(&[other.sequence(), short(other.digest())])
            || (earlier.len() == LINEAGE && other.sequence() < earlier[0][0])
    }

    pub fn games(&self) -> impl Iterator<Item = &Rc<Game>> {
        self.games.iter().flatten()
    }
}

pub struct Dossier {
    pub member: PublicKey,
    pub held: Vec<Held>,
    /// The joinings that any of the parcels says have ended, in order. A member can name thousands.
    pub ended: Vec<u64>,
    /// The games in the tables. They stay while newer ones are simulated.
    pub shown: Vec<Rc<Game>>,
    /// What is known to be in storage.
    pub files: Vec<File>,
    /// On simulating, in this run.
    pub spent: u64,
    pub is_shown: bool,
    pub is_filed: bool,
}

impl Dossier {
    pub fn new(member: PublicKey) -> Self {
        let (held, ended, shown, files) = Default::default();
        Self { member, held, ended, shown, files, spent: 0, is_shown: false, is_filed: false }
    }

    /// Takes in a parcel whose signature holds. `device` is this one.
    pub fn merge(&mut self, mut new: Held, device: u64) -> Outcome {
        let (address, slot) = (new.parcel.address(), new.parcel.label.slot);
        let is_standing = !new.parcel.is_farewell() && !self.has_ended(new.parcel.label.joining);
        let rival = self.held.iter().position(|held| held.parcel.address() == address);
        if let Some(held) = rival.map(|at| &mut self.held[at]) {
            if held.parcel.digest() == new.parcel.digest() {
                held.lineage = new.lineage.or(held.lineage.take());

                return Outcome::Same;
            }
            // A copy of this home wrote it. It may keep the address, and this device will move.
            let is_twins = is_standing
                && held.is_own(device)
                && new.lineage.is_none()
                && !held.descends_from(&new.parcel);
            if !is_twins && new.parcel.rank() < held.parcel.rank() {
                return Outcome::Older;
            }
        } else if !new.is_own(device) && self.is_outranked(&new.parcel) {
            return Outcome::Refused;
        }
        if new.parcel.part.is_none() {
            let games = new.parcel.contents().enumerate();
            new.games = games.map(|(at, bytes)| self.game(bytes, new.filed_verdicts.get(at))).collect();
        }
        match rival {
            Some(at) => self.held[at] = new,
            None => self.held.push(new),
        }
        while let Some(at) = self.held.iter().position(|held| {
            held.parcel.label.slot == slot && !held.is_own(device) && self.is_outranked(&held.parcel)
        }) {
            self.held.remove(at);
        }
        self.review();
        Outcome::New
    }

    /// Whether as many of the member's devices as are kept have newer word in its slot.
    pub fn is_outranked(&self, parcel: &Parcel) -> bool {
        let rivals = self.parcels().filter(|rival| rival.label.slot == parcel.label.slot);
        rivals.filter(|rival| rival.rank() > parcel.rank()).count() >= Club::MAX_DEVICES
    }

    pub fn parcels(&self) -> impl Iterator<Item = &Parcel> {
        self.held.iter().map(|held| &held.parcel)
    }

    pub fn has_ended(&self, joining: u64) -> bool {
        self.ended.binary_search(&joining).is_ok()
    }

    /// Those from a joining that has not ended.
    pub fn standing(&self) -> impl Iterator<Item = &Held> {
        self.held.iter().filter(|held| !self.has_ended(held.parcel.label.joining))
    }

    pub fn is_present(&self) -> bool {
        self.standing().next().is_some()
    }

    /// What was withdrawn is not passed on.
    pub fn passable(&self) -> impl Iterator<Item = &Parcel> {
        self.parcels().filter(|parcel| parcel.is_farewell() || !self.has_ended(parcel.label.joining))
    }

    pub fn games(&self) -> impl Iterator<Item = &Rc<Game>> {
        self.standing().flat_map(Held::games)
    }

    /// The games that wait to be simulated, and that the member can still afford.
    pub fn untried(&self) -> impl Iterator<Item = &Rc<Game>> {
        let is_affordable = |game: &Game| self.spent + Checking::cost(&game.summary) <= MAX_WORK;
        self.games().filter(move |game| game.is(Verdict::Unknown) && is_affordable(game))
    }

    /// The name that was chosen last, on any of their devices.
    pub fn name(&self) -> String {
        let heads = self.standing().filter_map(|held| Some((held.parcel.head.as_ref()?, held.parcel.rank())));
        let latest = heads.max_by_key(|&(head, rank)| (!head.name.is_empty(), head.named_at, rank));
        let on_a_game =
            || Some(self.shown.iter().min_by_key(|game| game.digest)?.summary.players()[0].name());
        let name = latest.map(|(head, _)| head.name.as_str()).or_else(on_a_game);
        Player::human(name.unwrap_or_default()).name().to_owned()
    }

    pub fn parts(&self) -> usize {
        self.parcels().filter(|parcel| PART_SLOTS.contains(&parcel.label.slot)).count()
    }

    pub fn next_sequence(&self) -> u64 {
        self.parcels().map(Parcel::sequence).max().unwrap_or(0).saturating_add(1)
    }

    /// One that is held already is shared, with its verdict.
    fn game(&self, bytes: &[u8], filed_verdict: Option<&u8>) -> Option<Rc<Game>> {
        let mut known = self.held.iter().flat_map(Held::games).chain(&self.shown);
        let game =
            known.find(|game| *game.bytes == *bytes).cloned().or_else(|| Game::read(bytes, self.member))?;
        let verdict =
            [Verdict::True, Verdict::False].into_iter().find(|&it| Some(&(it as u8)) == filed_verdict);
        game.verdict.set(verdict.unwrap_or(game.verdict.get()));
        Some(game)
    }

    fn review(&mut self) {
        self.ended.clear();
        self.ended.extend(self.held.iter().flat_map(|held| &held.parcel.label.ended));
        self.ended.sort_unstable();
        self.ended.dedup();
        for at in 0..self.held.len() {
            let Some(first) = self.held[at].parcel.part.filter(|part| part.index == 0) else { continue };
            let parts: Option<Vec<&[u8]>> =
                (0..first.count).map(|index| self.part(Part { index, ..first })).collect();
            self.held[at].games = match parts {
                None => Vec::new(),
                Some(_) if !self.held[at].games.is_empty() => continue,
                Some(parts) if hash::<{ size_of::<Digest>() }>(&parts) != first.game => vec![None],
                Some(parts) => vec![self.game(&parts.concat(), self.held[at].filed_verdicts.first())],
            };
        }
        if !self.is_present() {
            self.shown.clear();
        }
        (self.is_shown, self.is_filed) = (false, false);
    }

    fn part(&self, part: Part) -> Option<&[u8]> {
        self.standing().find(|held| held.parcel.part == Some(part))?.parcel.contents().next()
    }
}
