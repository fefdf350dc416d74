//! Each person's summaries in memory: all that the pages hold, and what has yet to be written.

use super::Storage;
use crate::progress::page::{self, Page};
use crate::{History, Played};
use cairnfall_identity::PublicKey;
use std::collections::BTreeMap;

type Games = BTreeMap<[u64; 3], Played>;

/// One person's.
pub struct Diary {
    pub person: PublicKey,
    pub unsaved: Vec<Played>,
    /// By [`Played::key`].
    games: Games,
    /// By deal alone, since a match is saved again after each round, and at another time by each player.
    rounds: Games,
}

impl Diary {
    pub fn has(&self, game: &Played) -> bool {
        match game.discipline.is_match() {
            true => self.rounds.contains_key(&[game.deal, 0, 0]),
            false => self.games.contains_key(&game.key()),
        }
    }

    pub fn add_unsaved(&mut self, game: Played) {
        if !self.has(&game) {
            self.add(game);
            self.unsaved.push(game);
        }
    }

    /// A game that was continued can end more than once: in two windows, or after a kill. Its first end counts, or
    /// if it was only ever given up, the last.
    pub fn history(&self) -> History {
        let lineage = |game: &Played| [game.deal, game.opening.into(), 0];
        let mut counted = Games::new();
        for game in self.games.values().filter(|game| game.was_continued) {
            counted.insert(lineage(game), *game);
        }
        for game in self.games.values() {
            if let Some(held) = counted.get_mut(&lineage(game))
                && (!held.has_ended || (game.has_ended && game.key() < held.key()))
            {
                *held = *game;
            }
        }
        let counts = |game: &&Played| counted.get(&lineage(game)).is_none_or(|held| held == *game);
        History(self.games.values().filter(counts).copied().collect())
    }

    fn add(&mut self, game: Played) {
        if self.has(&game) {
            return;
        }
        self.games.insert(game.key(), game);
        if game.discipline.is_match() {
            self.rounds.insert([game.deal, 0, 0], game);
        }
    }
}

/// A file in the folder.
pub struct Filed {
    pub file: String,
    /// None if it is damaged or from a newer version. Such a file is passed over and left alone.
    pub person: Option<PublicKey>,
    /// Its games, if it has room for more.
    pub open: Option<Vec<Played>>,
}

#[derive(Default)]
pub struct Diaries {
    pub all: Vec<Diary>,
    pub pages: Vec<Filed>,
    /// Listed, and not yet read.
    unread: Vec<String>,
}

impl Diaries {
    pub fn of(&mut self, person: PublicKey) -> &mut Diary {
        let at = self.all.iter().take_while(|diary| diary.person != person).count();
        if at == self.all.len() {
            self.all.push(Diary { person, unsaved: Vec::new(), games: Games::new(), rounds: Games::new() });
        }
        &mut self.all[at]
    }

    /// Looks for other windows' pages. If they have removed one, everything is read afresh, and it returns true.
    pub fn list(&mut self, storage: &dyn Storage) -> bool {
        let Ok(names) = storage.list(page::FOLDER) else { return false };
        self.unread = names.iter().map(|name| format!("{}/{name}", page::FOLDER)).collect();
        let has_lost_one = self.pages.iter().any(|page| !self.unread.contains(&page.file));
        if has_lost_one {
            self.pages.clear();
            for old in std::mem::take(&mut self.all) {
                old.unsaved.into_iter().for_each(|game| self.of(old.person).add_unsaved(game));
            }
        }
        self.unread.retain(|file| self.pages.iter().all(|page| page.file != *file));
        has_lost_one
    }

    pub fn is_read(&self) -> bool {
        self.unread.is_empty()
    }

    pub fn read(&mut self, storage: &dyn Storage, files: usize) {
        for file in self.unread.split_off(self.unread.len().saturating_sub(files)) {
            match storage.read(&file).ok().flatten().and_then(|bytes| Page::from_bytes(&bytes).ok()) {
                Some(page) => self.insert(file, page),
                None => self.pages.push(Filed { file, person: None, open: None }),
            }
        }
    }

    pub fn insert(&mut self, file: String, Page { person, games }: Page) {
        let diary = self.of(person);
        games.iter().for_each(|&game| diary.add(game));
        self.pages.retain(|page| page.file != file);
        self.pages.push(Filed {
            file,
            person: Some(person),
            open: (games.len() < page::FULL).then_some(games),
        });
    }
}
