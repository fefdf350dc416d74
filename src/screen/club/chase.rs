//! From the title's line of news to the game that it tells of.

use crate::context::Context;
use crate::screen::records::{self, describe};
use crate::screen::{Next, Screen, SoloGame};
use crate::words;
use cairnfall_club::News;
use cairnfall_records::Game;

/// Gives way at once to a race against the ghost, or to the replay of a game that has none.
pub struct Chase(pub News);

impl Chase {
    /// The line, and one to go under it.
    pub fn words(news: &News, today: u32) -> (String, String) {
        let (name, game) = (words::shown_name(&news.row.name), describe::leaderboard(news.board, today));
        let result = words::mark_on(news.board, news.row.mark);
        let offer =
            if Self::has_ghost(news) { say!(club_news_race, result) } else { say!(club_news_watch, result) };
        (say!(club_news_first, name, game), offer)
    }

    fn has_ghost(news: &News) -> bool {
        matches!(news.row.summary.game, Game::Solo(_))
    }

    fn screen(&self, context: &mut Context) -> Option<Box<dyn Screen>> {
        let replay = context.or_toast(self.0.row.replay())?;
        if !Self::has_ghost(&self.0) {
            return records::watch(replay, context);
        }
        Some(Box::new(SoloGame::race(&replay, context)?))
    }
}

impl Screen for Chase {
    fn name(&self) -> &'static str {
        "chase"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let (person, now) = (context.person().key(), context.clock.unix_seconds());
        context.clubs.model.mark_seen(&mut context.library, person, now);
        self.screen(context).map_or(Next::Pop, Next::Replace)
    }
}
