//! Choosing a game for one.

use super::{Next, Screen, SoloGame, start, unfinished};
use crate::context::Context;
use crate::words;
use cairnfall_records::Leaderboard;
use cairnfall_rules::Mode;

pub struct Modes {
    /// The player's best in each mode of the menu, in words.
    bests: Vec<String>,
}

impl Modes {
    pub fn new(context: &mut Context) -> Self {
        let (player, modes) = (context.player(), start::modes(context));
        let best = |mode| {
            let (_, mark) = context.library.best(Leaderboard::for_mode(mode)?, &player)?.summary.ranking()?;
            Some(words::mark(mark))
        };
        Self { bests: modes.iter().map(best).map(Option::unwrap_or_default).collect() }
    }

    fn marathon_options(&mut self, context: &mut Context) {
        let (ui, remembered) = (&mut context.ui, &mut context.settings.remembered);
        ui.heading(say!(mode_marathon));
        let level = ui.number(
            "starting-level",
            say!(modes_starting_level),
            &mut remembered.marathon_level,
            Mode::START_LEVELS,
        );
        if ui.choice(
            "goal",
            say!(modes_goal),
            &mut remembered.marathon_endless,
            &[(false, &say!(count_rows, count = 150_u32)), (true, say!(modes_endless))],
        ) || level
        {
            *self = Self::new(context);
        }
    }
}

impl Screen for Modes {
    fn name(&self) -> &'static str {
        "modes"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let mut next = Next::Stay;
        context.ui.page("play", say!(play));
        for (mode, best) in start::modes(context).into_iter().zip(&self.bests) {
            if context.ui.entry(mode.spec().key, words::mode_title(&mode), words::mode_about(&mode), best) {
                next = match start::unfinished_solo(&mode, None, context) {
                    Some(game) if mode == Mode::Zen => {
                        unfinished::resume(game, context).map_or(next, Next::Push)
                    }
                    waiting => unfinished::begin_or_ask(waiting, context, move |context| {
                        SoloGame::new(mode.clone(), None, context)
                    }),
                };
            }
        }
        self.marathon_options(context);
        next.or_back(context)
    }

    fn come_back(&mut self, context: &mut Context) {
        *self = Self::new(context);
    }
}
