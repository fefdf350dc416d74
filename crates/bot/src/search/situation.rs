//! Everything that a search is told.

use super::{MAX_DEPTH, Meter, Position};
use crate::placements::{Placements, turns};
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

#[derive(Clone, Debug, Default)]
pub struct Situation {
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
    pub fn new(position: Position, hand: &Hand, half_turns: bool) -> Self {
        let mut pieces = hand.hold.into_iter().chain([hand.current]).chain(hand.previews.iter().copied());
        let swapped_in = hand.hold.or(hand.previews.first().copied()).filter(|_| hand.may_hold);
        let spare = if hand.hold.or(swapped_in).is_some() { pieces.next() } else { None };

        let (stack, turns) = (&position.stack, turns(half_turns));
        let mut moves = Vec::new();
        let current = match hand.in_play {
            Some(piece) => Placements::of_piece(stack, piece, turns),
            None => Placements::of_spawn(stack, hand.current, 0, turns),
        };
        current.for_each(|placement| moves.push(Move { placement, hold: false }));
        if let Some(kind) = swapped_in.filter(|&kind| kind != hand.current) {
            let held = Placements::of_spawn(stack, kind, 0, turns);
            held.for_each(|placement| moves.push(Move { placement, hold: true }));
        }
        let queue = pieces.take(MAX_DEPTH).collect();
        Self { position: Position { spare, ..position }, queue, moves, ..Self::default() }
    }

    /// What `view` shows to a player whose moves will start from `piece`, and who locks one every
    /// `ticks_per_piece`.
    pub fn seen(view: &View, piece: Piece, uses_hold: bool, ticks_per_piece: u32) -> Self {
        let board = view.board;
        let position = Position {
            stack: Stack::of(board.well()),
            back_to_back: board.difficult_streak() > 0,
            combo: board.clear_streak().try_into().unwrap_or(u8::MAX),
            ..Position::default()
        };
        let hand = Hand {
            current: piece.kind,
            in_play: Some(piece),
            hold: board.hold().filter(|_| uses_hold),
            may_hold: uses_hold && board.can_hold(),
            previews: board.previews(),
        };
        let mut situation = Self::new(position, &hand, board.rules().half_turns);
        for attack in view.incoming() {
            let locks_before_ripe = attack.ripe_at.saturating_sub(board.ticks() + 1) / ticks_per_piece;
            situation.meter.add(attack.rows, locks_before_ripe as usize);
        }
        situation.opponent_height = view.opponent_height();
        situation
    }
}
