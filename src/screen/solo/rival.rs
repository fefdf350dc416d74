//! What a solo game is played against: a best result, and in a race its ghost.

use crate::context::Context;
use crate::draw::{BoardScene, BoardView, Canvas, Field};
use crate::platform::announce;
use crate::words;
use cairnfall_records::{Leaderboard, Mark, OpenError, Player, Reel, Replay};
use cairnfall_rules::{Mode, Solo, TICKS_PER_SECOND};

#[derive(Default)]
pub struct Best {
    pub mark: Option<Mark>,
    /// The tick at which it had cleared one row, two rows, and so on.
    row_ticks: Vec<u32>,
}

impl Best {
    /// The player's own best in this mode, if they have one.
    pub fn stored(mode: &Mode, context: &mut Context) -> Self {
        let player = context.player();
        let entry = Leaderboard::for_mode(mode).and_then(|board| context.library.best(board, &player));
        let replay = entry.and_then(|entry| context.or_toast(context.library.replay(&entry)));
        replay.and_then(|replay| Some(Self::of(&replay, &replay.to_solo().ok()?))).unwrap_or_default()
    }

    pub fn of(replay: &Replay, game: &Solo) -> Self {
        Self { mark: replay.summary().ranking().map(|(_, mark)| mark), row_ticks: game.row_ticks().to_vec() }
    }

    /// When `game` cleared its latest row, and when the best had cleared as many.
    pub fn split(&self, game: &Solo) -> Option<(u32, u32)> {
        game.row_ticks().iter().copied().zip(self.row_ticks.iter().copied()).next_back()
    }
}

pub struct Ghost {
    player: Player,
    reel: Reel,
    view: BoardView,
}

impl Ghost {
    pub fn new(replay: &Replay) -> Result<Self, OpenError> {
        let player = replay.summary().players()[0].clone();
        Ok(Self { player, reel: Reel::new(replay, 0)?, view: BoardView::default() })
    }

    /// Goes to the player's `tick`, which an undo or a restart takes back.
    pub fn keep_up(&mut self, tick: u32) {
        if self.reel.tick().abs_diff(tick) > TICKS_PER_SECOND || self.reel.tick() > tick {
            self.reel.seek(tick);
        }
        while self.reel.tick() < tick.min(self.reel.length()) {
            self.reel.advance(&mut |_, event| self.view.observe(&event));
        }
        announce(|| serde_json::json!({ "ghost_ticks": self.reel.tick() }));
    }

    pub fn draw(&mut self, canvas: &mut Canvas, field: Field, covered: bool) {
        canvas.opacity = 0.65;
        let scene = BoardScene::of(self.reel.board(0));
        self.view.draw(canvas, field, BoardScene { covered, ..scene });
        canvas.opacity = 1.0;
        let name = say!(solo_ghost_of, name = words::player_name(&self.player));
        field.name_plate(canvas, if field.fits_name(&name) { &name } else { say!(solo_ghost) }, 0, 1);
    }
}
