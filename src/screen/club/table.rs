//! A club's tables: a period, a board, and a row for each member who has played it.

use super::members::Member;
use super::podium;
use crate::draw::{Color, Text, theme};
use crate::platform::day_of;
use crate::screen::records::describe;
use crate::ui::{Block, ROW_HEIGHT, Ui};
use crate::words;
use cairnfall_club::{Club, Period, Row};
use cairnfall_records::{Contest, Leaderboard};
use macroquad::math::{Rect, vec2};

const MEDALS: [Color; 3] = [theme::ACCENT, Color::hex(0xcfd6e6), Color::hex(0xd99a6c)];
/// In a narrower row the name and the result have a line each.
const NARROW_ROW: f32 = 240.0;
/// A shorter screen needs its room for the rows.
const TALL_SCREEN: f32 = 640.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Span {
    Today,
    Week,
    AllTime,
}

pub struct Table {
    pub span: Span,
    /// It is kept from one span to the next, if it has been played in both.
    pub wanted: Option<Leaderboard>,
    boards: Vec<Leaderboard>,
    shown: usize,
    pub rows: Vec<Row>,
    shows_all: bool,
    pub is_stale: bool,
}

impl Table {
    pub fn new() -> Self {
        let (boards, rows) = Default::default();
        Self { span: Span::AllTime, wanted: None, boards, shown: 0, rows, shows_all: false, is_stale: true }
    }

    pub fn board(&self) -> Option<Leaderboard> {
        self.boards.get(self.shown).copied()
    }

    pub fn read(&mut self, club: &Club, now: u64) {
        let period = if self.span == Span::Week { Period::week_of(now) } else { Period::AllTime };
        self.boards = match self.span {
            Span::Today => vec![Leaderboard::new(Contest::Daily { day: day_of(now) })],
            _ => club.boards(period).into_iter().filter(|board| board.day().is_none()).collect(),
        };
        self.shown = self.boards.iter().position(|&board| Some(board) == self.wanted).unwrap_or(0);
        // A board that a sync brings must not take the place of the one on show.
        self.wanted = self.wanted.or(self.board().filter(|_| self.span != Span::Today));
        self.rows = self.board().map(|board| club.table(board, period)).unwrap_or_default();
        self.is_stale = false;
    }

    /// Gives the row that was chosen.
    pub fn show(&mut self, ui: &mut Ui, members: &[Member], now: u64) -> Option<&Row> {
        self.show_choices(ui, day_of(now));
        let member = |row: &Row| members.iter().find(|member| member.key == row.member);
        if self.rows.len() > 1 && ui.safe_area.h >= TALL_SCREEN {
            let leaders = self.rows.iter().take(3).filter_map(member);
            let leaders: Vec<_> = leaders.map(|member| (member.name.as_str(), member.color)).collect();
            let area = ui.row(podium::HEIGHT);
            podium::draw(&mut ui.canvas, area, &leaders);
        }
        if self.rows.is_empty() {
            ui.prose(say!(leaderboard_empty), Text::BODY.size(15.0).centered().color(theme::MUTED));
        }
        let (mut chosen, mut has_more) = (None, false);
        for (place, row) in (1..).zip(&self.rows) {
            let Some((board, member)) = self.board().zip(member(row)) else { continue };
            if place > Leaderboard::PLACES && !self.shows_all && !member.is_own {
                has_more = true;
            } else if show_row(ui, board, place, row, member, now) {
                chosen = Some(row);
            }
        }
        self.shows_all |= has_more && ui.button("show-more", say!(records_show_more));
        chosen
    }

    fn show_choices(&mut self, ui: &mut Ui, today: u32) {
        let spans = [
            (Span::Today, "today", say!(club_today)),
            (Span::Week, "week", say!(club_week)),
            (Span::AllTime, "all-time", say!(club_all_time)),
        ];
        ui.columns(spans.len());
        for (span, id, label) in spans {
            if ui.tab(id, label, span == self.span) {
                (self.span, self.is_stale) = (span, true);
            }
        }
        let Some(board) = self.board() else { return };
        let (name, mut index) = (describe::leaderboard(board, today), self.shown);
        if self.boards.len() == 1 {
            let area = ui.picture(&name, ROW_HEIGHT);
            Block::new(&name, Text::BODY.heavy().centered(), area.w).draw(&mut ui.canvas, area);
        } else if ui.cycle("board", "", &name, &mut index, self.boards.len()) {
            (self.wanted, self.is_stale) = (Some(self.boards[index]), true);
        }
    }
}

fn show_row(ui: &mut Ui, board: Leaderboard, place: usize, row: &Row, member: &Member, now: u64) -> bool {
    let (result, age) = (words::mark_on(board, row.mark), words::when(now, row.summary.played_at));
    let is_stacked = ui.row_width() < NARROW_ROW;
    let label = say!(club_row, place, name = member.name, result);
    let (area, is_used) = ui.blank_button(&format!("place-{place}"), &label, ROW_HEIGHT + 4.0);
    let (canvas, center) = (&mut ui.canvas, vec2(area.x + 23.0, area.center().y));
    if member.is_own {
        canvas.panel(area, 10.0, theme::ACCENT.fade(0.1));
    }
    let medal = MEDALS.get(place - 1);
    medal.iter().for_each(|&&medal| canvas.disc(center, 13.0, medal));
    let ink = if medal.is_some() { theme::ON_ACCENT } else { theme::MUTED };
    canvas.text(&place.to_string(), center, Text::sized(15.0).heavy().centered().color(ink).within(26.0));

    let (mut line, figure) = (Rect { x: area.x + 46.0, w: area.w - 58.0, ..area }, Text::sized(17.0));
    let figure = figure.heavy().tabular().color(theme::ACCENT);
    if !is_stacked {
        line.w -= canvas.text_in(&result, line, figure.right()) + 10.0;
    }
    canvas.text_in(&member.name, Rect { y: line.y - 9.0, ..line }, Text::BODY.heavy());
    let (under, style) = if is_stacked { (&result, figure) } else { (&age, Text::NOTE.size(11.5)) };
    canvas.text_in(under, Rect { y: line.y + 11.0, ..line }, style);
    is_used
}
