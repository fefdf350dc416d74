//! Choosing a person's games, and packing them into parcels.
//!
//! A parcel is said again only when it has something to add, never merely to drop what has grown old. So neither a
//! wrong clock nor a deleted game takes a best away, and a day without play sends nothing.

use crate::Club;
use crate::bytes::Writer;
use crate::dossier::Held;
use crate::game::{Game, Verdict};
use crate::parcel::{BESTS, HEAD, MAX_GAMES, PART_SLOTS, Part, ROOM, WEEK};
use crate::tables::{DAY, week_of};
use cairnfall_records::{Entry, Leaderboard, Library, Mark, Replay, Summary};
use std::rc::Rc;

/// A larger game travels in parts of its own, so that it is sent only once.
const SHORT_BYTES: usize = 8_000;
/// Dailies are carried for this many days before today.
const DAYS: u64 = 7;
const HEADERS_A_STEP: usize = 100;

/// What a game can be the best of: a board, for all time or in one week.
type Title = (Leaderboard, Option<u64>);

#[derive(Clone)]
enum Source<'a> {
    Tried(&'a Rc<Game>),
    Stored(&'a Entry),
}

/// The best for each title so far. Of two that are equal the first stays.
#[derive(Default)]
struct Choice<'a>(Vec<(Title, (Mark, u64), Source<'a>)>);

impl<'a> Choice<'a> {
    /// A clock may be a day out either way, so the neighbouring day and week count too.
    fn consider(&mut self, summary: &Summary, source: Source<'a>, now: u64) {
        let Some((board, mark)) = summary.ranking() else { return };
        let (week, today) = (week_of(summary.played_at), now / DAY);
        let is_recent = (week_of(now.saturating_sub(DAY))..=week_of(now.saturating_add(DAY))).contains(&week);
        let titles = match board.day() {
            Some(day) => {
                [(today.saturating_sub(DAYS)..=today + 1).contains(&day.into()).then_some(None), None]
            }
            None => [Some(None), is_recent.then_some(Some(week))],
        };
        for title in titles.into_iter().flatten().map(|week| (board, week)) {
            let entry = (title, (mark, summary.played_at), source.clone());
            match self.0.iter_mut().find(|best| best.0 == title) {
                Some(best) if entry.1 < best.1 => *best = entry,
                Some(_) => {}
                None => self.0.push(entry),
            }
        }
    }

    fn of(games: impl Iterator<Item = &'a Rc<Game>>, now: u64) -> Self {
        let mut choice = Self::default();
        games.for_each(|game| choice.consider(&game.summary, Source::Tried(game), now));
        choice
    }

    /// Each game once, with the slot that it belongs in.
    fn games(&self) -> Vec<(u8, Rc<Game>)> {
        let mut games: Vec<(u8, Rc<Game>)> = Vec::new();
        for is_weekly in [false, true] {
            for ((board, week), _, source) in &self.0 {
                if let Source::Tried(game) = source
                    && week.is_some() == is_weekly
                    && !games.iter().any(|(_, known)| known.digest == game.digest)
                {
                    let slot = if board.day().is_some() {
                        HEAD
                    } else if is_weekly {
                        WEEK
                    } else {
                        BESTS
                    };
                    games.push((slot, Rc::clone(game)));
                }
            }
        }
        games
    }
}

impl Club {
    /// One step towards parcels that hold the person's bests, from here and from their other devices.
    pub(crate) fn pack(&mut self, who: usize, library: &mut Library, now: u64) {
        let local = &mut self.locals[who];
        let person = local.person.key();
        if let Some(entry) = local.wanted.pop() {
            local.tried.push(entry.summary.id());
            local
                .offered
                .extend(library.replay(&entry).ok().and_then(|it| Game::read(&it.to_bytes(), person)));
            return;
        }
        if !library.read_ahead(HEADERS_A_STEP) {
            return;
        }
        let (stored, games) = (library.claims_of(person), self.tried_games(who));
        let mut choice = Choice::of(games.iter(), now);
        let local = &mut self.locals[who];
        for entry in stored.iter().filter(|entry| !local.tried.contains(&entry.summary.id())) {
            choice.consider(&entry.summary, Source::Stored(entry), now);
        }
        for (.., source) in &choice.0 {
            if let Source::Stored(entry) = source
                && !local.wanted.contains(entry)
            {
                local.wanted.push((*entry).clone());
            }
        }
        let best = choice.games();
        if local.wanted.is_empty() && !self.adopt(who, library, &best, &stored) {
            // The best short games go too, so that a board is not empty while a long one is on its way.
            let short = Choice::of(games.iter().filter(|game| game.bytes.len() <= SHORT_BYTES), now).games();
            let mut long: Vec<_> =
                best.into_iter().map(|it| it.1).filter(|it| it.bytes.len() > SHORT_BYTES).collect();
            [HEAD, BESTS, WEEK].into_iter().for_each(|slot| long.extend(self.pack_slot(who, slot, &short)));
            long.iter().for_each(|game| self.pack_long(who, game, &long));
            let local = &mut self.locals[who];
            (local.is_packed, local.offered, local.tried) = (true, Vec::new(), Vec::new());
        }
    }

