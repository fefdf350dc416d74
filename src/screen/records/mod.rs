//! Leaderboards, the list of replays, the viewer, and whatever arrives by link, file or clipboard.

mod card;
mod describe;
mod fumen;
mod import;
mod layout;
mod leaderboards;
mod menu;
mod open;
mod players;
mod replays;
mod rivalries;
mod share;
mod viewer;

pub use leaderboards::Leaderboards;
pub use menu::Records;
pub use open::{open_text, take_arrivals};
pub use players::Players;
pub use share::share_link;

use crate::app::Context;
use crate::draw::{Canvas, Color, Field, inset};
use crate::screen::{Next, Screen, ornaments};
use crate::{platform, store};
use cairnfall_records::{Game, Replay};
use cairnfall_rules::Piece;

/// The viewer for any kind of game. None, with a message, if it will not play.
pub fn watch(replay: Replay, context: &mut Context) -> Option<Box<dyn Screen>> {
    if matches!(replay.summary().game, Game::Ornaments(_)) {
        return Some(Box::new(ornaments::Review::new(replay, context)?));
    }
    Some(Box::new(viewer::Viewer::new(replay, context)?))
}

/// One row of the things to do with a game that has just ended.
pub fn result_buttons(replay: &Replay, context: &mut Context) -> Next {
    let board = replay.summary().ranking().map(|(board, _)| board);
    context.ui.columns(2 + usize::from(board.is_some()));
    let watches = context.ui.button("Watch");
    if context.ui.button("Share") {
        share_link(replay, context);
    }
    match board.filter(|_| context.ui.button("Top ten")) {
        Some(board) => Next::push(Leaderboards::new(Some(board.contest), context)),
        None if watches => watch(replay.clone(), context).map_or(Next::Stay, Next::Push),
        None => Next::Stay,
    }
}

/// How a page here ends its frame: back, on to what was chosen, or on to what was pasted or dropped.
fn stay_or_open(chosen: Option<Box<dyn Screen>>, context: &mut Context) -> Next {
    if context.ui.back() {
        return Next::Pop;
    }
    chosen.or_else(|| take_arrivals(context)).map_or(Next::Stay, Next::Push)
}

/// Points out a placement. `fill` tells two apart for a player who cannot tell their colours.
fn outline_piece(canvas: &mut Canvas, field: Field, piece: Piece, color: Color, fill: f32) {
    for (x, y) in piece.cells() {
        let (area, radius) = (inset(field.cell_area(x, y), 0.06 * field.cell), 0.2 * field.cell);
        canvas.panel(area, radius, color.fade(fill));
        canvas.outline(area, radius, (0.09 * field.cell).max(1.5), color);
    }
}

fn announce_replay(replay: &Replay) {
    platform::announce(|| serde_json::json!({ "replay": store::report(replay.summary()) }));
}
