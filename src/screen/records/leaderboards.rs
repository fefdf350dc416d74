//! The top ten of each mode.

use super::card::GameCard;
use super::describe;
use crate::context::Context;
use crate::draw::{Color, Text, theme};
use crate::platform;
use crate::screen::{Next, Screen};
use crate::ui::{Block, ROW_HEIGHT, Ui};
use crate::words;
use cairnfall_records::{Entry, Leaderboard};
use macroquad::math::{Rect, vec2};

const MEDALS: [Color; 3] = [theme::ACCENT, Color::hex(0xcfd6e6), Color::hex(0xd99a6c)];
/// A row narrower than this has no room for the date beside the name.
const WIDE_ROW: f32 = 440.0;
/// So that the dates of a board line up.
const NARROW_ROW: f32 = 240.0;
const LEAST_RESULT_WIDTH: f32 = 84.0;
const LEAST_NAME_WIDTH: f32 = 100.0;

pub struct Leaderboards {
    boards: Vec<Leaderboard>,
    shown: usize,
    is_best_of_each: bool,
    entries: Vec<Entry>,
    /// The player's best, if it is not among `entries`.
    own_best: Option<Entry>,
}

impl Leaderboards {
    /// Opens on `board`, or on that of the latest game that counted.
    pub fn new(board: Option<Leaderboard>, context: &mut Context) -> Self {
        let mut boards: Vec<Leaderboard> = Leaderboard::all(context.today()).collect();
        let ranked = |entry: &Entry| Some(entry.summary.ranking()?.0).filter(|board| boards.contains(board));
        let wanted = board.or_else(|| context.library.games().iter().find_map(ranked));

        let mut past = context.library.leaderboards();
        past.retain(|board| !boards.contains(board));
        // The list goes round, so the latest earlier day is one step back from the start.
        boards.extend(past);

        let shown = boards.iter().position(|&board| Some(board) == wanted).unwrap_or(0);
        let mut screen = Self { boards, shown, is_best_of_each: false, entries: Vec::new(), own_best: None };
        screen.come_back(context);
        screen
    }
}

impl Screen for Leaderboards {
    fn name(&self) -> &'static str {
        "leaderboards"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let (now, today) = (context.clock.unix_seconds(), context.today());
        let ui = &mut context.ui;
        ui.page("leaderboards", say!(records_leaderboards));
        let name = describe::leaderboard(self.boards[self.shown], today);
        let is_turned = ui.cycle("board", "", &name, &mut self.shown, self.boards.len());
        let mut chosen = None;
        // Every board has ten rows, so that the arrows stay where they are.
        for place in 1..=self.entries.len().max(Leaderboard::PLACES) {
            match self.entries.get(place - 1) {
                Some(entry) => chosen = row(ui, Some(place), entry, now).then_some(entry).or(chosen),
                None => vacant_row(ui, place),
            }
        }
        if let Some(entry) = &self.own_best {
            ui.heading(say!(leaderboard_your_best));
            chosen = row(ui, None, entry, now).then_some(entry).or(chosen);
        }
        let is_regrouped =
            ui.toggle("best-of-each", say!(leaderboard_best_of_each), &mut self.is_best_of_each);
        let card = chosen.and_then(|entry| GameCard::stored(entry, context));
        if is_turned || is_regrouped {
            self.come_back(context);
        }
        platform::announce(|| {
            let places: Vec<_> =
                self.entries.iter().map(|entry| crate::store::report(&entry.summary)).collect();
            serde_json::json!({ "leaderboard": describe::leaderboard(self.boards[self.shown], today), "places": places })
        });
        Next::from(card).or_back(context)
    }

    fn come_back(&mut self, context: &mut Context) {
        let (board, player) = (self.boards[self.shown], context.player());
        let library = &mut context.library;
        self.entries =
            if self.is_best_of_each { library.personal_bests(board) } else { library.top_ten(board) };
        let is_listed = |best: &Entry| self.entries.iter().any(|entry| entry.summary == best.summary);
        self.own_best = library.best(board, &player).filter(|best| !is_listed(best));
    }
}

fn row(ui: &mut Ui, place: Option<usize>, entry: &Entry, now: u64) -> bool {
    let (summary, label) = (
        &entry.summary,
        place.map_or(say!(leaderboard_your_best).to_owned(), |place| say!(leaderboard_place, place)),
    );
    // The narrowest rows give the name, the result and the small print a line each.
    let is_stacked = ui.row_width() < NARROW_ROW;
    let about = format!("{} · {}", describe::detail(summary), words::when(now, summary.played_at));
    let small_print =
        Block::new(&about, Text::NOTE.size(11.5), ui.row_width() - if is_stacked { 20.0 } else { 60.0 });
    let height = if is_stacked {
        ROW_HEIGHT + small_print.height() + 8.0
    } else {
        ROW_HEIGHT.max(small_print.height() + 30.0)
    };
    let (area, is_used) = ui.blank_button(&format!("place-{}", place.unwrap_or(0)), &label, height);
    let top = Rect { h: ROW_HEIGHT, ..area };
    if let Some(place) = place {
        badge(ui, top, place, MEDALS.get(place - 1).copied());
    }
    let mut line = Rect { x: area.x + 46.0, w: area.w - 60.0, ..top };
    let result = Text::sized(17.0).heavy().tabular().color(theme::ACCENT);
    if is_stacked {
        ui.canvas.text_in(&describe::players(summary), Rect { y: line.y - 9.0, ..line }, Text::BODY.heavy());
        ui.canvas.text_in(&describe::result(summary), Rect { y: line.y + 10.0, ..line }, result);
        small_print.draw(
            &mut ui.canvas,
            Rect::new(area.x + 10.0, top.bottom(), area.w - 20.0, small_print.height()),
        );
        return is_used;
    }
    let beside = Text::NOTE.size(12.5).right();
    let is_one_line =
        area.w >= WIDE_ROW && beside.width(&about) <= line.w - LEAST_RESULT_WIDTH - LEAST_NAME_WIDTH;
    if !is_one_line {
        small_print.draw(&mut ui.canvas, Rect { y: line.y + 26.0, h: small_print.height(), ..line });
        line.y -= 8.0;
    }
    line.w -=
        ui.canvas.text_in(&describe::result(summary), line, result.right()).max(LEAST_RESULT_WIDTH) + 12.0;
    if is_one_line {
        line.w -= ui.canvas.text_in(&about, line, beside) + 12.0;
    }
    ui.canvas.text_in(&describe::players(summary), line, Text::BODY.heavy());
    is_used
}

fn vacant_row(ui: &mut Ui, place: usize) {
    let area = ui.row(ROW_HEIGHT);
    ui.canvas.outline(area, 10.0, 1.0, theme::CONTROL);
    badge(ui, area, place, None);
    if place == 1 {
        let line = Rect { x: area.x + 46.0, w: area.w - 60.0, ..area };
        Block::new(say!(leaderboard_empty), Text::NOTE, line.w).draw(&mut ui.canvas, line);
    }
}

fn badge(ui: &mut Ui, row: Rect, place: usize, medal: Option<Color>) {
    let center = vec2(row.x + 23.0, row.center().y);
    if let Some(medal) = medal {
        ui.canvas.disc(center, 13.0, medal);
    }
    let ink = if medal.is_some() { theme::ON_ACCENT } else { theme::MUTED };
    ui.canvas.text(&place.to_string(), center, Text::sized(15.0).heavy().centered().color(ink).within(26.0));
}
