//! Advice: the best placement now, and the moves of a game that cost most.

use crate::judge::{Judge, POINTS_PER_ROW, ROW};
use crate::objective::Objective;
use crate::route::presses;
use crate::search::{Effort, MAX_DEPTH, Move, Search, Situation};
use crate::shape::Placement;
use crate::view::View;
use cairnfall_rules::{Action, Board, Lock, Piece, Spin};
use std::collections::VecDeque;

const HINT_EFFORT: Effort = Effort { depth: MAX_DEPTH, width: 16 };
const REVIEW_EFFORT: Effort = Effort { depth: MAX_DEPTH, width: 12 };
/// A viewer has little else to do in a frame, so a review takes more of it than a rival does.
const REVIEW_NODES_PER_STEP: u32 = 2 * crate::cpu::NODES_PER_TICK;
/// The pace that the coach assumes when it asks whether garbage is ripe.
const TICKS_PER_PIECE: u32 = 40;
/// A move that costs less than this many hundredths of a [`ROW`] is a matter of taste.
const LEAST_MISTAKE: u32 = 50;
const MISTAKES_MARKED: usize = 3;

/// A placement to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// Where the piece locks.
    pub piece: Piece,
    pub spin: Spin,
    /// Whether to hold first, so that `piece` is not the one in play.
    pub hold: bool,
}

impl Advice {
    pub(crate) fn of(Move { placement, hold }: Move) -> Self {
        Self { piece: placement.piece(), spin: placement.spin, hold }
    }

    /// The legal move to the same cells, with the best spin that the rules give there.
    pub fn legal_on(self, board: &Board) -> Option<Self> {
        self.legal_move(board).map(Self::of)
    }

    pub(crate) fn legal_move(self, board: &Board) -> Option<Move> {
        let wanted = board.well().fits(self.piece).then(|| Placement::of(self.piece, self.spin))?;
        situation(&View::alone(board))?
            .moves
            .into_iter()
            .find(|legal| legal.placement.covers_the_same_cells(wanted))
    }

    /// The fewest actions that play it on `board`, ending with the hard drop. None if it is out of reach.
    pub fn actions(self, board: &Board) -> Option<Vec<Action>> {
        let placement = board.well().fits(self.piece).then(|| Placement::of(self.piece, self.spin))?;
        let mut actions = presses(board, Move { placement, hold: self.hold })?;
        actions.push(Action::HardDrop);
        Some(actions)
    }
}

/// The best placement for versus that can be reached from where the piece is now. It takes about three ticks'
/// worth of a rival's thinking, so ask once a piece and keep the answer.
pub fn hint(board: &Board) -> Option<Advice> {
    Objective::Attack.hint(board)
}

impl Objective {
    /// As [`hint`], for this objective.
    pub fn hint(self, board: &Board) -> Option<Advice> {
        let Question { situation, judge, .. } = Question::toward(self, View::alone(board))?;
        Search::new(situation, judge, HINT_EFFORT).finish().best_move().map(Advice::of)
    }
}

fn situation(view: &View) -> Option<Situation> {
    let situation = Situation::seen(view, view.board.piece()?, true, TICKS_PER_PIECE);
    Some(Situation { opponent_height: 0, ..situation })
}

/// What a player faced as a piece came into play. Keep it until that piece locks.
#[derive(Clone, Debug)]
pub struct Question {
    situation: Situation,
    judge: Judge<'static>,
    /// How many of the objective's own units make one [`ROW`].
    units: u32,
}

impl Question {
    /// In versus. None if the game is over.
    pub fn new(view: View) -> Option<Self> {
        Self::toward(Objective::Attack, view)
    }

    /// None if the game is over.
    pub fn toward(objective: Objective, view: View) -> Option<Self> {
        let (mut situation, judge) = (situation(&view)?, objective.judge(view.board));
        let stack = situation.position.stack;
        // In a race, a piece that can be dropped into place is not spun there.
        if matches!(judge, Judge::Race(_)) && view.board.piece()?.lowest_row() > stack.height() as i32 {
            let dropped = situation.moves.iter_mut().filter(|it| stack.is_open_above(it.placement));
            dropped.for_each(|it| it.placement.spin = Spin::None);
        }
        let units = match judge {
            Judge::Points => view.board.level().saturating_mul(POINTS_PER_ROW as u32),
            _ => 1,
        };
        Some(Self { situation, judge, units })
    }

