//! The numbers beside the well in each mode.

use super::rival::Best;
use crate::draw::{Canvas, Field};
use crate::platform::announce;
use crate::words::{self, Counts, HandCounts};
use cairnfall_rules::{Goal, Measure, Pace, Solo};

/// With `is_crowded`, a ghost has taken the left column.
pub fn draw(
    canvas: &mut Canvas,
    field: Field,
    game: &Solo,
    hands: HandCounts,
    best: &Best,
    is_crowded: bool,
) {
    let mut main = Counts::of(game.board(), hands).live(game.board(), canvas.look.solo_figures, true);
    main.extend(of_game(game));
    let mut rivalry = Vec::new();
    let mark =
        best.mark.zip(game.mode().spec().ranked_by).map(|(mark, measure)| words::mark_by(measure, mark));
    rivalry.extend(mark.clone().map(|mark| (say!(well_best), mark)));
    if game.mode().is_timed() || game.mode().is_dig() {
        rivalry.extend(best.split(game).map(|(own, best)| (say!(well_split), words::split(own, best))));
    }
    announce(|| serde_json::json!({ "best": mark }));
    if is_crowded {
        field.figures(canvas, field.under_previews(game.board().previews().len()), &main);
    } else {
        field.figures(canvas, field.left_column(), &main);
        field.figures(canvas, field.right_column(), &rivalry);
    }
}

/// Those that the mode always shows.
fn of_game(game: &Solo) -> Vec<(&'static str, String)> {
    let (board, tally) = (game.board(), game.board().tally());
    let score = (say!(well_score), words::grouped(tally.score));
    let time = (say!(well_time), words::stopwatch(board.ticks()));
    let rows = match game.mode().row_goal() {
        Some(goal) => (say!(well_rows), format!("{}/{goal}", tally.rows)),
        None => (say!(well_rows), words::grouped(tally.rows.into())),
    };
    let pieces = (say!(well_pieces), words::grouped(tally.pieces.into()));
    let dug = (say!(well_dug), words::grouped(tally.garbage_rows.into()));
    let spec = game.mode().spec();
    if let Some(ticks) = board.ticks_until_rubble() {
        return vec![time, (say!(well_next_row), words::seconds(ticks)), dug];
    }
    match spec.goal {
        _ if spec.ranked_by == Some(Measure::Rubble) => vec![dug, time, pieces],
        _ if spec.board.pace == Pace::ByRows => {
            vec![score, (say!(well_level), board.level().to_string()), rows]
        }
        Goal::Rows(_) => vec![rows, time],
        Goal::Garbage => {
            vec![(say!(well_to_dig), board.rubble_left().unwrap_or(0).to_string()), time, pieces]
        }
        Goal::Ticks(ticks) => {
            vec![score, (say!(well_time_left), words::stopwatch(ticks - board.ticks())), rows]
        }
        Goal::Endless => vec![score, rows, pieces],
    }
}
