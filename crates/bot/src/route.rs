//! The presses that take a piece to a placement.

use crate::placements::turns;
use crate::search::Move;
use crate::shape::Placement;
use cairnfall_rules::{Action, Board, Facing, HEIGHT, Piece, Spin, Turn, WIDTH, Well};

/// How far outside the grid the corner of a piece's turning square can lie.
const OVERHANG: i8 = 2;
const COLUMNS: usize = WIDTH + OVERHANG as usize;
const ROWS: usize = HEIGHT + OVERHANG as usize;

/// The fewest actions after which a hard drop makes `goal`, if the piece does not fall meanwhile.
pub fn presses(board: &Board, goal: Move) -> Option<Vec<Action>> {
    let mut board = board.clone();
    let held = goal.hold && board.apply(Action::Hold, &mut |_| {});
    let piece = board.piece().filter(|piece| piece.kind == goal.placement.kind)?;
    let route = route(&board, piece, board.rules().half_turns, goal.placement)?;
    Some(held.then_some(Action::Hold).into_iter().chain(route).collect())
}

/// The same for `piece`, with no hold.
pub fn route(board: &Board, piece: Piece, half_turns: bool, target: Placement) -> Option<Vec<Action>> {
    let turning = turns(half_turns).iter().map(|turn| match turn {
        Turn::Clockwise => Action::Clockwise,
        Turn::Anticlockwise => Action::Anticlockwise,
        Turn::Half => Action::Half,
    });
    let moving = [Action::Left, Action::Right, Action::LeftWall, Action::RightWall, Action::ToFloor];
    let actions: Vec<_> = turning.chain(moving).chain([Action::SoftDrop]).collect();
    // Stopping part-way down is seldom needed, and makes the search several times larger.
    let usual = &actions[..actions.len() - 1];
    breadth_first(board, piece, usual, target).or_else(|| breadth_first(board, piece, &actions, target))
}

/// A place that the search has come to, and from which earlier one by which action.
struct Visit {
    piece: Piece,
    came_by: Option<(usize, Action)>,
}

fn breadth_first(board: &Board, start: Piece, actions: &[Action], target: Placement) -> Option<Vec<Action>> {
    let well = board.well();
    if hard_drop(well, start, Spin::None) == target {
        return Some(Vec::new());
    }
    let mut seen = [false; Facing::ALL.len() * COLUMNS * ROWS];
    seen[place_number(start)] = true;
    let mut visits = vec![Visit { piece: start, came_by: None }];
    let mut from = 0;
    while let Some(&Visit { piece: before, .. }) = visits.get(from) {
        for &action in actions {
            let Some((piece, spin)) = press(board, before, action) else { continue };
            let came_by = Some((from, action));
            let is_new = !std::mem::replace(&mut seen[place_number(piece)], true);
            if (is_new || spin != Spin::None) && hard_drop(well, piece, spin) == target {
                let backwards = std::iter::successors(came_by, |&(earlier, _)| visits[earlier].came_by);
                let mut route: Vec<_> = backwards.map(|(_, action)| action).collect();
                route.reverse();
                return Some(route);
            }
            if is_new {
                visits.push(Visit { piece, came_by });
            }
        }
        from += 1;
    }
    None
}

fn place_number(piece: Piece) -> usize {
    (piece.facing as usize * COLUMNS + (piece.x + OVERHANG) as usize) * ROWS + (piece.y + OVERHANG) as usize
}

fn hard_drop(well: &Well, piece: Piece, spin: Spin) -> Placement {
    let landed = well.landing(piece);
    Placement::of(landed, if landed == piece { spin } else { Spin::None })
}

/// None if the action would change nothing.
fn press(board: &Board, piece: Piece, action: Action) -> Option<(Piece, Spin)> {
    let well = board.well();
    let step = |from: Piece, right, up| Some(from.moved(right, up)).filter(|&to| well.fits(to));
    let slide = |right| std::iter::successors(step(piece, right, 0), |&from| step(from, right, 0)).last();
    let turn =
        |turn| well.turn_under(board.rule_set(), piece, turn).map(|turned| (turned.piece, turned.spin));
    let moved = match action {
        Action::Clockwise => return turn(Turn::Clockwise),
        Action::Anticlockwise => return turn(Turn::Anticlockwise),
        Action::Half => return turn(Turn::Half),
        Action::Left => step(piece, -1, 0),
        Action::Right => step(piece, 1, 0),
        Action::LeftWall => slide(-1),
        Action::RightWall => slide(1),
        Action::SoftDrop => step(piece, 0, -1),
        Action::ToFloor => Some(well.landing(piece)).filter(|&landed| landed != piece),
        Action::HardDrop | Action::Hold => None,
    };
    moved.map(|piece| (piece, Spin::None))
}
