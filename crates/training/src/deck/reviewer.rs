//! Turns stored games into cards. The library is the queue, so a review that is cut short is simply done again.

use super::{Card, Deck, Reading};
use cairnfall_identity::PublicKey;
use cairnfall_records::{Entry, Game, Library, Player, Reel, Replay};
use cairnfall_rules::TICKS_PER_SECOND;

/// Of more games and rounds than this at once, the older would only push the newer out of the deck.
const BACKLOG: usize = 30;
/// Opening a game is one step, so it must be short. All boards count.
const MOST_TICKS: u32 = 60 * 60 * TICKS_PER_SECOND;

/// The cards of one game or round, for [`Deck::take_in`].
#[derive(Clone, Debug)]
pub struct Findings {
    pub(super) name: u32,
    pub(super) cards: Vec<Card>,
}

#[derive(Default)]
pub struct Reviewer {
    /// The next is last.
    waiting: Vec<Round>,
    stage: Stage,
}

/// One seat of a solo game, or of one round of a match.
struct Round {
    name: u32,
    entry: Entry,
    number: usize,
    seat: usize,
}

#[derive(Default)]
enum Stage {
    #[default]
    Unopened,
    Opened(Box<Replay>),
    Reading(Box<Reading>),
    /// With how many of its mistakes have been tried as cards.
    Carding(Box<Reading>, usize, Vec<Card>),
}

impl Reviewer {
    /// For those of `games`, newest first, that `person` played and `deck` has not had. What is beyond the backlog
    /// is noted in `deck` as reviewed.
    pub fn new(games: &[Entry], person: PublicKey, deck: &mut Deck) -> Self {
        let (mut waiting, mut names) = (Vec::new(), Vec::new());
        for entry in games {
            for (number, seat) in own_rounds(entry, person).into_iter().rev() {
                if !Card::can_be_made_under(&entry.summary.rules_of_round(number)) {
                    continue;
                }
                let name = name(&entry.summary.id(), number);
                names.push(name);
                if waiting.len() == BACKLOG {
                    deck.note_reviewed(name);
                } else if !deck.reviewed.contains(&name) {
                    waiting.push(Round { name, entry: entry.clone(), number, seat });
                }
            }
        }
        // Before the oldest names are pushed out, forget the games that are no longer here.
        if deck.reviewed.len() + BACKLOG > Deck::MAX_REVIEWED {
            deck.reviewed.retain(|name| names.contains(name));
        }
        waiting.reverse();
        Self { waiting, stage: Stage::Unopened }
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Reads one file, plays one game through, or does about two hints' worth of judging. A game that cannot be
    /// opened is passed over.
    pub fn step(&mut self, library: &Library) -> Option<Findings> {
        let round = self.waiting.last()?;
        let next = match std::mem::take(&mut self.stage) {
            Stage::Unopened => library.replay(&round.entry).ok().map(|replay| Stage::Opened(replay.into())),
            Stage::Opened(replay) => {
                let reel = Reel::new(&replay, round.number).ok();
                reel.map(|reel| Stage::Reading(Reading::new(&reel, round.seat).into()))
            }
            Stage::Reading(mut reading) => Some(if reading.step() {
                Stage::Carding(reading, 0, Vec::new())
            } else {
                Stage::Reading(reading)
            }),
            Stage::Carding(mut reading, tried, mut cards) => {
                let Some(&mistake) = reading.mistakes().get(tried) else {
                    return self.waiting.pop().map(|round| Findings { name: round.name, cards });
                };
                cards.extend(reading.card(&mistake));
                Some(Stage::Carding(reading, tried + 1, cards))
            }
        };
        match next {
            Some(stage) => self.stage = stage,
            None => _ = self.waiting.pop(),
        }
        None
    }
}

/// Each with the person's seat. A game with undo has no mistakes, and a round that is undecided may yet go on.
fn own_rounds(entry: &Entry, person: PublicKey) -> Vec<(usize, usize)> {
    let is_them = |player: &Player| player.key() == Some(person);
    match &entry.summary.game {
        Game::Solo(solo) if is_them(&solo.player) && !solo.mode.allows_undo() && solo.ticks <= MOST_TICKS => {
            vec![(0, 0)]
        }
        Game::Match(versus) => {
            let party = versus.as_party();
            let rounds = party.rounds.iter().enumerate().filter_map(|(number, bout)| {
                let seat = bout.seats.iter().position(|&player| is_them(&party.players[player]))?;
                let is_short = bout.report()?.ticks <= MOST_TICKS / bout.seats.len() as u32;
                is_short.then_some((number, seat))
            });
            rounds.collect()
        }
        _ => Vec::new(),
    }
}

/// FNV-1a. It is stored, so it must not change.
fn name(game: &str, round: usize) -> u32 {
    let bytes = game.bytes().chain((round as u32).to_le_bytes());
    bytes.fold(0x811c_9dc5, |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