    /// Judges one answer at once, with about twice the work of a hint. None if the coach finds no fault in it.
    /// The piece must lie inside the well.
    pub fn fault_in(self, piece: Piece, spin: Spin) -> Option<Mistake> {
        let mut review = Review::default();
        review.add_placement(0, self, piece, spin);
        while !review.step() {}
        review.costliest.pop()
    }
}

/// A move, and a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// As given to [`Review::add`].
    pub tick: u32,
    pub played: Piece,
    pub played_spin: Spin,
    pub better: Advice,
    /// In hundredths of the [`Objective`]'s unit: a row of attack, a point or a piece.
    pub cost: u32,
    /// The cost on one scale for every objective and level, on which a row of attack or a piece is 100.
    pub severity: u32,
}

/// Finds the costliest moves of a game, a little at a time.
#[derive(Default)]
pub struct Review {
    /// Those still to be judged.
    moves: VecDeque<PlayedMove>,
    judged: usize,
    /// For the next move to judge: the best line of all, and the best after what was played.
    searches: Option<[Search<'static>; 2]>,
    costliest: Vec<Mistake>,
}

struct PlayedMove {
    tick: u32,
    question: Question,
    answer: Move,
}

impl Review {
    /// Adds the lock that answered `question`. `tick` only names the move.
    pub fn add(&mut self, tick: u32, question: Question, lock: &Lock) {
        self.add_placement(tick, question, lock.piece, lock.clear.spin);
    }

    fn add_placement(&mut self, tick: u32, question: Question, piece: Piece, spin: Spin) {
        let in_view = question.situation.moves.iter().find(|known| known.placement.kind == piece.kind);
        if let Some(&Move { hold, .. }) = in_view {
            let answer = Move { placement: Placement::of(piece, spin), hold };
            self.moves.push_back(PlayedMove { tick, question, answer });
        }
    }

    /// Does one frame's share of the work. True when every move added so far is judged.
    pub fn step(&mut self) -> bool {
        let Some(played) = self.moves.front() else { return true };
        let searches = self.searches.get_or_insert_with(|| played.searches());
        if searches.each_mut().map(|search| search.run(REVIEW_NODES_PER_STEP / 2)) == [true; 2] {
            if let Some(mistake) = played.mistake(searches) {
                let place = self.costliest.partition_point(|worse| worse.cost >= mistake.cost);
                self.costliest.insert(place, mistake);
                self.costliest.truncate(MISTAKES_MARKED);
            }
            self.searches = None;
            self.moves.pop_front();
            self.judged += 1;
        }
        self.moves.is_empty()
    }

    /// How many moves are judged, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.judged, self.judged + self.moves.len())
    }

    /// Up to three of the moves judged so far, costliest first.
    pub fn costliest(&self) -> &[Mistake] {
        &self.costliest
    }
}

impl PlayedMove {
    fn searches(&self) -> [Search<'static>; 2] {
        let Question { situation, judge, .. } = &self.question;
        [situation.clone(), Situation { moves: vec![self.answer], ..situation.clone() }]
            .map(|situation| Search::new(situation, *judge, REVIEW_EFFORT))
    }

    fn mistake(&self, [best, played]: &[Search; 2]) -> Option<Mistake> {
        let better = best.best_move().filter(|better| better.placement != self.answer.placement)?;
        let severity: u32 = ((best.worth() - played.worth()) * 100 / ROW).try_into().ok()?;
        let (played, cost) = (self.answer.placement.piece(), severity.saturating_mul(self.question.units));
        let mistake = Mistake {
            tick: self.tick,
            played,
            played_spin: self.answer.placement.spin,
            better: Advice::of(better),
            cost,
            severity,
        };
        (severity >= LEAST_MISTAKE).then_some(mistake)
    }
}
