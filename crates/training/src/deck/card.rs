//! One costly move, and the puzzle that it makes.

use crate::{Attempt, Challenge, Goal, Limits};
use cairnfall_bot::{Mistake, Objective, Question, View};
use cairnfall_rules::{Board, Dial, DialGroup, Kind, Mode, Piece, RuleSet, Spin, VISIBLE_HEIGHT, Well};
use std::ops::RangeInclusive;

/// A move that cost less is too near the best to be told from a right answer.
const LEAST_SEVERITY: u32 = 120;
/// An answer is right within a third of what the played move cost, kept to this range.
const TOLERANCE: RangeInclusive<u32> = 50..=100;

/// What a player saw, and what they did. The better move is not kept: the coach finds it again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// The key of its mode, or empty for a match.
    pub(super) mode: String,
    pub(super) objective: Objective,
    pub(super) well: Well,
    /// The piece in play, and the previews.
    pub(super) queue: Vec<Kind>,
    pub(super) held: Option<Kind>,
    pub(super) streak: u8,
    pub(super) played: (Piece, Spin),
    pub(super) severity: u16,
}

/// A card that is ready to play.
#[derive(Clone, Debug)]
pub struct Puzzle {
    challenge: Challenge,
    question: Question,
    mistake: Mistake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The coach's own move.
    Best,
    /// Another that it values about as highly.
    AsGood,
    /// The move that made the card.
    Repeated,
    Worse,
}

impl Verdict {
    pub fn is_right(self) -> bool {
        matches!(self, Self::Best | Self::AsGood)
    }
}

impl Card {
    /// A puzzle is played under the Standard rules, so a game gives one only if its pieces move and attack the same.
    pub(super) fn can_be_made_under(rule_set: &RuleSet) -> bool {
        rule_set.differences(&RuleSet::STANDARD).all(|dial| {
            matches!(dial.spec().group, DialGroup::Falling | DialGroup::Garbage)
                || matches!(dial, Dial::Previews | Dial::HalfTurns | Dial::Randomizer)
        })
    }

    /// None unless the move is as clearly wrong from what a puzzle shows, which has no meter and no back-to-back.
    pub(super) fn of(
        board: &Board,
        mode: Option<&Mode>,
        objective: Objective,
        made: &Mistake,
    ) -> Option<Self> {
        let card = Self {
            mode: mode.map_or("", |mode| mode.spec().key).to_owned(),
            objective: objective.left_on(board),
            well: board.well().clone(),
            queue: [&[board.piece()?.kind], board.previews()].concat(),
            held: board.hold(),
            streak: board.clear_streak().try_into().unwrap_or(u8::MAX),
            played: (made.played, made.played_spin),
            severity: 0,
        };
        let severity = card.puzzle()?.mistake.severity.try_into().unwrap_or(u16::MAX);
        Some(Self { severity, ..card })
    }

    /// As the menu has it. None for a match.
    pub fn mode(&self) -> Option<Mode> {
        Mode::all(1, false, 0).into_iter().find(|mode| mode.spec().key == self.mode)
    }

    pub fn objective(&self) -> Objective {
        self.objective
    }

    /// It takes about twice the work of a hint. None if the coach no longer faults the move.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let mut challenge = Challenge {
            well: self.well.clone(),
            queue: self.queue.clone(),
            held: self.held,
            streak: self.streak.into(),
            goals: vec![Goal::Place],
            limits: Limits { pieces: Some(1), ..Limits::default() },
            ..Challenge::default()
        };
        let (piece, spin) = self.played;
        let is_in_sight = self.well.height() <= VISIBLE_HEIGHT && piece.lowest_row() <= VISIBLE_HEIGHT as i32;
        if !is_in_sight || !self.well.fits(piece) || challenge.flaw().is_some() {
            return None;
        }
        let board = challenge.board();
        let question = Question::toward(self.objective, View::alone(&board))?;
        let mistake = question.clone().fault_in(piece, spin).filter(|it| it.severity >= LEAST_SEVERITY)?;
        challenge.solution = mistake.better.actions(&board)?;
        Attempt::solved(&challenge).is_success().then_some(Puzzle { challenge, question, mistake })
    }

    /// Whether the two ask the same question.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        (self.objective, self.held, &self.queue, &self.well)
            == (other.objective, other.held, &other.queue, &other.well)
    }
}

impl Puzzle {
    /// Of one piece, with the coach's move as its solution.
    pub fn challenge(&self) -> &Challenge {
        &self.challenge
    }

    /// Of an attempt that is over. It takes about twice the work of a hint.
    pub fn judge(&self, attempt: &Attempt) -> Verdict {
        let Some(lock) = attempt.locks().next() else { return Verdict::Worse };
        let is_on = |piece: Piece| piece.sorted_cells() == lock.piece.sorted_cells();
        let tolerance = (self.mistake.severity / 3).clamp(*TOLERANCE.start(), *TOLERANCE.end());
        match self.question.clone().fault_in(lock.piece, lock.clear.spin) {
            Some(fault) if fault.severity > tolerance && is_on(self.mistake.played) => Verdict::Repeated,
            Some(fault) if fault.severity > tolerance => Verdict::Worse,
            _ if is_on(self.mistake.better.piece) => Verdict::Best,
            _ => Verdict::AsGood,
        }
    }
}
