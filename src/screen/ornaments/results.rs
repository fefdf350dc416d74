//! What a game of Ornaments came to, and what to do next.

use super::Review;
use crate::app::Context;
use crate::draw::{Text, theme};
use crate::screen::Next;
use crate::screen::records::{Leaderboards, share_link};
use crate::words;
use cairnfall_ornaments::Game;
use cairnfall_records::{Contest, Replay, Standing};

pub enum Choice {
    Go(Next),
    Again,
}

pub struct Results {
    replay: Replay,
    standing: Option<Standing>,
}

impl Results {
    /// Stores the game, and learns where it stands.
    pub fn record(replay: Replay, context: &mut Context) -> Self {
        let saved = context.library.save(&replay);
        Self { standing: context.or_toast(saved), replay }
    }

    pub fn is_best(&self) -> bool {
        self.standing.as_ref().is_some_and(|standing| standing.is_personal_best)
    }

    pub fn show(&self, game: &Game, context: &mut Context) -> Choice {
        let (ui, position) = (&mut context.ui, game.position());
        ui.dialog(if self.is_best() { "A new best!" } else { "Out of lives" });
        let headline = ui.row(40.0);
        let style = Text::sized(44.0).heavy().centered().color(theme::ACCENT);
        ui.canvas.text_in(&words::grouped(position.score), headline, style);
        ui.prose(&self.remarks(game), Text::NOTE.size(15.0).centered());

        let again = ui.primary_button("Play again");
        ui.columns(2);
        let (watch, share) = (ui.button("Replay"), ui.button("Share"));
        ui.columns(2);
        let (rank, leave) = (ui.button("Leaderboard"), ui.button("Menu") || ui.back());
        if share {
            share_link(&self.replay, context);
        }
        match () {
            _ if again => Choice::Again,
            _ if watch => {
                Choice::Go(Review::new(self.replay.clone(), context).map_or(Next::Stay, Next::push))
            }
            _ if rank => {
                Choice::Go(Next::push(Leaderboards::new(Some(Contest::Ornaments(game.size())), context)))
            }
            _ => Choice::Go(if leave { Next::Pop } else { Next::Stay }),
        }
    }

    fn remarks(&self, game: &Game) -> String {
        let mut remarks = format!("{} board · {} moves", game.size().title(), game.position().moves);
        if let Some(standing) = &self.standing {
            if let Some(best) = standing.previous_best.filter(|_| !standing.is_personal_best) {
                remarks += &format!("\nYour best is {}", words::mark(best));
            }
            if let Some(place) = standing.place {
                remarks += &format!("\nNumber {place} on the leaderboard");
            }
        }
        remarks
    }
}
