//! Everything that a search is told.

use super::{Laws, MAX_DEPTH, Meter, Position};
use crate::placements::{Movement, Placements, turns};
use crate::shape::Placement;
use crate::stack::Stack;
use crate::view::View;
use arrayvec::ArrayVec;
use cairnfall_rules::{Kind, Piece};

/// A move that can be made now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub placement: Placement,
    /// Whether it starts with a hold.
    pub hold: bool,
}

#[derive(Clone, Debug)]
pub struct Situation {
    pub laws: Laws,
    pub position: Position,
    /// The pieces to place, in order, each of which the position's spare can stand in for.
    pub queue: ArrayVec<Kind, MAX_DEPTH>,
    /// The ways to place the first.
    pub moves: Vec<Move>,
    pub meter: Meter,
    /// The height of the opponent's stack and meter together.
    pub opponent_height: u32,
}

/// The pieces that a player can see.
pub struct Hand<'a> {
    pub current: Kind,
    /// Where the current piece is, unless it is still to spawn.
    pub in_play: Option<Piece>,
    pub hold: Option<Kind>,
    pub may_hold: bool,
    pub previews: &'a [Kind],
}

impl Situation {
    /// With no opponent. The position's spare is taken from `hand`.
    pub fn new(laws: Laws, position: Position, hand: &Hand, half_turns: bool) -> Self {
        let mut pieces = hand.hold.into_iter().chain([hand.current]).chain(hand.previews.iter().copied());
        let swapped_in = hand.hold.or(hand.previews.first().copied()).filter(|_| hand.may_hold);
        let spare = if hand.hold.or(swapped_in).is_some() { pieces.next() } else { None };

        let (stack, movement) = (&position.stack, Movement { turns: turns(half_turns), ..laws.movement });
        let mut moves = Vec::new();
        let current = match hand.in_play {
            Some(piece) => Placements::of_piece(stack, piece, movement),
            None => Placements::of_spawn(stack, hand.current, 0, movement),
        };
        current.for_each(|placement| moves.push(Move { placement, hold: false }));
        if let Some(kind) = swapped_in.filter(|&kind| kind != hand.current) {
            let held = Placements::of_spawn(stack, kind, 0, movement);
            held.for_each(|placement| moves.push(Move { placement, hold: true }));
        }
        let queue = pieces.take(MAX_DEPTH).collect();
        let position = Position { spare, ..position };
        Self { laws, position, queue, moves, meter: Meter::default(), opponent_height: 0 }
    }

    /// What `view` shows to a player whose moves will start from `piece`, and who locks one every
    /// `ticks_per_piece`.
    pub fn seen(view: &View, piece: Piece, uses_hold: bool, ticks_per_piece: u32) -> Self {
        let (board, laws) = (view.board, Laws::of(view.board.rule_set()));
        let position = Position {
            stack: Stack::of(board.well()),
            garbage: laws.garbage_in(board.well()),
            chain: laws.chain(board.difficult_streak()),
            combo: board.clear_streak().try_into().unwrap_or(u8::MAX),
            ..Position::default()
        };
        let hand = Hand {
            current: piece.kind,
            in_play: Some(piece),
            hold: board.hold().filter(|_| uses_hold && board.has_hold()),
            may_hold: uses_hold && board.can_hold(),
            previews: board.previews(),
        };
        let mut situation = Self::new(laws, position, &hand, board.rules().half_turns);
        situation.meter = Meter::seen(view, ticks_per_piece);
        situation.opponent_height = view.opponent_height();
        situation
    }
}
