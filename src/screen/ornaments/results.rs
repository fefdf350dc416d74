//! What a game of Ornaments came to, and what to do next.

use super::Playing;
use crate::context::Context;
use crate::draw::{Chart, theme};
use crate::screen::outcome::{self, Outcome};
use crate::screen::{Next, records};
use crate::ui::Ui;
use crate::words;
use cairnfall_ornaments::Game;
use cairnfall_records::{Replay, Standing};

pub struct Results {
    replay: Replay,
    pub outcome: Outcome,
    /// The score after each move, and after each that cost a life.
    scores: Vec<(u64, u64)>,
    losses: Vec<(u64, u64)>,
}

impl Results {
    pub fn new(game: &Game, replay: Replay, standing: Option<Standing>) -> Self {
        let (mut scores, mut losses) = (vec![(0, 0)], Vec::new());
        let mut again = Game::new(game.size(), game.seed());
        for (moves, &swap) in (1..).zip(game.swaps()) {
            let lives = again.position().lives;
            let Ok(_) = again.play(swap) else { break };
            let point = (moves, again.position().score);
            scores.push(point);
            losses.extend((again.position().lives < lives).then_some(point));
        }
        Self { outcome: Outcome::new(replay.summary(), standing), replay, scores, losses }
    }

    pub fn show(&mut self, game: &Game, context: &mut Context) -> Next {
        let ui = &mut context.ui;
        let moves = say!(ornaments_moves, count = game.position().moves);
        self.outcome.show(ui, say!(ornaments_out_of_lives), &[moves]);
        if outcome::is_roomy(ui) {
            self.chart(ui);
        }
        ui.columns(2);
        let (again, leaves) = (
            ui.primary_button("play-again", say!(solo_play_again)),
            ui.button("menu", say!(solo_menu)) || ui.back(),
        );
        let next = records::result_buttons(&self.replay, context);
        if !outcome::is_roomy(&context.ui) {
            self.chart(&mut context.ui);
        }
        self.outcome.advise_backup(&mut context.ui, context.device.may_forget);
        match (again, leaves) {
            (true, _) => Next::replace(Playing::new(game.size(), None, context)),
            (_, true) => Next::Pop,
            _ => next,
        }
    }

    fn chart(&self, ui: &mut Ui) {
        let (area, (moves, score)) =
            (self.outcome.chart_row(ui, say!(door_chart_of_ornaments)), self.scores[self.scores.len() - 1]);
        let chart = Chart::new(area, [0, moves], [0, score.max(1)]);
        let chart = chart.framed(&mut ui.canvas, &words::grouped, &words::grouped);
        chart.area(&mut ui.canvas, &self.scores, Chart::HEIGHT);
        chart.dots(&mut ui.canvas, &self.losses, 3.5, theme::DANGER);
        outcome::key(ui, &[(Chart::HEIGHT, say!(door_key_score)), (theme::DANGER, say!(door_key_life_lost))]);
        ui.row(0.0);
    }
}
