//! Advice: the best placement now, and the moves of a game that cost most.

use crate::judge::{Judge, ROW};
use crate::route::presses;
use crate::search::{Effort, MAX_DEPTH, Move, Search, Situation};
use crate::shape::Placement;
use crate::view::View;
use cairnfall_rules::{Action, Board, Lock, Piece, Spin};

const HINT_EFFORT: Effort = Effort { depth: MAX_DEPTH, width: 16 };
const REVIEW_EFFORT: Effort = Effort { depth: MAX_DEPTH, width: 12 };
/// A viewer has little else to do in a frame, so a review takes more of it than a rival does.
const REVIEW_NODES_PER_STEP: u32 = 2 * crate::cpu::NODES_PER_TICK;
/// The pace that the coach assumes when it asks whether garbage is ripe.
const TICKS_PER_PIECE: u32 = 40;
/// A move that costs less than this many hundredths of a row is a matter of taste.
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

/// The best placement that can be reached from where the piece is now. It takes about three ticks' worth of a
/// rival's thinking, so ask once a piece and keep the answer.
pub fn hint(board: &Board) -> Option<Advice> {
    let search = Search::new(situation(&View::alone(board))?, Judge::LEARNED, HINT_EFFORT);
    search.finish().best_move().map(Advice::of)
}

fn situation(view: &View) -> Option<Situation> {
    let situation = Situation::seen(view, view.board.piece()?, true, TICKS_PER_PIECE);
    Some(Situation { opponent_height: 0, ..situation })
}

/// What a player faced as a piece came into play. Keep it until that piece locks.
#[derive(Clone, Debug)]
pub struct Question(Situation);

impl Question {
    /// None if the game is over.
    pub fn new(view: View) -> Option<Self> {
        situation(&view).map(Self)
    }
}

/// A move, and a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// As given to [`Review::add`].
    pub tick: u32,
    pub played: Piece,
    pub better: Advice,
    /// In hundredths of a row of attack.
    pub cost: u32,
}

/// Finds the costliest moves of a game, a little at a time.
#[derive(Default)]
pub struct Review {
    moves: Vec<PlayedMove>,
    judged: usize,
    /// For the next move to judge: the best line of all, and the best after what was played.
    searches: Option<[Search<'static>; 2]>,
    costliest: Vec<Mistake>,
}

struct PlayedMove {
    tick: u32,
    situation: Situation,
    placement: Placement,
}

impl Review {
    /// Adds the lock that answered `question`. `tick` only names the move.
    pub fn add(&mut self, tick: u32, question: Question, lock: &Lock) {
        let placement = Placement::of(lock.piece, lock.clear.spin);
        let was_in_view = question.0.moves.iter().any(|known| known.placement.kind == placement.kind);
        if was_in_view {
            self.moves.push(PlayedMove { tick, situation: question.0, placement });
        }
    }

    /// Does one frame's share of the work. True when every move added so far is judged.
    pub fn step(&mut self) -> bool {
        let Some(played) = self.moves.get(self.judged) else { return true };
        let searches = self.searches.get_or_insert_with(|| played.searches());
        if searches.each_mut().map(|search| search.run(REVIEW_NODES_PER_STEP / 2)) == [true; 2] {
            if let Some(mistake) = played.mistake(searches) {
                let place = self.costliest.partition_point(|worse| worse.cost >= mistake.cost);
                self.costliest.insert(place, mistake);
                self.costliest.truncate(MISTAKES_MARKED);
            }
            self.searches = None;
            self.judged += 1;
        }
        self.judged == self.moves.len()
    }

    /// How many moves are judged, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.judged, self.moves.len())
    }

    /// Up to three of the moves judged so far, costliest first.
    pub fn costliest(&self) -> &[Mistake] {
        &self.costliest
    }
}

impl PlayedMove {
    fn searches(&self) -> [Search<'static>; 2] {
        let moves = vec![Move { placement: self.placement, hold: false }];
        [self.situation.clone(), Situation { moves, ..self.situation.clone() }]
            .map(|situation| Search::new(situation, Judge::LEARNED, REVIEW_EFFORT))
    }

    fn mistake(&self, [best, played]: &[Search; 2]) -> Option<Mistake> {
        let better = best.best_move().filter(|better| better.placement != self.placement)?;
        let cost = ((best.worth() - played.worth()) * 100 / ROW).try_into().ok()?;
        let mistake =
            Mistake { tick: self.tick, played: self.placement.piece(), better: Advice::of(better), cost };
        (cost >= LEAST_MISTAKE).then_some(mistake)
    }
}
