//! What a game of Ornaments came to, and what to do next.

use super::Playing;
use crate::context::Context;
use crate::screen::{Next, records};
use crate::words;
use cairnfall_ornaments::Game;
use cairnfall_records::{Replay, Standing};

pub struct Results {
    replay: Replay,
    standing: Option<Standing>,
}

impl Results {
    pub fn new(replay: Replay, standing: Option<Standing>) -> Self {
        Self { replay, standing }
    }

    pub fn is_best(&self) -> bool {
        self.standing.as_ref().is_some_and(Standing::beats_previous_best)
    }

    pub fn show(&self, game: &Game, context: &mut Context) -> Next {
        let ui = &mut context.ui;
        ui.dialog("result", if self.is_best() { say!(solo_new_best) } else { say!(ornaments_out_of_lives) });
        ui.headline(&words::grouped(game.position().score));
        ui.remarks(&self.remarks(game));
        ui.columns(2);
        let (again, leaves) = (
            ui.primary_button("play-again", say!(solo_play_again)),
            ui.button("menu", say!(solo_menu)) || ui.back(),
        );
        let next = records::result_buttons(&self.replay, context);
        records::advise_backup(self.standing, context);
        match (again, leaves) {
            (true, _) => Next::replace(Playing::new(game.size(), None, context)),
            (_, true) => Next::Pop,
            _ => next,
        }
    }

    fn remarks(&self, game: &Game) -> Vec<String> {
        let mut remarks = vec![say!(ornaments_moves, count = game.position().moves)];
        remarks.extend(self.standing.iter().flat_map(words::standing));
        remarks
    }
}
