//! What a solo game is played against: a best result, and in a race its ghost.

use crate::context::Context;
use crate::draw::{BoardScene, BoardView, Canvas, Field};
use crate::platform::announce;
use crate::words;
use cairnfall_records::{Game, Leaderboard, Mark, OpenError, Player, Reel, Replay, Summary};
use cairnfall_rules::{RuleSet, Solo, TICKS_PER_SECOND};

#[derive(Default)]
pub struct Best {
    pub mark: Option<Mark>,
    /// The tick at which it had come one row, two rows, and so on.
    split_ticks: Vec<u32>,
}

impl Best {
    /// The player's own best in the mode of `game`, if they have one under its rules.
    pub fn stored(game: &Solo, context: &mut Context) -> Self {
        let (player, rule_set) = (context.player(), game.board().rule_set().number());
        let board = Leaderboard::for_mode(game.mode()).filter(|board| board.rule_set == rule_set);
        let entry = board.and_then(|board| context.library.best(board, &player));
        let replay = entry.and_then(|entry| context.or_toast(context.library.replay(&entry)));
        replay.and_then(|replay| Some(Self::of(&replay, &replay.to_solo().ok()?))).unwrap_or_default()
    }

    pub fn of(replay: &Replay, game: &Solo) -> Self {
        Self { mark: racing_mark(replay.summary()), split_ticks: game.split_ticks().to_vec() }
    }

    /// When `game` cleared its latest row, and when the best had cleared as many.
    pub fn split(&self, game: &Solo) -> Option<(u32, u32)> {
        game.split_ticks().iter().copied().zip(self.split_ticks.iter().copied()).next_back()
    }
}

/// What a race is decided by. Under a player's own rules there is no leaderboard, but a ghost can still be beaten.
pub fn racing_mark(summary: &Summary) -> Option<Mark> {
    match &summary.game {
        Game::Solo(solo) if summary.rule_set == RuleSet::UNNUMBERED && !summary.was_continued => solo.mark(),
        _ => summary.ranking().map(|(_, mark)| mark),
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
