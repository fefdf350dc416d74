//! Choosing a game for one.

use super::miniature::Miniature;
use super::{Next, Screen, SoloGame, start, unfinished};
use crate::context::Context;
use crate::ui::{Tile, Ui};
use crate::words;
use cairnfall_records::Leaderboard;
use cairnfall_rules::Mode;

/// A shorter screen has smaller pictures.
const ROOMY_HEIGHT: f32 = 680.0;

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

    /// The first has a row to itself, which leaves the rest an even grid.
    fn choose<'a>(&self, modes: &'a [Mode], ui: &mut Ui) -> Option<&'a Mode> {
        let pictures: Vec<_> = modes.iter().map(Miniature::of).collect();
        let tile = |(index, mode): (usize, &Mode)| Tile {
            about: words::mode_about(mode),
            best: &self.bests[index],
            ..Tile::new(mode.spec().key, words::mode_title(mode), &pictures[index])
        };
        let tiles: Vec<_> = modes.iter().enumerate().map(tile).collect();
        let height = if ui.safe_area.h < ROOMY_HEIGHT { 58.0 } else { 82.0 };
        let is_first = ui.banner(tiles[0], height, false);
        let other = ui.tiles(&tiles[1..], 3, height).map(|index| &modes[1 + index]);
        other.or(is_first.then_some(&modes[0]))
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

fn begin(mode: Mode, context: &mut Context) -> Next {
    match start::unfinished_solo(&mode, None, context) {
        Some(game) if mode == Mode::Zen => unfinished::resume(game, context).map_or(Next::Stay, Next::Push),
        waiting => unfinished::begin_or_ask(waiting, context, move |context| {
            SoloGame::new(mode.clone(), None, context)
        }),
    }
}

impl Screen for Modes {
    fn name(&self) -> &'static str {
        "modes"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        context.ui.page("play", say!(play));
        let modes = start::modes(context);
        let next =
            self.choose(&modes, &mut context.ui).map_or(Next::Stay, |mode| begin(mode.clone(), context));
        self.marathon_options(context);
        next.or_back(context)
    }

    fn come_back(&mut self, context: &mut Context) {
        *self = Self::new(context);
    }
}
