//! What a solo game shows.

use super::{Phase, SoloGame, figures, results, warning};
use crate::context::Context;
use crate::draw::{BoardScene, Canvas, Color, Field, theme};
use crate::play::{RESULT_DELAY, well_banner};
use crate::words;
use cairnfall_rules::{Board, Piece};

/// One turn's picture, worked out before it is drawn.
pub struct Picture {
    /// The player's, and the ghost's.
    fields: [Field; 2],
    board: Board,
    covered: bool,
    hint: Option<Piece>,
    /// With its size in cells.
    words: Option<(String, f32, Color)>,
}

impl SoloGame {
    pub(super) fn fields(&mut self, context: &Context) -> [Field; 2] {
        let (room, canvas) = (self.pilot.room(context), &context.ui.canvas);
        if self.ghost.is_some() { Field::pair(canvas, room, true) } else { [Field::fit(canvas, room); 2] }
    }

    pub(super) fn compose(&mut self, fields: [Field; 2], now: u64) {
        let covered = matches!(
            self.phase,
            Phase::Paused(_) | Phase::Introduction | Phase::Ready { is_covered: true, .. }
        );
        let advice = self.coach.advice(self.game.board()).filter(|_| !covered);
        let words = match self.phase {
            _ if advice.is_some_and(|advice| advice.hold) => {
                Some((say!(banner_hold_first).to_owned(), 0.91, theme::INK))
            }
            Phase::Ready { .. } if !self.game.mode().allows_undo() => {
                Some((say!(banner_ready).to_owned(), 1.3, theme::ACCENT))
            }
            Phase::Over { at, .. } if now < at + RESULT_DELAY => {
                Some((words::capitals(results::verdict(&self.game)), 1.3, theme::INK))
            }
            _ => None,
        };
        if let Some(ghost) = &mut self.ghost {
            ghost.keep_up(self.game.board().ticks());
        }
        let (board, hint) = (self.pilot.preview(now, self.game.board()), advice.map(|advice| advice.piece));
        self.picture = Some(Picture { fields, board, covered, hint, words });
    }

    pub(super) fn draw_picture(&mut self, canvas: &mut Canvas) {
        let Some(Picture { fields: [field, ghost_field], board, covered, hint, words }) = self.picture.take()
        else {
            return;
        };
        self.view.draw(canvas, field, BoardScene { covered, hint, ..BoardScene::of(&board) });
        if let Some(ghost) = &mut self.ghost {
            ghost.draw(canvas, ghost_field, covered);
        }
        figures::draw(
            canvas,
            field,
            &self.game,
            self.handiwork.counts(),
            &self.best,
            self.ghost.is_some() && !ghost_field.has_sides(),
        );
        if !covered {
            self.coach.draw(canvas, field);
            warning::draw(canvas, field, &board);
        }
        if let Some((words, cells, color)) = words {
            well_banner(canvas, field, &words, cells, color);
        }
        self.pilot.draw(canvas);
        crate::platform::announce(|| serde_json::json!({ "covered": covered }));
    }
}
