//! When a solo game is saved, and what becomes of one that is given up or outgrows a replay.

use super::SoloGame;
use crate::context::Context;
use crate::play::Autosave;
use cairnfall_records::Replay;
use cairnfall_rules::{Mode, Solo, TICKS_PER_SECOND};

/// In case the game is killed with no warning, it is saved after this many pieces or ticks. A save can cost a
/// frame, so it is rarer where the pieces hurry, and as the game grows.
const PIECES_BETWEEN_SAVES: u32 = 5;
const HURRIED_PIECES_BETWEEN_SAVES: u32 = 25;
const TICKS_BETWEEN_SAVES: u32 = 10 * 60 * TICKS_PER_SECOND;
const PIECES_THAT_SLOW_SAVING: u32 = 200;

impl SoloGame {
    pub(super) fn begin(&mut self, game: Solo, context: &Context) {
        let ghost = self.autosave.game().ghost.take();
        (self.autosave, self.saved_at) = (Autosave::begin(record(&game, context), context), progress(&game));
        (self.autosave.game().ghost, self.game) = (ghost, game);
    }

    /// A game that has ended was filed then, unless its end could still be undone.
    pub(super) fn give_up(&mut self, context: &mut Context) {
        if self.game.ending().is_none() || self.game.mode().allows_undo() {
            self.autosave.give_up(record(&self.game, context), context);
        }
    }

    pub(super) fn is_save_due(&self) -> bool {
        let ((pieces, ticks), (saved_pieces, saved_ticks)) = (progress(&self.game), self.saved_at);
        let least =
            if self.game.mode().allows_undo() { PIECES_BETWEEN_SAVES } else { HURRIED_PIECES_BETWEEN_SAVES };
        !self.races_the_clock()
            && (pieces.abs_diff(saved_pieces) >= least + pieces / PIECES_THAT_SLOW_SAVING
                || ticks.abs_diff(saved_ticks) >= TICKS_BETWEEN_SAVES)
    }

    pub(super) fn save(&mut self, context: &mut Context) {
        let mut replay = record(&self.game, context);
        if replay.is_nearly_full() && self.game.mode().allows_undo() {
            let position = Box::new(self.game.board().position());
            let is_practice = matches!(self.game.mode(), Mode::Practice(_));
            self.autosave.conclude(replay, context);
            let mode = if is_practice { Mode::Practice(position) } else { Mode::ZenFrom(position) };
            self.begin(Solo::under(*self.game.board().rule_set(), mode, context.random_seed()), context);
            self.autosave.note_play();
            context.ui.toast(say!(solo_replay_full));
            replay = record(&self.game, context);
        }
        self.saved_at = progress(&self.game);
        self.autosave.save(replay, context);
    }
}

pub fn record(game: &Solo, context: &Context) -> Replay {
    Replay::solo(game, context.player(), context.clock.unix_seconds())
}

pub fn progress(game: &Solo) -> (u32, u32) {
    (game.board().tally().pieces, game.board().ticks())
}
