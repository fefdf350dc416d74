//! Tables and news. Both follow from the parcels that are held, and from nothing else but who is hidden.

use crate::bytes::hash;
use crate::dossier::Dossier;
use crate::game::{Game, Verdict};
use crate::{Club, ClubId};
use cairnfall_identity::PublicKey;
use cairnfall_records::{Leaderboard, Library, Loan, Mark, OpenError, Replay, Summary};
use std::rc::Rc;

pub const DAY: u64 = 24 * 60 * 60;
/// 1970 began on a Thursday, this many days into a week.
const FIRST_WEEKDAY: u64 = 3;
const MEMBERS_A_STEP: usize = 8;

/// Weeks begin on Monday, and days at midnight UTC as the Daily's do.
pub fn week_of(time: u64) -> u64 {
    (time / DAY + FIRST_WEEKDAY) / 7
}

/// Which games a table is made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Period {
    AllTime,
    /// Counted from 1970. A game belongs to the week that its own date is in.
    Week(u64),
}

impl Period {
    /// `now` is in seconds since 1970.
    pub fn week_of(now: u64) -> Self {
        Self::Week(week_of(now))
    }

    fn holds(self, game: &Game) -> bool {
        self == Self::AllTime || self == Self::week_of(game.summary.played_at)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Member {
    pub key: PublicKey,
    pub name: String,
    /// They are a person of this device.
    pub is_here: bool,
    pub is_hidden: bool,
}

/// A member's best, which simulation has borne out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    pub member: PublicKey,
    /// Their present one, which `summary` has too.
    pub name: String,
    pub mark: Mark,
    pub summary: Summary,
    bytes: Rc<[u8]>,
}

impl Row {
    pub fn replay(&self) -> Result<Replay, OpenError> {
        Replay::from_bytes(&self.bytes)
    }
}

/// Someone else has taken first place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct News {
    pub club: ClubId,
    pub board: Leaderboard,
    pub row: Row,
}

impl News {
    /// The same after a rename, and in every club.
    pub(crate) fn id_for(&self, reader: PublicKey) -> u64 {
        u64::from_le_bytes(hash(&[reader.as_bytes(), self.row.summary.id().as_bytes()]))
    }
}

impl Dossier {
    fn best(&self, board: Leaderboard, period: Period) -> Option<&Rc<Game>> {
        self.shown
            .iter()
            .filter(|game| game.board == board && period.holds(game))
            .min_by_key(|game| game.rank())
    }

    fn row(&self, game: &Game) -> Row {
        let name = self.name();
        let summary = game.summary.clone().under_name(&name);
        Row { member: self.member, name, mark: game.mark, summary, bytes: Rc::clone(&game.bytes) }
    }
}

impl Club {
    /// Everyone who is in it, by name.
    pub fn members(&self) -> Vec<Member> {
        let mut members: Vec<Member> = Vec::new();
        for dossier in self.dossiers.iter().filter(|dossier| dossier.is_present()) {
            let (key, name) = (dossier.member, dossier.name());
            let order = (name.to_lowercase(), key.as_bytes());
            let at =
                members.partition_point(|other| (other.name.to_lowercase(), other.key.as_bytes()) < order);
            members.insert(at, Member { key, name, is_here: self.has(key), is_hidden: self.hides(key) });
        }
        members
    }

    /// Those whose table has a row.
    pub fn boards(&self, period: Period) -> Vec<Leaderboard> {
        let mut boards = Vec::new();
        for game in self.visible().flat_map(|dossier| &dossier.shown).filter(|game| period.holds(game)) {
            if let Err(at) = boards.binary_search(&game.board) {
                boards.insert(at, game.board);
            }
        }
        boards
    }

    /// Each member's best, best first.
    pub fn table(&self, board: Leaderboard, period: Period) -> Vec<Row> {
        self.ranked(board, period).into_iter().map(|(dossier, game)| dossier.row(game)).collect()
    }

    fn ranked(&self, board: Leaderboard, period: Period) -> Vec<(&Dossier, &Rc<Game>)> {
        let mut ranked: Vec<(_, &Rc<Game>)> = Vec::new();
        for (dossier, game) in self.visible().filter_map(|it| Some((it, it.best(board, period)?))) {
            ranked.insert(ranked.partition_point(|other| other.1.rank() < game.rank()), (dossier, game));
        }
        ranked
    }

    /// The first places of today's boards that others hold, seen or not.
    pub(crate) fn firsts(&self, reader: PublicKey, now: u64) -> impl Iterator<Item = News> {
        let boards = self.boards(Period::AllTime).into_iter();
        boards.filter(move |board| board.day().is_none_or(|day| u64::from(day) == now / DAY)).filter_map(
            move |board| {
                let &(dossier, game) = self.ranked(board, Period::AllTime).first()?;
                (dossier.member != reader).then(|| News { club: self.id(), board, row: dossier.row(game) })
            },
        )
    }

    fn hides(&self, member: PublicKey) -> bool {
        self.notes.hidden.contains(&member)
    }

    fn visible(&self) -> impl Iterator<Item = &Dossier> {
        self.dossiers.iter().filter(|dossier| !self.hides(dossier.member))
    }

    /// Brings a few members' rows up to date, here and on the device's leaderboards. False if all are.
    pub(crate) fn show_some(&mut self, library: &mut Library) -> bool {
        let is_due = |&at: &usize| !self.dossiers[at].is_shown && !self.is_trying(&self.dossiers[at]);
        let due: Vec<usize> = (0..self.dossiers.len()).filter(is_due).take(MEMBERS_A_STEP).collect();
        for &at in &due {
            let dossier = &mut self.dossiers[at];
            dossier.shown = dossier.games().filter(|game| game.is(Verdict::True)).cloned().collect();
            dossier.is_shown = true;
            self.lend(&self.dossiers[at], library);
        }
        !due.is_empty()
    }

    /// What this device itself has said is in the library already, unless its player has deleted it.
    pub(crate) fn lend(&self, dossier: &Dossier, library: &mut Library) {
        let is_open =
            self.locals.iter().any(|local| !local.membership.has_left()) && !self.hides(dossier.member);
        let is_from_elsewhere = |game: &Rc<Game>| {
            let mut others = dossier.standing().filter(|held| held.lineage.is_none());
            others.any(|held| held.games().any(|its| Rc::ptr_eq(its, game)))
        };
        let is_best = |game: &Rc<Game>| {
            dossier.best(game.board, Period::AllTime).is_some_and(|it| Rc::ptr_eq(it, game))
        };
        let name = dossier.name();
        let games = dossier.shown.iter().filter(|game| is_open && is_best(game) && is_from_elsewhere(game));
        let loans =
            games.map(|game| Loan::new(game.summary.clone().under_name(&name), Rc::clone(&game.bytes)));
        library.lend(&format!("{}-{}", self.id(), dossier.member), loans.collect());
    }
}
