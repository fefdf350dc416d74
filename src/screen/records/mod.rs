//! Leaderboards, the list of replays, the viewer, and the people whose games they are.

mod card;
pub mod describe;
mod fumen;
mod import;
mod layout;
mod leaderboards;
mod menu;
mod open;
mod people;
mod progress;
mod replays;
mod rivalries;
mod share;
mod standings;
mod viewer;

pub use card::GameCard;
pub use fumen::FumenPages;
pub use import::Import;
pub use leaderboards::Leaderboards;
pub use menu::Records;
pub use open::Open;
pub use people::People;
pub use progress::Progress;
pub use share::{Sharing, file_stem};

use crate::context::Context;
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
    let watches = context.ui.button("watch", say!(replay_watch));
    let shares = context.ui.button("share", say!(replay_share));
    match board.filter(|_| context.ui.button("top-ten", say!(replay_top_ten))) {
        Some(board) => Next::push(Leaderboards::new(Some(board), context)),
        None if watches => watch(replay.clone(), context).map_or(Next::Stay, Next::Push),
        None if shares => Sharing::Link.begin(replay, context),
        None => Next::Stay,
    }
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
