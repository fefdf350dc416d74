//! The deck of whoever is playing, and the review of their games that fills it while they are at a menu.

use super::{Context, Demand};
use cairnfall_identity::PublicKey;
use cairnfall_records::LibraryError;
use cairnfall_training::deck::{Deck, Reviewer};
use std::cell::RefCell;
use std::rc::Rc;

const TOPIC: &str = "deck";
/// A turn takes no further step after either of these.
const STEPS_A_TURN: usize = 6;
const MICROS_A_TURN: u64 = 3_000;

#[derive(Default)]
pub struct DeckWork {
    /// As it was last read, and whose it is.
    known: RefCell<Option<(PublicKey, Rc<Deck>)>>,
    reviewer: Reviewer,
    reviews_for: Option<PublicKey>,
    may_have_new_games: bool,
    /// False while the player is in a game or a room, where the review waits.
    is_at_leisure: bool,
}

impl Context {
    /// Cheap enough for every frame.
    pub fn puzzles_due(&self) -> usize {
        self.deck().due(self.clock.unix_seconds()).count()
    }

    pub fn deck(&self) -> Rc<Deck> {
        let (mut known, person) = (self.deck_work.known.borrow_mut(), self.person.key());
        known.take_if(|(whose, _)| *whose != person);
        let read = || Deck::from_bytes(&self.training_bytes(TOPIC)).unwrap_or_default();
        known.get_or_insert_with(|| (person, read().into())).1.clone()
    }

    /// `change` is given the deck as it is now, which another tab may have written.
    pub fn change_deck<T: Default>(&mut self, change: impl FnOnce(&mut Deck) -> T) -> T {
        let (answer, kept) = self.change_deck_quietly(change);
        self.or_toast(kept);
        answer
    }

    /// Whether the review is at work, and wants turns.
    pub fn is_reviewing(&self) -> bool {
        let work = &self.deck_work;
        work.is_at_leisure && (work.may_have_new_games || !work.reviewer.is_done())
    }

    /// Call when a game may have been stored, or another tab may have been at work.
    pub fn look_for_new_games(&mut self) {
        self.clubs.model.look_again();
        self.deck_work.may_have_new_games = true;
        self.deck_work.known.take();
    }

    /// Call at the end of every turn, once the library has been read.
    pub fn review_games(&mut self) {
        let (work, person) = (&mut self.deck_work, self.person.key());
        if work.reviews_for.replace(person) != Some(person) {
            (work.reviewer, work.may_have_new_games) = (Reviewer::default(), true);
        }
        let is_busy = self.demand == Demand::Frames || self.is_in_room || !self.ui.has_menu();
        work.may_have_new_games |= is_busy;
        // The turn that brings up a result has had a game to store.
        if !std::mem::replace(&mut work.is_at_leisure, !is_busy) || is_busy || self.ui.is_scrolling() {
            return;
        }
        if work.reviewer.is_done() && std::mem::take(&mut work.may_have_new_games) {
            let games = self.library.games();
            self.deck_work.reviewer = self.change_deck_quietly(|deck| Reviewer::new(&games, person, deck)).0;
            return;
        }
        if work.reviewer.is_done() {
            return;
        }
        let deadline = self.clock.now() + MICROS_A_TURN;
        for _ in 0..STEPS_A_TURN {
            if self.clock.now() > deadline {
                break;
            }
            if let Some(findings) = self.deck_work.reviewer.step(&self.library) {
                // Nobody asked for this, so a full disk is not news. The cards wait in memory.
                _ = self.change_deck_quietly(|deck| deck.take_in(findings));
            }
        }
    }

    fn change_deck_quietly<T: Default>(
        &mut self,
        change: impl FnOnce(&mut Deck) -> T,
    ) -> (T, Result<(), LibraryError>) {
        self.deck_work.known.take();
        let Some(before) = Deck::from_bytes(&self.training_bytes(TOPIC)) else {
            return (T::default(), Ok(()));
        };
        let mut deck = before.clone();
        let answer = change(&mut deck);
        if deck == before {
            return (answer, Ok(()));
        }
        (answer, self.training.keep_bytes(&mut self.library, self.person.key(), TOPIC, deck.to_bytes()))
    }
}
