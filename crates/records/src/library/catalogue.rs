//! What is known of the stored games, in memory. Each file is read once, and each leaderboard is kept in order
//! as games come and go.

use super::{Loan, Storage};
use crate::{Leaderboard, Replay, Summary, format};
use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// Begins what a lent game has for a file's name. It sorts last, so a stored copy of the game stands for both.
pub const LENT: char = '~';

/// Where a game or a match was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Here,
    Elsewhere,
}

/// One folder of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub origin: Origin,
    pub is_record: bool,
}

impl Shelf {
    pub const ALL: [Self; 4] = [
        Self { origin: Origin::Here, is_record: true },
        Self { origin: Origin::Here, is_record: false },
        Self { origin: Origin::Elsewhere, is_record: true },
        Self { origin: Origin::Elsewhere, is_record: false },
    ];

    pub fn folder(self) -> &'static str {
        match (self.origin, self.is_record) {
            (Origin::Here, true) => "records",
            (Origin::Here, false) => "recent",
            (Origin::Elsewhere, true) => "received-records",
            (Origin::Elsewhere, false) => "received",
        }
    }

    pub fn file(self, id: &str) -> String {
        format!("{}/{id}.{}", self.folder(), Replay::EXTENSION)
    }
}

/// One stored game.
pub struct Card {
    pub file: String,
    pub shelf: Shelf,
    pub id: String,
    /// As the file has it.
    pub summary: Summary,
    /// Whether simulation bore the summary out. None until that has mattered.
    pub is_true: Cell<Option<bool>>,
    /// The replay, if a club has lent it. Such a game is on its leaderboard and in no other list.
    pub lent: Option<Rc<[u8]>>,
}

/// Files, in the order of three numbers.
type Index = BTreeSet<([u64; 3], String)>;

#[derive(Default)]
pub struct Catalogue {
    /// By file. None for one that is damaged or from a newer version, which is passed over and never deleted.
    cards: BTreeMap<String, Option<Card>>,
    by_fingerprint: Index,
    boards: BTreeMap<Leaderboard, Index>,
    /// Listed, and not yet read.
    unread: Vec<(String, Shelf)>,
    /// Of each of [`Shelf::ALL`] when it was last listed.
    stamps: [Option<u64>; 4],
    /// The games that may lack a summary. One can be here twice, or be gone.
    unsurveyed: Vec<String>,
    /// Rises whenever a stored game comes or goes.
    pub changes: u64,
}

impl Catalogue {
    pub fn refresh(&mut self, storage: &dyn Storage) {
        self.read(storage, usize::MAX);
        self.read_some(storage, usize::MAX);
    }

    /// Returns whether every file has been read.
    pub fn read_some(&mut self, storage: &dyn Storage, files: usize) -> bool {
        if self.unread.is_empty() {
            (0..Shelf::ALL.len()).for_each(|shelf| self.list(storage, shelf));
        }
        self.read(storage, files);
        self.is_read()
    }

    pub fn insert(&mut self, file: String, shelf: Shelf, summary: Summary) -> &Card {
        self.remove(&file);
        self.changes += 1;
        self.unsurveyed.push(file.clone());
        self.by_fingerprint.insert((summary.fingerprint(), file.clone()));
        self.place(file, shelf, summary, None)
    }

    /// Takes back what is lent under names that begin with `lender`, and lends these.
    pub fn lend(&mut self, lender: &str, loans: Vec<Loan>) {
        let start = format!("{LENT}{lender}");
        let theirs = self.cards.range(start.clone()..format!("{start}{LENT}")).map(|(file, _)| file.clone());
        theirs.collect::<Vec<_>>().iter().for_each(|file| self.remove(file));
        for Loan { summary, bytes } in loans {
            let file = format!("{start}/{}", summary.id());
            self.remove(&file);
            self.place(file, Shelf { origin: Origin::Elsewhere, is_record: true }, summary, Some(bytes));
        }
    }

    pub fn lent_bytes(&self, file: &str) -> Option<&[u8]> {
        self.card(file)?.lent.as_deref()
    }

    fn place(&mut self, file: String, shelf: Shelf, summary: Summary, lent: Option<Rc<[u8]>>) -> &Card {
        if let Some((board, _)) = summary.ranking() {
            self.boards.entry(board).or_default().insert((rank(&summary), file.clone()));
        }
        let is_true = Cell::new(lent.is_some().then_some(true));
        let card = Card { file: file.clone(), shelf, id: summary.id(), summary, is_true, lent };
        self.cards.entry(file).or_default().insert(card)
    }

