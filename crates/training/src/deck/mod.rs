//! A person's own costly moves, as puzzles that come back until they are solved.
//!
//! A [`Reviewer`] finds the stored games that a [`Deck`] has not had yet, and makes [`Card`]s of what a
//! [`Reading`] of each shows. A card is played as a [`Puzzle`]. Times are seconds since 1970.

mod card;
mod format;
mod reading;
mod reviewer;
#[cfg(test)]
mod tests;

pub use card::{Card, Puzzle, Verdict};
pub use reading::Reading;
pub use reviewer::{Findings, Reviewer};

const MINUTE: u64 = 60;
const HOUR: u32 = 60;
const DAY: u32 = 24 * HOUR;
/// In minutes.
const WAIT_AFTER_A_MISS: u32 = 10;
/// After each right answer in a row; the next one retires the card. They are a little short, so that a card
/// from one evening is ready the next.
const WAITS: [u32; 3] = [DAY - 4 * HOUR, 3 * DAY - 4 * HOUR, 7 * DAY - 4 * HOUR];
/// Beyond this, a worse move is no better a lesson.
const MOST_USEFUL_SEVERITY: u32 = 400;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    /// Oldest first.
    cards: Vec<Scheduled>,
    /// Names of the games and rounds that have been reviewed, oldest first.
    reviewed: Vec<u32>,
    solved: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Scheduled {
    card: Card,
    /// In minutes since 1970.
    answered_at: u32,
    /// Since the last miss.
    rights: u8,
    misses: u8,
}

impl Deck {
    pub const MAX_CARDS: usize = 40;
    /// In a row, to retire a card.
    pub const RIGHTS_NEEDED: u8 = WAITS.len() as u8 + 1;
    const MAX_REVIEWED: usize = 4_000;

    pub fn len(&self) -> usize {
        self.cards.len()
    }

    pub fn is_empty(&self) -> bool {
        self.cards.is_empty()
    }

    /// How many cards have been retired.
    pub fn solved(&self) -> u32 {
        self.solved
    }

    /// Those that have been answered before come first, and then the newest.
    pub fn due(&self, now: u64) -> impl Iterator<Item = &Card> {
        let those = move |are_new| self.cards.iter().rev().filter(move |it| it.is_new() == are_new);
        those(false).chain(those(true)).filter(move |it| it.wait(now) == 0).map(|it| &it.card)
    }

    /// Minutes until a card is due. None if there are no cards.
    pub fn wait(&self, now: u64) -> Option<u32> {
        self.cards.iter().map(|it| it.wait(now)).min()
    }

    /// Returns the minutes until the card comes back, or None if it has left the deck. A right answer counts only
    /// when the card is due, so giving it in two windows is giving it once.
    pub fn answer(&mut self, card: &Card, is_right: bool, now: u64) -> Option<u32> {
        let place = self.cards.iter().position(|it| it.card.is_like(card))?;
        let it = &mut self.cards[place];
        if is_right && it.wait(now) > 0 {
            return Some(it.wait(now));
        }
        if !is_right {
            (it.rights, it.misses) = (0, it.misses.saturating_add(1));
        } else if !it.is_from_the_future(now) {
            it.rights += 1;
        }
        it.answered_at = minutes(now);
        if it.rights < Self::RIGHTS_NEEDED {
            return Some(it.wait(now));
        }
        self.cards.remove(place);
        self.solved = self.solved.saturating_add(1);
        None
    }

    /// For a card that makes no [puzzle](Card::puzzle).
    pub fn discard(&mut self, card: &Card) {
        self.cards.retain(|it| !it.card.is_like(card));
    }

    /// False if it has had that game already. When it is full, the least useful cards go.
    pub fn take_in(&mut self, Findings { name, cards }: Findings) -> bool {
        if !self.note_reviewed(name) {
            return false;
        }
        for card in cards {
            if !self.cards.iter().any(|it| it.card.is_like(&card)) {
                self.cards.push(Scheduled { card, answered_at: 0, rights: 0, misses: 0 });
            }
        }
        while self.cards.len() > Self::MAX_CARDS {
            let least = (0..self.cards.len()).min_by_key(|&place| self.cards[place].usefulness());
            self.cards.remove(least.unwrap_or(0));
        }
        true
    }

    fn note_reviewed(&mut self, name: u32) -> bool {
        let is_new = !self.reviewed.contains(&name);
        self.reviewed.extend(is_new.then_some(name));
        self.reviewed.drain(..self.reviewed.len().saturating_sub(Self::MAX_REVIEWED));
        is_new
    }
}

impl Scheduled {
    fn is_new(&self) -> bool {
        (self.rights, self.misses) == (0, 0)
    }

    /// The clock was wrong then, or is now. The card is due, or it might never be again.
    fn is_from_the_future(&self, now: u64) -> bool {
        self.answered_at > minutes(now).saturating_add(DAY)
    }

    fn wait(&self, now: u64) -> u32 {
        if self.is_new() || self.is_from_the_future(now) {
            return 0;
        }
        let wait = self.rights.checked_sub(1).map_or(WAIT_AFTER_A_MISS, |step| WAITS[usize::from(step)]);
        self.answered_at.saturating_add(wait).saturating_sub(minutes(now))
    }

    /// A card that is being learned outranks any new one, and the more so the harder it has proved.
    fn usefulness(&self) -> u32 {
        let begun = if self.is_new() { 0 } else { MOST_USEFUL_SEVERITY };
        let difficulty = 100 * u32::from(self.misses.min(3) + Deck::RIGHTS_NEEDED - self.rights);
        u32::from(self.card.severity).min(MOST_USEFUL_SEVERITY) + begun + difficulty
    }
}

fn minutes(seconds: u64) -> u32 {
    (seconds / MINUTE).try_into().unwrap_or(u32::MAX)
}
