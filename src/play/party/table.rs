//! Players in order, with three figures each.

use super::{initial, odds_words};
use crate::draw::{Text, inset, theme};
use crate::ui::Ui;
use crate::words;
use cairnfall_netplay::{MemberId, Scoreboard, Scorecard, Terms};
use macroquad::math::{Rect, vec2};

const LINE: f32 = 25.0;
const ABOUT: Text = Text::NOTE.size(11.5);
const HEADING: Text = Text::LABEL.size(9.0).tracked(0.03).right();
const FIGURE: Text = Text::sized(15.0).right().tabular();
const PLACE: Text = Text::NOTE.heavy().tabular();
/// For the dot before a name.
const DOT_WIDTH: f32 = 16.0;
const GAP: f32 = 4.0;
const PADDING: f32 = 6.0;
/// In a narrower table, the figures go under each name.
const NAME_BESIDE_FIGURES: f32 = 240.0;

pub struct Line {
    pub place: usize,
    pub color: u8,
    pub team: Option<u8>,
    pub name: String,
    /// Small print under the name, or nothing.
    pub about: String,
    pub figures: [String; 3],
    pub is_own: bool,
}

/// The evening so far, with the handicaps that the next round would have.
pub fn scoreboard_table(ui: &mut Ui, scoreboard: &Scoreboard, terms: &Terms, me: Option<MemberId>) {
    let ranking = scoreboard.ranking();
    let merit = |card: &Scorecard| [card.points, card.matches_won, card.rounds_won];
    let lines = ranking.iter().map(|&card| Line {
        place: 1 + ranking.iter().filter(|other| merit(other) > merit(card)).count(),
        color: card.color,
        team: card.team,
        name: words::member_name(scoreboard, card.id),
        about: if card.is_here {
            odds_words(scoreboard.odds(card.id, terms), terms.game)
        } else {
            say!(scores_has_left).to_owned()
        },
        figures: [card.matches_won, card.rounds_won, card.points].map(|figure| figure.to_string()),
        is_own: Some(card.id) == me,
    });
    table(ui, [say!(column_matches), say!(column_rounds), say!(column_points)], lines);
}

pub fn table(ui: &mut Ui, headings: [&str; 3], lines: impl Iterator<Item = Line>) {
    let lines: Vec<_> = lines.collect();
    let widest = |width: &dyn Fn(&Line) -> f32| lines.iter().map(width).fold(0.0, f32::max);
    let place_width = widest(&|line| PLACE.width(&words::place(line.place))) + 2.0 * GAP;
    let width = ui.row_width() - place_width - DOT_WIDTH - 2.0 * PADDING;
    let figures = [0, 1, 2].map(|column| widest(&|line| FIGURE.width(&line.figures[column])) + 2.0 * GAP);
    // A long heading shrinks before it takes the names' room.
    let columns = [0, 1, 2].map(|column| {
        let heading = HEADING.width(headings[column]);
        figures[column].max(heading.min(0.22 * width).max(0.8 * heading) + GAP)
    });
    let is_stacked = ui.row_width() < NAME_BESIDE_FIGURES;
    let columns = if is_stacked { [(ui.row_width() - PADDING) / 3.0; 3] } else { columns };
    let drop = if is_stacked { LINE - 4.0 } else { 0.0 };
    let small_print =
        |line: &Line| if line.about.is_empty() { 0 } else { ABOUT.wrap(&line.about, width).len() };
    let lines: Vec<_> = lines
        .into_iter()
        .map(|line| (LINE + drop + small_print(&line) as f32 * ABOUT.line_height(), line))
        .collect();
    let area = ui.row(16.0 + lines.iter().map(|(height, _)| height).sum::<f32>());
    let (canvas, mut row) = (&mut ui.canvas, Rect { h: 14.0, ..area });
    let cell = |row: Rect, column: usize| Rect {
        x: row.right() - PADDING - columns[column..].iter().sum::<f32>() + GAP,
        w: columns[column] - GAP,
        ..row
    };
    for (column, heading) in headings.into_iter().enumerate() {
        canvas.text_in(heading, cell(row, column), HEADING);
    }
    row.y += 16.0;
    for (index, (height, line)) in lines.iter().enumerate() {
        row.h = LINE;
        if line.is_own || index % 2 == 0 {
            let tint = if line.is_own { theme::ACCENT.fade(0.16) } else { theme::CONTROL.fade(0.55) };
            canvas.panel(inset(Rect { h: *height, ..row }, 0.5), 6.0, tint);
        }
        let place = PLACE.color(if line.place == 1 { theme::ACCENT } else { theme::MUTED });
        canvas.text_in(&words::place(line.place), Rect { x: row.x + PADDING, w: place_width, ..row }, place);
        canvas.disc(
            vec2(row.x + PADDING + place_width + GAP, row.center().y),
            5.0,
            theme::player(line.color),
        );
        let left = row.x + PADDING + place_width + DOT_WIDTH;
        let right = if is_stacked { row.right() - PADDING } else { cell(row, 0).right() - figures[0] };
        let mut name = Rect { x: left, w: right - left, ..row };
        if let Some(team) = line.team {
            let style = Text::LABEL.size(9.0).right().color(theme::team(team));
            let whole = words::capitals(words::team(team));
            let tag = if style.width(&whole) <= name.w / 2.0 { whole } else { initial(&whole) };
            name.w -= canvas.text_in(&tag, name, style) + GAP;
        }
        canvas.text_in(&line.name, name, Text::sized(15.0).heavy());
        for (column, figure) in line.figures.iter().enumerate() {
            canvas.text_in(figure, cell(Rect { y: row.y + drop, ..row }, column), FIGURE);
        }
        for (index, text) in ABOUT.wrap(&line.about, width).into_iter().enumerate() {
            canvas.text(
                text,
                vec2(name.x, row.bottom() + drop - 3.0 + (index as f32 + 0.5) * ABOUT.line_height()),
                ABOUT.within(width),
            );
        }
        row.y += height;
    }
}
