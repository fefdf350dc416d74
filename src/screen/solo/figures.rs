//! The numbers beside the well in each mode.

use super::rival::Best;
use crate::draw::{Canvas, Field};
use crate::platform::announce;
use crate::words;
use cairnfall_rules::{Goal, Pace, Solo};

/// With `is_crowded`, a ghost has taken the left column.
pub fn draw(canvas: &mut Canvas, field: Field, game: &Solo, best: &Best, is_crowded: bool) {
    let (main, mut rivalry) = (of_game(game), Vec::new());
    rivalry.extend(best.mark.map(|mark| (say!(well_best), words::mark(mark))));
    if game.mode().is_timed() && game.mode().row_goal().is_some() {
        rivalry.extend(best.split(game).map(|(own, best)| (say!(well_split), words::split(own, best))));
    }
    announce(|| serde_json::json!({ "best": best.mark.map(words::mark) }));
    if is_crowded {
        field.figures(canvas, field.right_column(), &main[..2]);
    } else {
        field.figures(canvas, field.left_column(), &main);
        field.figures(canvas, field.right_column(), &rivalry);
    }
}

/// The two that matter most come first.
fn of_game(game: &Solo) -> [(&'static str, String); 3] {
    let (board, tally) = (game.board(), game.board().tally());
    let score = (say!(well_score), words::grouped(tally.score));
    let time = (say!(well_time), words::stopwatch(board.ticks()));
    let speed = (say!(well_pieces_per_second), words::per_second(tally.pieces, board.ticks()));
    let rows = match game.mode().row_goal() {
        Some(goal) => (say!(well_rows), format!("{}/{goal}", tally.rows)),
        None => (say!(well_rows), words::grouped(tally.rows.into())),
    };
    let spec = game.mode().spec();
    match spec.goal {
        _ if spec.board.pace == Pace::ByRows => [score, (say!(well_level), board.level().to_string()), rows],
        Goal::Rows(_) => [rows, time, speed],
        Goal::Garbage => [(say!(well_to_dig), board.well().garbage_rows().to_string()), time, speed],
        Goal::Ticks(ticks) => [score, (say!(well_time_left), words::stopwatch(ticks - board.ticks())), rows],
        Goal::Endless => [score, rows, (say!(well_pieces), words::grouped(tally.pieces.into()))],
    }
}
