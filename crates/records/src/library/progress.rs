//! Keeping a summary of every game for good.
//!
//! New summaries are written together with the person's last page, under a new name, and only then is that page
//! removed. So a kill, or two windows at once, can leave a game on two pages but never on none, and reading counts
//! it once.

use super::catalogue::Origin;
use super::space::Worth;
use super::{Library, LibraryError};
use crate::progress::page::{self, Page};
use crate::progress::survey::{Part, Survey};
use crate::{History, Past, Played, Replay, Summary};
use cairnfall_identity::PublicKey;

impl Library {
    /// A person's games. It reads whatever pages [`Self::catch_up`] has not.
    pub fn history(&mut self, person: PublicKey) -> History {
        self.read_diaries();
        self.diaries.of(person).history()
    }

    pub(super) fn list_diaries(&mut self) {
        if self.diaries.list(&*self.storage) {
            self.catalogue.survey_again();
        }
    }

    pub(super) fn read_diaries(&mut self) {
        self.list_diaries();
        self.diaries.read(&*self.storage, usize::MAX);
    }

    /// Adds a game that has just been played, and compares it with those before it.
    pub(super) fn sum_up(&mut self, replay: &Replay, origin: Origin) -> Past {
        let Some(Part { person, played, .. }) = self.parts(&replay.summary, origin).pop() else {
            return Past::default();
        };
        self.read_diaries();
        let parts = self.new_parts(&replay.summary, origin);
        self.finish(Survey::new(replay.clone(), parts));
        // They are tried again with the next game, and can be made again from the replay.
        _ = self.store_summaries(Worth::Lasting);
        self.diaries.of(person).history().past(&played)
    }

    /// Takes the summaries of a stored game that is about to be removed, unless that has been done.
    pub(super) fn preserve(&mut self, file: &str) {
        let Some(card) = self.catalogue.card(file) else { return };
        if !self.parts(&card.summary, card.shelf.origin).is_empty() {
            self.read_diaries();
            if let Some(survey) = self.survey(file) {
                self.finish(survey);
            }
        }
    }

    /// None if a stored game has nothing to add.
    pub(super) fn survey(&mut self, file: &str) -> Option<Survey> {
        let card = self.catalogue.card(file)?;
        let (summary, origin) = (card.summary.clone(), card.shelf.origin);
        self.new_parts(&summary, origin).first()?;
        // Another window may have saved more rounds since the header was read.
        let replay = self.read_replay(file).ok()?;
        let parts = self.new_parts(&replay.summary, origin);
        Some(Survey::new(replay, parts))
    }

    pub(super) fn take_in(&mut self, parts: Vec<Part>) {
        parts.into_iter().for_each(|part| self.diaries.of(part.person).add_unsaved(part.played));
    }

    /// Writes what is only in memory. Games that are worth no more than `worth` make way, and leave their own.
    pub(super) fn store_summaries(&mut self, worth: Worth) -> Result<(), LibraryError> {
        while let Some(diary) = self.diaries.all.iter().find(|diary| !diary.unsaved.is_empty()) {
            let (person, games) =
                (diary.person, diary.unsaved[..diary.unsaved.len().min(page::FULL)].to_vec());
            self.append(person, &games, worth)?;
            self.diaries.of(person).unsaved.drain(..games.len());
        }
        Ok(())
    }

    /// Takes in a page of a records file, if its person is here.
    pub(super) fn import_page(&mut self, bytes: &[u8]) -> Result<(), LibraryError> {
        let Page { person, mut games } = Page::from_bytes(bytes)?;
        let diary = self.diaries.of(person);
        games.retain(|game| !diary.has(game));
        if games.is_empty() || self.people.borrow().with_key(person).is_none() {
            return Ok(());
        }
        self.append(person, &games, Worth::OthersRecord)
    }

    /// For a records file: what a full storage has kept off the pages.
    pub(super) fn unsaved_pages(&self) -> Vec<Vec<u8>> {
        let pages = self.diaries.all.iter().flat_map(|diary| {
            diary.unsaved.chunks(page::FULL).map(|games| Page { person: diary.person, games: games.to_vec() })
        });
        pages.map(|page| page.to_file().1).collect()
    }

    pub(super) fn forget_progress(&mut self, person: PublicKey) -> Result<(), LibraryError> {
        self.read_diaries();
        self.diaries.all.retain(|diary| diary.person != person);
        let mut theirs = self.diaries.pages.iter().filter(|page| page.person == Some(person));
        let removed = theirs.try_for_each(|page| self.storage.remove(&page.file));
        self.diaries.pages.retain(|page| page.person != Some(person));
        Ok(removed?)
    }

    fn finish(&mut self, mut survey: Survey) {
        let parts = survey.advance(&mut { u64::MAX });
        self.take_in(parts);
    }

    /// Where there is no room to rewrite the last page, a smaller one beside it may still fit.
    fn append(&mut self, person: PublicKey, new: &[Played], worth: Worth) -> Result<(), LibraryError> {
        let (mut games, mut joined) = (Vec::new(), Vec::new());
        for page in self.diaries.pages.iter().filter(|page| page.person == Some(person)) {
            if let Some(open) = &page.open
                && games.len() + open.len() + new.len() <= 2 * page::FULL
            {
                extend_once(&mut games, open);
                joined.push((page.file.clone(), open.len()));
            }
        }
        extend_once(&mut games, new);
        let count = games.len();
        match self.write_page(Page { person, games }, worth) {
            Err(_) if count > new.len() => {
                return self.write_page(Page { person, games: new.to_vec() }, worth);
            }
            written => written?,
        }
        // Only a longer page replaces another, or two windows might each remove the other's.
        for (file, _) in joined.iter().filter(|(_, length)| *length < count) {
            if self.storage.remove(file).is_ok() {
                self.diaries.pages.retain(|page| page.file != *file);
            }
        }
        Ok(())
    }

    fn write_page(&mut self, page: Page, worth: Worth) -> Result<(), LibraryError> {
        let (file, bytes) = page.to_file();
        self.make_room_and_write(&file, &bytes, worth)?;
        self.diaries.insert(file, page);
        Ok(())
    }

    fn new_parts(&mut self, summary: &Summary, origin: Origin) -> Vec<Part> {
        let mut parts = self.parts(summary, origin);
        parts.retain(|part| !self.diaries.of(part.person).has(&part.played));
        parts
    }

    /// A match is signed by nobody, so it counts only where it was played. Where it has keys, a name is not enough.
    fn parts(&self, summary: &Summary, origin: Origin) -> Vec<Part> {
        let (people, mut players) = (self.people.borrow(), summary.players().to_vec());
        if players.len() > 1 && origin == Origin::Elsewhere {
            return Vec::new();
        }
        if players.iter().all(|player| player.key().is_none()) {
            people.recognise(&mut players, origin);
        }
        Part::all(summary, &|player| {
            let was_here = summary.party().is_none_or(|party| party.local.contains(&player));
            Some(people.behind(&players[player], Origin::Elsewhere).filter(|_| was_here)?.key())
        })
    }
}

fn extend_once(games: &mut Vec<Played>, more: &[Played]) {
    for game in more {
        if !games.contains(game) {
            games.push(*game);
        }
    }
}
