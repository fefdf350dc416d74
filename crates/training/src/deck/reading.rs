//! The coach's reading of one player's game, a little at a time.

use super::Card;
use cairnfall_bot::{Mistake, Objective, Question, Review, View};
use cairnfall_records::Reel;
use cairnfall_rules::{Event, Seat, Solo};

pub struct Reading {
    seat: usize,
    objective: Objective,
    /// The coach's own place in the game.
    reel: Reel,
    /// The tick of the last lock. The others may play on long after it.
    end: u32,
    review: Review,
    is_done: bool,
}

impl Reading {
    pub fn new(reel: &Reel, seat: usize) -> Self {
        let mut reel = reel.clone();
        reel.seek(0);
        let end = reel.lock_ticks(seat).last().copied().unwrap_or(0);
        let objective = match reel.solo() {
            Some(game) => Objective::of(game.mode()),
            None => view(&reel, seat).objective(),
        };
        Self { seat, objective, reel, end, review: Review::default(), is_done: false }
    }

    /// Does as much work as [`Review::step`]. True once the whole game has been read.
    pub fn step(&mut self) -> bool {
        if !self.is_done && self.review.step() {
            self.is_done = self.reel.tick() >= self.end;
            if !self.is_done {
                self.read_one_piece();
            }
        }
        self.is_done
    }

    /// None once the whole game has been read.
    pub fn percent_read(&self) -> Option<u64> {
        (!self.is_done).then(|| 100 * u64::from(self.reel.tick()) / u64::from(self.end.max(1)))
    }

    pub fn objective(&self) -> Objective {
        self.objective
    }

    /// Costliest first. Each is named by the tick at which its piece came into play.
    pub fn mistakes(&self) -> &[Mistake] {
        self.review.costliest()
    }

    /// Once the game has been read.
    pub(super) fn card(&mut self, mistake: &Mistake) -> Option<Card> {
        self.reel.seek(mistake.tick);
        Card::of(self.reel.board(self.seat), self.reel.solo().map(Solo::mode), self.objective, mistake)
    }

    fn read_one_piece(&mut self) {
        let (start, end) = (self.reel.tick(), self.reel.next_piece(self.seat));
        let mut question = Question::toward(self.objective, view(&self.reel, self.seat));
        for _ in start..end {
            self.reel.advance(&mut |seat, event| {
                if let Event::Locked(lock) = event
                    && let Some(question) = question.take_if(|_| seat == self.seat)
                {
                    self.review.add(start, question, &lock);
                }
            });
        }
    }
}

fn view(reel: &Reel, seat: usize) -> View<'_> {
    match (reel.duel(), reel.battle()) {
        (Some(duel), _) => View::in_duel(duel, Seat::BOTH[seat]),
        (_, Some(battle)) => View::in_battle(battle, seat),
        _ => View::alone(reel.board(seat)),
    }
}
