//! Choosing a game for one.

use super::miniature::Miniature;
use super::{Next, Screen, SoloGame, rules, start, unfinished};
use crate::context::Context;
use crate::draw::{Text, theme};
use crate::ui::{Tile, Ui};
use crate::words;
use cairnfall_records::Leaderboard;
use cairnfall_rules::{Mode, RuleSet};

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
            let board =
                Leaderboard::for_mode(mode).filter(|_| start::rules(mode, context) == RuleSet::STANDARD)?;
            let (_, mark) = context.library.best(board, &player)?.summary.ranking()?;
            Some(words::mark_on(board, mark))
        };
        Self { bests: modes.iter().map(best).map(Option::unwrap_or_default).collect() }
    }

    /// Those with lengths come first, each above its choice. Where they do not fit one row, Marathon has its own.
    fn choose<'a>(&self, modes: &'a [Mode], context: &mut Context) -> Option<&'a Mode> {
        let pictures: Vec<_> = modes.iter().map(Miniature::of).collect();
        let abouts: Vec<_> = modes.iter().map(|mode| words::mode_about(mode, &context.rules())).collect();
        let tile = |index: usize| Tile {
            about: &abouts[index],
            best: &self.bests[index],
            ..Tile::new(tile_id(&modes[index]), words::mode_title(&modes[index]), &pictures[index])
        };
        let tiles = |places: &[usize]| places.iter().map(|&index| tile(index)).collect::<Vec<_>>();
        let height = if context.ui.safe_area.h < ROOMY_HEIGHT { 52.0 } else { 64.0 };

        let (sized, rest): (Vec<_>, Vec<_>) = (0..modes.len()).partition(|&index| has_lengths(&modes[index]));
        let mut chosen = None;
        for row in sized.rchunks(context.ui.tiles_across(&tiles(&sized), sized.len())).rev() {
            let used = match *row {
                [alone] => context.ui.banner(tile(alone), height, false).then_some(0),
                _ => context.ui.tiles(&tiles(row), row.len(), height),
            };
            chosen = used.map(|used| row[used]).or(chosen);
            context.ui.columns(row.len());
            row.iter().for_each(|&index| length_option(&modes[index], context));
            if matches!(modes[row[0]], Mode::Marathon { .. }) {
                let level = &mut context.settings.remembered.marathon_level;
                let label =
                    if row.len() == 1 { say!(modes_starting_level) } else { say!(modes_marathon_level) };
                context.ui.number("starting-level", label, level, Mode::START_LEVELS);
            }
            // A gap keeps the choices with the tiles above them.
            context.ui.row(0.0);
        }
        chosen = context.ui.tiles(&tiles(&rest), 3, height).map(|used| rest[used]).or(chosen);
        chosen.map(|index| &modes[index])
    }
}

/// One for all of a mode's lengths.
fn tile_id(mode: &Mode) -> &'static str {
    let key = mode.spec().key;
    key.split_once('-').map_or(key, |(kind, _)| kind)
}

fn has_lengths(mode: &Mode) -> bool {
    matches!(mode, Mode::Marathon { .. }) || !mode.lengths().is_empty()
}

fn length_option(mode: &Mode, context: &mut Context) {
    let (lengths, remembered) = (mode.lengths(), &mut context.settings.remembered);
    let label = say!(modes_length_of, mode = words::mode_title(mode));
    if let Mode::Marathon { start_level, endless } = *mode {
        let goals = [false, true].map(|endless| Mode::Marathon { start_level, endless }.row_goal());
        remembered.marathon_endless =
            choose_rows(&mut context.ui, "goal", &label, &goals, endless.into()) == 1;
        return;
    }
    let rows: Vec<_> = lengths.iter().map(Mode::length).collect();
    let id = format!("{}-length", tile_id(mode));
    let present = lengths.iter().take_while(|&length| length != mode).count();
    let chosen = choose_rows(&mut context.ui, &id, &label, &rows, present);
    if chosen != present {
        let setting = if mode.is_dig() { &mut remembered.dig_rows } else { &mut remembered.sprint_rows };
        *setting = start::remembered_rows(&lengths[chosen]);
    }
}

/// Returns the place in `rows` that is chosen now.
fn choose_rows(ui: &mut Ui, id: &str, label: &str, rows: &[Option<u32>], mut index: usize) -> usize {
    let shown = rows[index].map_or(say!(modes_endless).to_owned(), |count| say!(count_rows, count));
    ui.bare_cycle(id, label, &shown, &mut index, rows.len());
    index
}

fn begin(mode: Mode, context: &mut Context) -> Next {
    match start::unfinished_solo(&mode, None, context) {
        Some(game) if mode == Mode::Zen && game.replay.summary().rules() == context.rules() => {
            unfinished::resume(game, context).map_or(Next::Stay, Next::Push)
        }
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
        context.ui.hanging_page("play", say!(play));
        // First, because a phone has to scroll to the foot of this page.
        let next = rules::line(rules::Use::Alone, context);
        if context.rules() != RuleSet::STANDARD {
            let warning = say!(modes_unranked_under, rules = context.rules_name(&context.rules()));
            context.ui.prose(&warning, Text::NOTE.centered().color(theme::ACCENT));
        }
        let modes = start::modes(context);
        context.ui.start_focus_here();
        let chosen = self.choose(&modes, context);
        if start::modes(context) != modes {
            *self = Self::new(context);
        }
        chosen.map_or(next, |mode| begin(mode.clone(), context)).or_back(context)
    }

    fn come_back(&mut self, context: &mut Context) {
        *self = Self::new(context);
    }
}
