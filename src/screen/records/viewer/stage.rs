//! The boards of the game being watched, with the coach's marks on them.

use super::Viewer;
use crate::draw::{BoardScene, Canvas, Field, VersusScene, theme};
use crate::play::banner;
use crate::screen::records::outline_piece;
use crate::words;
use cairnfall_records::{Game, MatchSummary, Stage};
use cairnfall_rules::{Duel, Seat, Solo};
use macroquad::math::Rect;

/// Under a solo game's well, for its player's name.
const NAME_HEIGHT: f32 = 22.0;
/// More wins than this would push a name off its plate.
const MOST_PIPS: u32 = 7;

impl Viewer {
    pub(super) fn draw_stage(&mut self, canvas: &mut Canvas, area: Rect) {
        // The ghost is an outline too, and would be taken for one of the coach's.
        let shows_ghost = canvas.look.ghost;
        canvas.look.ghost &= self.mistake().is_none();
        let summary = self.replay.summary();
        let field = match self.playback.stage() {
            Stage::Solo(game) => {
                let field = Field::fit(canvas, Rect { h: area.h - NAME_HEIGHT, ..area });
                self.solo_view.draw(canvas, field, BoardScene::of(game.board()));
                field.name_plate(canvas, summary.players()[0].name(), 0, 1);
                field.figures(canvas, field.left_column(), &figures(game));
                field
            }
            Stage::Duel(duel) => {
                let Game::Match(versus) = &summary.game else { return };
                self.versus_view.draw(canvas, area, &scene(duel, versus, self.round));
                let fields = self.versus_view.fields(canvas, area);
                verdicts(canvas, duel, fields);
                fields[self.seat.index()]
            }
        };
        canvas.look.ghost = shows_ghost;
        if let Some(mistake) = self.mistake() {
            outline_piece(canvas, field, mistake.played, theme::DANGER, 0.0);
            outline_piece(canvas, field, mistake.better.piece, theme::GOOD, 0.45);
        }
    }
}

fn figures(game: &Solo) -> [(&'static str, String); 3] {
    let tally = game.board().tally();
    [
        ("SCORE", words::grouped(tally.score)),
        ("ROWS", tally.rows.to_string()),
        ("PIECES/S", words::per_second(tally.pieces, game.board().ticks())),
    ]
}

fn scene<'a>(duel: &'a Duel, versus: &'a MatchSummary, round: usize) -> VersusScene<'a> {
    let mut scene = VersusScene::of(duel, versus.players.each_ref().map(|player| player.name()));
    let decided = versus.rounds[..round].iter().filter_map(|round| round.outcome).chain(duel.outcome());
    for winner in decided.filter_map(|outcome| outcome.winner) {
        scene.seats[winner.index()].wins += 1;
    }
    scene.first_to = versus.wins().into_iter().fold(1, u32::max).min(MOST_PIPS);
    scene
}

fn verdicts(canvas: &mut Canvas, duel: &Duel, fields: [Field; 2]) {
    let Some(outcome) = duel.outcome() else { return };
    for (seat, field) in Seat::BOTH.into_iter().zip(fields) {
        if outcome.winner != Some(seat.other()) {
            let word = if outcome.winner.is_some() { "WINS" } else { "DRAW" };
            banner(canvas, field.eye_level(), word, 1.3 * field.cell, theme::ACCENT);
        }
    }
}
