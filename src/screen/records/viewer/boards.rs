//! The boards of the game being watched, with the coach's marks on them.

use super::{Viewer, seating};
use crate::draw::{BoardScene, Canvas, Field, theme};
use crate::screen::records::outline_piece;
use crate::words;
use cairnfall_rules::{Measure, Solo};
use macroquad::math::Rect;

/// Under a solo game's well, for its player's name.
const NAME_HEIGHT: f32 = 22.0;

impl Viewer {
    pub(super) fn draw_boards(&mut self, canvas: &mut Canvas) {
        // The ghost is an outline too, and would be taken for one of the coach's.
        let (shows_ghost, area) = (canvas.look.ghost, self.layout.boards);
        canvas.look.ghost &= self.mistake().is_none();
        let field = if let Some((seating, boards)) = self.seating.as_mut().zip(seating::boards(&self.reel)) {
            seating.game.draw(canvas, boards, true);
            seating.game.fields().get(self.seat).copied()
        } else {
            self.reel.solo().map(|game| {
                let field = Field::fit(canvas, Rect { h: area.h - NAME_HEIGHT, ..area });
                self.solo_view.draw(canvas, field, BoardScene::of(game.board()));
                field.name_plate(canvas, &words::player_name(&self.replay.summary().players()[0]), 0, 1);
                field.figures(canvas, field.left_column(), &figures(game));
                field
            })
        };
        canvas.look.ghost = shows_ghost;
        if let Some((mistake, field)) = self.mistake().zip(field) {
            outline_piece(canvas, field, mistake.played, theme::DANGER, 0.0);
            outline_piece(canvas, field, mistake.better.piece, theme::GOOD, 0.45);
        }
    }
}

fn figures(game: &Solo) -> [(&'static str, String); 3] {
    let tally = game.board().tally();
    [
        match game.mode().spec().ranked_by {
            Some(Measure::Rubble) => (say!(well_dug), tally.garbage_rows.to_string()),
            _ => (say!(viewer_score), words::grouped(tally.score)),
        },
        (say!(viewer_rows), tally.rows.to_string()),
        (say!(viewer_pieces_per_second), words::per_second(tally.pieces, game.board().ticks())),
    ]
}
