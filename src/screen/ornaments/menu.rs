//! Choosing a board, going on with a game, and the rules.

use super::view::art::{self, Pose};
use super::view::snowfield;
use super::{Playing, draw_lines};
use crate::context::Context;
use crate::draw::{Canvas, Scenery, Text, theme};
use crate::screen::records::Leaderboards;
use crate::screen::unfinished::begin_or_ask;
use crate::screen::{Next, Screen};
use crate::ui::Ui;
use crate::words;
use cairnfall_ornaments::{Size, Symbol, Tile};
use cairnfall_records::{Contest, Game, Leaderboard};
use macroquad::math::{Rect, vec2};

const PICTURE: f32 = 30.0;

pub struct Menu {
    /// The size and the score of the unfinished game.
    waiting: Option<(Size, u64)>,
    /// The player's best on each size, in words.
    bests: [String; 3],
}

impl Menu {
    pub fn new(context: &mut Context) -> Self {
        let waiting = super::unfinished(None, context).and_then(|game| match &game.replay.summary().game {
            Game::Ornaments(ornaments) => Some((ornaments.size, ornaments.score)),
            _ => None,
        });
        let player = context.player();
        let bests = Size::ALL.map(|size| {
            let best = context.library.best(Leaderboard::new(Contest::Ornaments(size)), &player);
            best.and_then(|best| best.summary.ranking()).map_or(String::new(), |(_, mark)| words::mark(mark))
        });
        Self { waiting, bests }
    }
}

impl Screen for Menu {
    fn name(&self) -> &'static str {
        "ornaments menu"
    }

    fn update(&mut self, context: &mut Context) -> Next {
        context.scenery = Scenery::Winter;
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        snowfield(canvas);
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let mut next = Next::Stay;
        context.ui.page("ornaments", say!(ornaments_title));
        let area = context.ui.row(62.0);
        garland(&mut context.ui.canvas, area);
        if let Some((_, score)) = self.waiting
            && context.ui.primary_button("continue", &say!(ornaments_continue, points = score))
        {
            self.come_back(context);
            next = super::unfinished(None, context).and_then(|game| Playing::resume(game, context)).into();
        }
        for (size, best) in Size::ALL.into_iter().zip(&self.bests) {
            let label = match size {
                Size::Small => say!(ornaments_board_small, side = size.side()),
                Size::Medium => say!(ornaments_board_medium, side = size.side()),
                Size::Large => say!(ornaments_board_large, side = size.side()),
            };
            if context.ui.entry(size.name(), &label, "", best) {
                let waiting = super::unfinished(None, context);
                next = begin_or_ask(waiting, context, move |context| Playing::new(size, None, context));
            }
        }
        if context.ui.button("leaderboards", say!(ornaments_leaderboards)) {
            let size = self.waiting.map_or(Size::Small, |(size, _)| size);
            next = Next::push(Leaderboards::new(Some(Leaderboard::new(Contest::Ornaments(size))), context));
        }
        context.ui.row(0.0);
        rules(&mut context.ui);
        next.or_back(context)
    }

    fn come_back(&mut self, context: &mut Context) {
        *self = Self::new(context);
    }
}

/// Each kind of tile beside what it does.
pub fn rules(ui: &mut Ui) {
    let style = Text::NOTE.color(theme::INK.fade(0.85));
    for (tile, rule) in [
        (Tile::Ornament(Symbol::Bauble), say!(ornaments_rule_swap)),
        (Tile::Bomb { fuse: 3 }, say!(ornaments_rule_bomb)),
        (Tile::Skull, say!(ornaments_rule_skull)),
        (Tile::Heart, say!(ornaments_rule_heart)),
    ] {
        let lines = style.wrap(rule, ui.row_width() - PICTURE - 12.0);
        let row = ui.row(PICTURE.max(lines.len() as f32 * style.line_height()));
        art::draw(&mut ui.canvas, tile, Pose::new(vec2(row.x + PICTURE / 2.0, row.center().y), PICTURE));
        draw_lines(&mut ui.canvas, &lines, vec2(row.x + PICTURE + 12.0, row.center().y), style);
    }
}

/// The seven ornaments, swaying on threads.
fn garland(canvas: &mut Canvas, area: Rect) {
    let spacing = area.w / Symbol::ALL.len() as f32;
    let side = canvas.snap(spacing.min(48.0) - 4.0);
    for (index, symbol) in Symbol::ALL.into_iter().enumerate() {
        let hook = vec2(area.x + spacing * (index as f32 + 0.5), area.y);
        let sway = 4.0 * (canvas.wave(3.4, 0.17 * index as f32) - 0.5);
        let center = hook + vec2(sway, side / 2.0 + if index % 2 == 0 { 5.0 } else { 15.0 });
        canvas.line(hook, center - vec2(0.0, 0.36 * side), 1.0, art::GOLD.fade(0.5));
        art::draw(canvas, Tile::Ornament(symbol), Pose::new(center, side));
    }
}
