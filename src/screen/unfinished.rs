//! The ways back into a game that was left, in any mode.

use super::records::describe;
use super::versus::LocalMatch;
use super::{Next, Screen, SoloGame, ornaments};
use crate::context::Context;
use crate::play::Autosave;
use crate::ui::{Answer, Question};
use crate::words;
use cairnfall_records::{Game, Summary, Unfinished, Whereabouts};

type Begin = Box<dyn Fn(&mut Context) -> Box<dyn Screen>>;

pub fn all(context: &Context) -> Vec<Unfinished> {
    context.library.unfinished_games(&context.player())
}

/// The player's newest such game, leaving out races.
pub fn find(context: &Context, is_wanted: impl Fn(&Game) -> bool) -> Option<Unfinished> {
    all(context).into_iter().find(|game| game.ghost.is_none() && is_wanted(&game.replay.summary().game))
}

/// None, with a message, if it will not play.
pub fn resume(game: Unfinished, context: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match game.replay.summary().game {
        Game::Solo(_) => Box::new(SoloGame::resume(game, context)?),
        Game::Match(_) => Box::new(LocalMatch::resume(game, context)?),
        Game::Ornaments(_) => Box::new(ornaments::Playing::resume(game, context)?),
    })
}

/// Begins a game. If one like it is `waiting`, the player first chooses between the two.
pub fn begin_or_ask<S: Screen + 'static>(
    waiting: Option<Unfinished>,
    context: &mut Context,
    begin: impl Fn(&mut Context) -> S + 'static,
) -> Next {
    match waiting {
        None => Next::push(begin(context)),
        Some(game) => Next::push(ContinueOrEnd {
            game,
            instead: Some(Box::new(move |context| Box::new(begin(context)))),
        }),
    }
}

/// For a paused game: goes on from where another window has taken it.
pub fn follow_other_windows(autosave: &mut Autosave, context: &mut Context) -> Next {
    match autosave.whereabouts(context) {
        Whereabouts::Unchanged => Next::Stay,
        Whereabouts::WentOn(game) => {
            context.ui.toast(say!(unfinished_went_on));
            resume(*game, context).map_or(Next::Pop, Next::Replace)
        }
        Whereabouts::Ended => {
            context.ui.toast(say!(unfinished_this_ended));
            Next::Pop
        }
    }
}

fn progress(summary: &Summary) -> String {
    match &summary.game {
        Game::Solo(solo) => {
            format!("{} · {}", say!(count_rows, count = solo.rows), say!(game_pieces, count = solo.pieces))
        }
        Game::Match(versus) if versus.is_party() => {
            format!("{} · {}", describe::players(summary), describe::detail(summary))
        }
        Game::Match(versus) => format!("{} · {}", describe::players(summary), words::score(versus.wins())),
        Game::Ornaments(ornaments) => say!(game_points, count = ornaments.score),
    }
}

fn about(summary: &Summary, context: &Context) -> String {
    format!("{} · {}", progress(summary), words::when(context.clock.unix_seconds(), summary.played_at))
}

struct ContinueOrEnd {
    game: Unfinished,
    /// What begins if it is given up.
    instead: Option<Begin>,
}

impl Screen for ContinueOrEnd {
    fn name(&self) -> &'static str {
        "continue or end"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let summary = self.game.replay.summary();
        let (drastic, cost) = match self.instead {
            Some(_) => (say!(unfinished_new_game), say!(unfinished_new_game_cost)),
            None => (say!(unfinished_give_up), say!(unfinished_give_up_cost)),
        };
        let (title, detail) = (
            say!(unfinished_title, game = describe::title_and_rules(summary, context)),
            about(summary, context) + "\n" + cost,
        );
        let opened = match context.ui.ask(&Question {
            title: &title,
            detail: &detail,
            safe: say!(continue_game),
            drastic,
        }) {
            None if !context.ui.button("cancel", say!(cancel)) => return Next::Stay,
            None | Some(Answer::Neither) => None,
            Some(Answer::Safe) => match context.library.whereabouts(&self.game) {
                Whereabouts::Unchanged => resume(self.game.clone(), context),
                Whereabouts::WentOn(game) => resume(*game, context),
                Whereabouts::Ended => context.or_toast(Err(say!(unfinished_that_ended))),
            },
            Some(Answer::Drastic) => {
                let given_up = context.library.give_up(&self.game);
                context.or_toast(given_up);
                self.instead.as_ref().map(|begin| begin(context))
            }
        };
        opened.map_or(Next::Pop, Next::Replace)
    }
}

/// Every game that the player has left.
pub struct UnfinishedList(pub Vec<Unfinished>);

impl Screen for UnfinishedList {
    fn name(&self) -> &'static str {
        "unfinished games"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let mut next = if self.0.is_empty() { Next::Pop } else { Next::Stay };
        context.ui.page("unfinished", say!(continue_game));
        for (index, game) in self.0.iter().enumerate() {
            let (summary, mark) =
                (game.replay.summary(), if game.ghost.is_some() { say!(unfinished_race) } else { "" });
            let (title, about) = (describe::title_and_rules(summary, context), about(summary, context));
            if context.ui.entry(&format!("game-{index}"), &title, &about, mark) {
                next = Next::push(ContinueOrEnd { game: game.clone(), instead: None });
            }
        }
        next.or_back(context)
    }

    fn come_back(&mut self, context: &mut Context) {
        self.0 = all(context);
    }
}
