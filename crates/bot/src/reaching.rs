//! The CPU's way of finding presses, for a placement that someone else has chosen.

use crate::route::presses;
use crate::search::Move;
use crate::shape::Placement;
use cairnfall_rules::{Action, Board, BoardRules, Piece, Position, Spin};

/// The fewest actions after which a hard drop puts the piece in play on the cells of `target` with `spin`, if it
/// does not fall meanwhile. A half turn is used only where nothing else will do.
pub fn presses_to(board: &Board, target: Piece, spin: Spin) -> Option<Vec<Action>> {
    let piece = Some(board.piece().filter(|_| board.well().fits(target))?);
    let position = Position { well: board.well().clone(), piece, ..Position::default() };
    let goal = Move { placement: Placement::of(target, spin), hold: false };
    [false, board.rules().half_turns].into_iter().find_map(|half_turns| {
        presses(&Board::finite(BoardRules { half_turns, ..board.rules() }, &position), goal)
    })
}
