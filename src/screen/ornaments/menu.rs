//! Choosing a board, going on with a game, and the rules.

use super::view::art::{self, Pose};
use super::view::snowfield;
use super::{Playing, draw_lines};
use crate::app::Context;
use crate::draw::{Canvas, Scenery, Text, theme};
use crate::screen::records::Leaderboards;
use crate::screen::{Next, Screen};
use crate::ui::Ui;
use crate::words;
use cairnfall_ornaments::{Game, Size, Symbol, Tile};
use cairnfall_records::{Contest, Leaderboard, Slot};
use macroquad::math::{Rect, vec2};

const RULES: [(Tile, &str); 4] = [
    (
        Tile::Ornament(Symbol::Bauble),
        "Swap two neighbours to line up three or more. A swap that makes no line costs a life.",
    ),
    (
        Tile::Bomb { fuse: 3 },
        "A bomb counts down your moves, then destroys the tiles around it, which costs points.",
    ),
    (Tile::Skull, "A skull caught in a blast costs a life."),
    (Tile::Heart, "A heart caught in a blast gives one."),
];
const PICTURE: f32 = 30.0;

pub struct Menu {
    unfinished: Option<Game>,
    /// The player's best on each size, in words.
    bests: [String; 3],
    /// The size chosen for a game that would replace the unfinished one.
    replacing: Option<Size>,
}

impl Menu {
    pub fn new(context: &mut Context) -> Self {
        let replay = context.or_toast(context.library.resume(Slot::Ornaments)).flatten();
        let unfinished = replay.and_then(|replay| context.or_toast(replay.to_ornaments()));
        let player = context.player();
        let bests = Size::ALL.map(|size| {
            let best = context.library.best(Leaderboard::new(Contest::Ornaments(size)), &player);
            best.and_then(|best| best.summary.ranking()).map_or(String::new(), |(_, mark)| words::mark(mark))
        });
        Self { unfinished, bests, replacing: None }
    }

    fn page(&mut self, context: &mut Context) -> Next {
        let mut next = Next::Stay;
        context.ui.page("Ornaments");
        let area = context.ui.row(62.0);
        garland(&mut context.ui.canvas, area);
        if let Some(game) = &self.unfinished {
            let label = format!("Continue at {} points", words::grouped(game.position().score));
            if context.ui.primary_button(&label) {
                next = Next::push(Playing::resume(game.clone(), context));
            }
        }
        for (size, best) in Size::ALL.into_iter().zip(&self.bests) {
            if context.ui.entry(&format!("{}, {side} × {side}", size.title(), side = size.side()), "", best)
            {
                match self.unfinished {
                    Some(_) => self.replacing = Some(size),
                    None => next = Next::push(Playing::new(size, None, context)),
                }
            }
        }
        if context.ui.button("Leaderboards") {
            let size = self.unfinished.as_ref().map_or(Size::Small, Game::size);
            next = Next::push(Leaderboards::new(Some(Contest::Ornaments(size)), context));
        }
        context.ui.row(0.0);
        rules(&mut context.ui);
        if context.ui.back() { Next::Pop } else { next }
    }

    fn confirm(&mut self, size: Size, context: &mut Context) -> Next {
        context.ui.dialog("Start a new game?");
        context.ui.paragraph("The unfinished game moves to your replays, and cannot be continued.");
        context.ui.columns(2);
        let (is_cancelled, is_confirmed) =
            (context.ui.button("Keep it"), context.ui.primary_button("New game"));
        if is_cancelled || context.ui.back() {
            self.replacing = None;
        }
        if is_confirmed { Next::push(Playing::new(size, None, context)) } else { Next::Stay }
    }
}

impl Screen for Menu {
    fn name(&self) -> &'static str {
        "ornaments menu"
    }

    fn frame(&mut self, context: &mut Context) -> Next {
        context.scenery = Scenery::Winter;
        snowfield(&mut context.ui.canvas);
        match self.replacing {
            Some(size) => self.confirm(size, context),
            None => self.page(context),
        }
    }

    fn come_back(&mut self, context: &mut Context) {
        *self = Self::new(context);
    }
}

/// Each kind of tile beside what it does.
pub fn rules(ui: &mut Ui) {
    let style = Text::NOTE.color(theme::INK.fade(0.85));
    for (tile, rule) in RULES {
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
