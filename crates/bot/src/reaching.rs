//! The CPU's way of finding presses, for a placement that someone else has chosen.

use crate::route::route;
use crate::shape::Placement;
use cairnfall_rules::{Action, Board, Piece, Spin};

/// The fewest actions after which a hard drop puts the piece in play on the cells of `target` with `spin`, if it
/// does not fall meanwhile. A half turn is used only where nothing else will do.
pub fn presses_to(board: &Board, target: Piece, spin: Spin) -> Option<Vec<Action>> {
    let piece = board.piece().filter(|piece| piece.kind == target.kind && board.well().fits(target))?;
    let target = Placement::of(target, spin);
    [false, board.rules().half_turns]
        .into_iter()
        .find_map(|half_turns| route(board, piece, half_turns, target))
}