    pub fn remove(&mut self, file: &str) {
        let Some(Card { file, summary, .. }) = self.cards.remove(file).flatten() else { return };
        self.changes += u64::from(self.by_fingerprint.remove(&(summary.fingerprint(), file.clone())));
        if let Some(index) = summary.ranking().and_then(|(board, _)| self.boards.get_mut(&board)) {
            index.remove(&(rank(&summary), file));
        }
    }

    pub fn is_read(&self) -> bool {
        self.unread.is_empty()
    }

    pub fn next_to_survey(&mut self) -> Option<String> {
        self.unsurveyed.pop()
    }

    pub fn has_unsurveyed(&self) -> bool {
        !self.unsurveyed.is_empty()
    }

    pub fn note_surveyed(&mut self, file: &str) {
        self.unsurveyed.pop_if(|newest| newest == file);
    }

    pub fn survey_again(&mut self) {
        self.unsurveyed = self.cards.keys().filter(|file| !file.starts_with(LENT)).cloned().collect();
    }

    pub fn card(&self, file: &str) -> Option<&Card> {
        self.cards.get(file)?.as_ref()
    }

    pub fn has(&self, file: &str) -> bool {
        self.cards.contains_key(file)
    }

    /// How many games there are.
    pub fn len(&self) -> usize {
        self.by_fingerprint.len()
    }

    pub fn unreadable_files(&self) -> usize {
        self.cards.values().filter(|card| card.is_none()).count()
    }

    pub fn on_shelf(&self, shelf: Shelf) -> impl Iterator<Item = &Card> {
        self.in_folder(shelf.folder()).filter_map(|(_, card)| card.as_ref())
    }

    /// Each game once, though someone may have copied its file.
    pub fn distinct(&self) -> impl Iterator<Item = &Card> {
        self.once_each(self.by_fingerprint.iter())
    }

    pub fn with_fingerprint(&self, fingerprint: [u64; 3]) -> impl Iterator<Item = &Card> {
        let from = self.by_fingerprint.range((fingerprint, String::new())..);
        self.once_each(from.take_while(move |(its, _)| *its == fingerprint))
    }

    /// The games that say they belong on `board`, best first.
    pub fn claims(&self, board: Leaderboard) -> impl Iterator<Item = &Card> {
        self.once_each(self.boards.get(&board).into_iter().flatten())
    }

    pub fn boards(&self) -> impl Iterator<Item = Leaderboard> {
        self.boards.iter().filter(|(_, index)| !index.is_empty()).map(|(board, _)| *board)
    }

    /// Copies of a game stand together in an index.
    fn once_each<'a>(
        &'a self,
        index: impl Iterator<Item = &'a ([u64; 3], String)>,
    ) -> impl Iterator<Item = &'a Card> {
        let mut previous = None;
        let cards = index.filter_map(|(_, file)| self.cards.get(file)?.as_ref());
        cards.filter(move |&card| previous.replace((&card.id, card.summary.ranking())) != previous)
    }

    fn in_folder(&self, folder: &str) -> impl Iterator<Item = (&String, &Option<Card>)> {
        // `0` follows `/`.
        self.cards.range(format!("{folder}/")..format!("{folder}0"))
    }

    fn list(&mut self, storage: &dyn Storage, index: usize) {
        let (shelf, folder) = (Shelf::ALL[index], Shelf::ALL[index].folder());
        let stamp = storage.stamp(folder);
        if stamp.is_some() && stamp == self.stamps[index] {
            return;
        }
        let Ok(names) = storage.list(folder) else { return };
        self.stamps[index] = stamp;
        let mut new: BTreeSet<String> = names.into_iter().map(|name| format!("{folder}/{name}")).collect();
        let known = self.in_folder(folder).map(|(file, _)| file);
        let gone: Vec<String> = known.filter(|file| !new.remove(*file)).cloned().collect();
        gone.iter().for_each(|file| self.remove(file));
        self.unread.extend(new.into_iter().map(|file| (file, shelf)));
    }

    /// Only headers are decoded.
    fn read(&mut self, storage: &dyn Storage, files: usize) {
        for (file, shelf) in self.unread.split_off(self.unread.len().saturating_sub(files)) {
            match storage.read(&file).transpose().map(|bytes| format::read_summary(&bytes.ok()?).ok()) {
                Some(Some(summary)) => _ = self.insert(file, shelf, summary),
                Some(None) => _ = self.cards.entry(file).or_default(),
                None => {}
            }
        }
    }
}

/// The better result is less, and of two equal results the earlier.
pub fn rank(summary: &Summary) -> [u64; 3] {
    let [seed, ..] = summary.fingerprint();
    [summary.ranking().map_or(u64::MAX, |(_, mark)| mark.sort_key()), summary.played_at, seed]
}
