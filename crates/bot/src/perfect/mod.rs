//! The perfect-clear finder: a way to leave the well empty with the pieces given, whenever there is one.
//!
//! ```
//! use cairnfall_bot::perfect::{Finder, Outcome, Terms};
//! use cairnfall_rules::{Kind, Position, Well};
//!
//! let well = Well::from_rows(&["XXXXXXXX..", "XXXXXXXX.."]).unwrap();
//! let position = Position { well, queue: vec![Kind::T, Kind::O], ..Position::default() };
//! let Outcome::Found(way) = Finder::new(&position, Terms::default()).finish() else { panic!() };
//! assert!(way[0].hold && way[0].piece.kind == Kind::O);
//! ```
//!
//! `search` tries the placements in order of play, and `counting` and `tiling` rule out hopeless wells.

mod counting;
mod memo;
mod search;
#[cfg(test)]
mod tests;
mod tiling;

use crate::Advice;
use crate::placements::{Movement, turns};
use crate::stack::Stack;
use cairnfall_rules::{Action, Board, Dial, Position, RuleSet, Turn, VISIBLE_HEIGHT, WIDTH};
use search::{Hand, Search};

/// The tallest stack, and the most rows to clear.
pub const MAX_ROWS: u32 = VISIBLE_HEIGHT as u32;
/// The most nodes in one search. A node is one placement tried, in play or in a tiling.
pub const MAX_NODES: u64 = 250_000_000;
/// A step ends with the first well that takes it past this.
const NODES_PER_STEP: u64 = 12_000;

/// What counts as a way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// How many rows to clear. Without it, the fewest that can be.
    pub rows: Option<u32>,
    pub moves: Moves,
}

/// How a piece may get to its place. Each allows all that the one before does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Moves {
    /// It never locks beneath anything.
    Drops,
    /// With tucks and spins, but turning one way, as the buttons of a touch screen do.
    Clockwise,
    QuarterTurns,
    #[default]
    HalfTurns,
}

impl Moves {
    /// All that the rules allow.
    pub fn all(half_turns: bool) -> Self {
        if half_turns { Self::HalfTurns } else { Self::QuarterTurns }
    }

    fn turns(self) -> &'static [Turn] {
        match self {
            Self::Drops | Self::Clockwise => &[Turn::Clockwise],
            Self::QuarterTurns | Self::HalfTurns => turns(self == Self::HalfTurns),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A placement for each piece, in order of play. Which of several ways it is may change in a later release.
    Found(Vec<Advice>),
    Impossible,
    /// Nothing is known either way.
    Refused(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// [`MAX_ROWS`].
    Rows,
    /// [`MAX_NODES`].
    Nodes,
}

/// One search, done a step at a time.
pub struct Finder {
    stack: Stack,
    search: Search,
    /// The numbers of rows that are still to be tried.
    heights: std::ops::RangeInclusive<u32>,
    outcome: Option<Outcome>,
}

impl Finder {
    /// Uses the piece in play, the hold and the queue of `position`, and none of the bags that would follow.
    pub fn new(position: &Position, terms: Terms) -> Self {
        Self::under(&RuleSet::STANDARD, position, terms)
    }

    /// The same, with the kicks and spins of these rules, and hold and half turns only if they have them.
    pub fn under(rule_set: &RuleSet, position: &Position, mut terms: Terms) -> Self {
        if terms.moves == Moves::HalfTurns {
            terms.moves = Moves::all(rule_set.get(Dial::HalfTurns) > 0);
        }
        let has_hold = rule_set.get(Dial::Hold) > 0;
        let hand = Hand { may_hold_first: has_hold, has_hold, ..Hand::of(position) };
        Self::with_hand(rule_set, position, hand, terms)
    }

    /// Uses only what the player of `board` can see, and moves as its rules allow.
    pub fn seen(board: &Board) -> Self {
        let position = Position {
            well: board.well().clone(),
            piece: board.piece(),
            hold: board.hold(),
            queue: board.previews().to_vec(),
            ..Position::default()
        };
        let terms = Terms { rows: None, moves: Moves::all(board.rules().half_turns) };
        let hand =
            Hand { may_hold_first: board.can_hold(), has_hold: board.has_hold(), ..Hand::of(&position) };
        let mut finder = Self::with_hand(board.rule_set(), &position, hand, terms);
        if board.is_over() {
            finder.outcome = Some(Outcome::Impossible);
        }
        finder
    }

    fn with_hand(rule_set: &RuleSet, position: &Position, hand: Hand, terms: Terms) -> Self {
        let is_too_tall =
            position.well.height() > MAX_ROWS as usize || terms.rows.is_some_and(|rows| rows > MAX_ROWS);
        let movement = Movement { turns: terms.moves.turns(), ..Movement::under(rule_set, false) };
        Self {
            stack: Stack::of(&position.well),
            search: Search::new(hand, terms, movement),
            // Whether whole pieces fill the rows alternates with their number, so two more show if any can.
            heights: terms.rows.map_or(1..=MAX_ROWS + 2, |rows| rows..=rows),
            outcome: is_too_tall.then_some(Outcome::Refused(Limit::Rows)),
        }
    }

    /// Does a small part of one frame's work. Once it has the outcome, it gives that every time.
    pub fn step(&mut self) -> Option<Outcome> {
        let until = self.nodes() + NODES_PER_STEP;
        while self.outcome.is_none() && self.nodes() < until {
            self.outcome = if self.nodes() >= MAX_NODES {
                Some(Outcome::Refused(Limit::Nodes))
            } else if self.search.is_exhausted() {
                self.try_next_height()
            } else {
                self.search.run(until).map(Outcome::Found)
            };
        }
        self.outcome.clone()
    }

    /// Takes every step that is left.
    pub fn finish(mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.step() {
                return outcome;
            }
        }
    }

    /// How many nodes it has taken so far.
    pub fn nodes(&self) -> u64 {
        self.search.nodes
    }

    fn try_next_height(&mut self) -> Option<Outcome> {
        let Some(rows) = self.heights.next() else { return Some(Outcome::Impossible) };
        let filled: u32 = self.stack.0.iter().map(|column| column.count_ones()).sum();
        let empty = (rows * WIDTH as u32).saturating_sub(filled);
        let pieces = empty as usize / 4;
        if empty.is_multiple_of(4) && (1..=self.search.pieces_in_hand()).contains(&pieces) {
            if rows > MAX_ROWS {
                return Some(Outcome::Refused(Limit::Rows));
            }
            self.search.start(self.stack, rows, pieces);
        }
        None
    }
}

/// The actions that play `way` on `board` if no piece falls by itself. None if it is not a way for that board.
pub fn actions(board: &Board, way: &[Advice]) -> Option<Vec<Action>> {
    let (mut board, mut all) = (board.clone(), Vec::new());
    for advice in way {
        for action in advice.actions(&board)? {
            board.apply(action, &mut |_| {});
            all.push(action);
        }
    }
    Some(all)
}
