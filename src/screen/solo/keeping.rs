//! What is stored of a solo game that has not ended.

use crate::app::Context;
use crate::platform;
use cairnfall_records::{Replay, Slot};
use cairnfall_rules::{Mode, Solo};

pub fn replay_of(game: &Solo, context: &Context) -> Replay {
    Replay::solo(game, context.player(), platform::unix_seconds())
}

/// A game that is given up is kept too, unless nothing had happened in it.
pub fn record_unfinished(game: &Solo, context: &mut Context) {
    if game.ending().is_none() && game.board().tally().pieces > 0 {
        let saved = context.library.save(&replay_of(game, context));
        context.or_toast(saved);
    }
}

/// Keeps a game of Zen for [`resume_zen`]. Other modes do not wait.
pub fn put_aside(game: &Solo, context: &mut Context) {
    if *game.mode() == Mode::Zen {
        let kept = match game.ending() {
            None => context.library.keep(Slot::Zen, &replay_of(game, context)),
            Some(_) => context.library.discard(Slot::Zen),
        };
        context.or_toast(kept);
    }
}

pub fn resume_zen(context: &mut Context) -> Option<Solo> {
    let replay = context.or_toast(context.library.resume(Slot::Zen))??;
    context.or_toast(replay.to_solo())
}