    /// This device's come first, so that another's copy of the same game changes nothing.
    fn tried_games(&self, who: usize) -> Vec<Rc<Game>> {
        let own = self.own(who).flat_map(Held::games);
        let all = self.dossier(self.locals[who].person.key()).into_iter().flat_map(|dossier| dossier.games());
        own.chain(all)
            .chain(&self.locals[who].offered)
            .filter(|game| game.is(Verdict::True))
            .cloned()
            .collect()
    }

    /// What this device has said for them since they joined.
    fn own(&self, who: usize) -> impl Iterator<Item = &Held> {
        let standing = self.dossier(self.locals[who].person.key()).into_iter().flat_map(|it| it.standing());
        standing.filter(|held| held.is_own(self.notes.device()))
    }

    /// Stores one best that has come from another device of theirs. False if there is none.
    fn adopt(
        &mut self,
        who: usize,
        library: &mut Library,
        best: &[(u8, Rc<Game>)],
        stored: &[Entry],
    ) -> bool {
        let is_new = |game: &Game| {
            let id = game.summary.id();
            !self.own(who).flat_map(Held::games).any(|own| own.digest == game.digest)
                && !self.locals[who].tried.contains(&id)
                && !stored.iter().any(|entry| {
                    entry.summary.played_at == game.summary.played_at && entry.summary.id() == id
                })
        };
        let Some((_, game)) = best.iter().find(|(slot, game)| *slot != WEEK && is_new(game)) else {
            return false;
        };
        self.locals[who].tried.push(game.summary.id());
        // If it does not fit, the club still lends it.
        _ = Replay::from_bytes(&game.bytes).map(|replay| library.receive(&replay));
        true
    }

    /// Returns the games that found no room.
    fn pack_slot(&mut self, who: usize, slot: u8, chosen: &[(u8, Rc<Game>)]) -> Vec<Rc<Game>> {
        let local = &self.locals[who];
        let previous = self.own(who).find(|held| held.parcel.label.slot == slot);
        let dossier = self.dossier(local.person.key());
        let (mut body, mut is_news) = (Writer::default(), false);
        if slot == HEAD {
            let said = previous.and_then(|held| held.parcel.head.as_ref());
            let name = cairnfall_identity::name::tidy(local.person.name());
            let renamed_at = dossier.map_or(0, |dossier| dossier.next_sequence());
            let head = local
                .head(&name, said.map_or(0, |it| if it.name == name { it.named_at } else { renamed_at }));
            (body, is_news) = (head.write(), said != Some(&head));
        }
        let (mut left_over, mut count) = (Vec::new(), 0);
        for (_, game) in chosen.iter().filter(|(its, _)| *its == slot) {
            if count < MAX_GAMES && body.0.len() + 2 + game.bytes.len() <= ROOM {
                (body, count) = (body.piece(&game.bytes), count + 1);
                is_news |= !previous.is_some_and(|held| held.games().any(|said| said.digest == game.digest));
            } else {
                left_over.push(Rc::clone(game));
            }
        }
        let is_crowded_out = !local.repeated.contains(&slot)
            && previous.zip(dossier).is_some_and(|(held, dossier)| dossier.is_outranked(&held.parcel));
        if is_crowded_out {
            self.locals[who].repeated.push(slot);
        }
        if is_news || is_crowded_out {
            self.say(who, self.notes.device(), slot, None, &body.0);
        }
        left_over
    }

    /// Cuts a game into parts, unless one of the person's devices has. One that finds too few slots is left out.
    fn pack_long(&mut self, who: usize, game: &Game, wanted: &[Rc<Game>]) {
        let standing = self.dossier(self.locals[who].person.key()).into_iter().flat_map(|it| it.standing());
        let whole: Vec<_> =
            standing.filter(|held| held.parcel.part.is_some()).flat_map(Held::games).collect();
        if whole.iter().any(|said| said.digest == game.digest) {
            return;
        }
        // Slots of beaten games are used first, then new ones, and last those of a game that stands until this arrives.
        let reluctance = |slot: u8| {
            let held = self.own(who).find(|held| held.parcel.label.slot == slot);
            let Some(part) = held.and_then(|held| held.parcel.part) else { return Some(1) };
            let is_best = |it: &&&Rc<Game>| {
                !whole.iter().any(|other| other.board == it.board && other.rank() < it.rank())
            };
            match () {
                () if part.game == game.digest => Some(0),
                () if wanted.iter().any(|other| other.digest == part.game) => None,
                () if whole.iter().filter(is_best).any(|best| best.digest == part.game) => Some(2),
                () => Some(0),
            }
        };
        let slots = (0..3).flat_map(|level| PART_SLOTS.filter(move |&slot| reluctance(slot) == Some(level)));
        let (slots, parts): (Vec<u8>, _) = (slots.collect(), game.bytes.chunks(ROOM));
        let count = parts.len();
        for (index, (bytes, &slot)) in (0..).zip(parts.zip(&slots)).filter(|_| count <= slots.len()) {
            let part = Part { game: game.digest, index, count: count as u8 };
            self.say(who, self.notes.device(), slot, None, &part.write(bytes).0);
        }
    }
}
