//! Who plays whom in Take turns: a knock-out's bracket, a round robin's table, or the queue of winner-stays.

use crate::draw::{Canvas, Text, inset, theme};
use crate::play::party::{game_name, initial};
use crate::ui::Ui;
use crate::words;
use cairnfall_netplay::{Fixture, Game, MemberId, Order, Room, Schedule, Scoreboard};
use macroquad::math::{Rect, vec2};

/// The most that a name's line takes.
const LINE: f32 = 24.0;
const GAP: f32 = 6.0;
/// Between a bracket's columns, for the lines that join them.
const JOINT: f32 = 10.0;
const TABLE_NAMES: f32 = 84.0;
const WINS: Text = Text::LABEL.size(9.0).right();

/// Of a round robin's last column.
fn wins_width() -> f32 {
    WINS.width(say!(column_wins)) + GAP
}

pub struct Chart<'a> {
    schedule: &'a Schedule,
    scoreboard: &'a Scoreboard,
    own: Option<MemberId>,
    /// Playing now, or next.
    pair: Option<[MemberId; 2]>,
}

impl<'a> Chart<'a> {
    pub fn of(room: &'a Room) -> Option<Self> {
        let schedule =
            room.schedule().filter(|schedule| room.terms().game == Game::Turns(schedule.order()))?;
        let pair = schedule.next().filter(|_| room.is_mid_match());
        Some(Self { schedule, scoreboard: room.scoreboard(), own: room.me(), pair })
    }

    pub fn title(&self) -> &'static str {
        game_name(Game::Turns(self.schedule.order()))
    }

    /// What it would like. It makes do with less.
    pub fn height(&self, width: f32) -> f32 {
        match self.schedule.order() {
            Order::WinnerStays => LINE * self.line_up().len() as f32,
            Order::RoundRobin => {
                let players = self.schedule.standings().len() as f32;
                (players + 1.0)
                    * ((width - TABLE_NAMES - wins_width()) / players).clamp(0.7 * LINE, 1.2 * LINE)
            }
            Order::KnockOut => {
                let first = self.stages().first().map_or(0, Vec::len);
                first as f32 * (if first > 4 { 1.5 } else { 2.0 } * LINE + GAP)
            }
        }
    }

    /// Adds it to the open pane.
    pub fn show(&self, ui: &mut Ui) {
        ui.heading(self.title());
        let area = ui.row(self.height(ui.row_width()));
        self.draw(&mut ui.canvas, area);
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        match self.schedule.order() {
            Order::WinnerStays => self.draw_queue(canvas, area),
            Order::RoundRobin => self.draw_table(canvas, area),
            Order::KnockOut => self.draw_bracket(canvas, area),
        }
    }

    fn is_on(&self, players: [Option<MemberId>; 2]) -> bool {
        self.pair.is_some_and(|pair| pair.iter().all(|&id| players.contains(&Some(id))))
    }

    /// A dot of their colour and their name, which is dim once they are beaten.
    fn draw_name(&self, canvas: &mut Canvas, line: Rect, id: MemberId, is_beaten: bool) {
        let (light, radius) = (if is_beaten { 0.45 } else { 1.0 }, (0.2 * line.h).min(4.5));
        let own_color = self.scoreboard.card(id).map_or(theme::MUTED, |card| theme::player(card.color));
        canvas.disc(vec2(line.x + 4.0 + radius, line.center().y), radius, own_color.fade(light));
        let ink = if Some(id) == self.own { theme::ACCENT } else { theme::INK };
        let ink = if is_beaten { theme::MUTED } else { ink };
        let (indent, style) = (8.0 + 2.0 * radius, Text::sized((0.7 * line.h).min(15.0).round()).color(ink));
        let place = Rect { x: line.x + indent, w: line.w - indent - 2.0, ..line };
        canvas.text_in(
            &words::member_name(self.scoreboard, id),
            place,
            if is_beaten { style } else { style.heavy() },
        );
    }

    /// Those who play, and then those who wait. Once it is over, everyone by their wins.
    fn line_up(&self) -> Vec<MemberId> {
        match self.pair {
            Some(pair) => pair
                .into_iter()
                .chain(self.schedule.queue().into_iter().filter(|id| !pair.contains(id)))
                .collect(),
            None => self.schedule.standings().into_iter().map(|(id, _)| id).collect(),
        }
    }

    fn draw_queue(&self, canvas: &mut Canvas, area: Rect) {
        let (line_up, standings) = (self.line_up(), self.schedule.standings());
        let height = area.h / line_up.len().max(1) as f32;
        let turn_width = Text::LABEL.width(say!(chart_now)).max(Text::LABEL.width(say!(chart_next))) + GAP;
        if self.pair.is_some() {
            canvas.panel(Rect { h: 2.0 * height, ..area }, 6.0, theme::ACCENT.fade(0.16));
        }
        for (place, &id) in line_up.iter().enumerate() {
            let line =
                Rect { x: area.x + 6.0, y: area.y + place as f32 * height, w: area.w - 12.0, h: height };
            let turn = match place {
                _ if self.pair.is_none() => (place + 1).to_string(),
                0 | 1 => say!(chart_now).to_owned(),
                2 => say!(chart_next).to_owned(),
                _ => (place - 1).to_string(),
            };
            canvas.text_in(
                &turn,
                line,
                Text::LABEL.color(if place < 3 { theme::ACCENT } else { theme::MUTED }),
            );
            let mut name = Rect { x: line.x + turn_width, w: line.w - turn_width, ..line };
            if let Some(&(_, wins @ 1..)) = standings.iter().find(|&&(other, _)| other == id) {
                name.w -= canvas.text_in(&say!(count_wins, count = wins), name, Text::NOTE.right()) + GAP;
            }
            self.draw_name(canvas, name, id, false);
        }
    }

    /// A cell says how its row did against its column.
    fn draw_table(&self, canvas: &mut Canvas, area: Rect) {
        let (standings, fixtures) = (self.schedule.standings(), self.schedule.fixtures());
        let count = standings.len().max(1) as f32;
        let pitch =
            vec2(((area.w - TABLE_NAMES - wins_width()) / count).min(1.5 * LINE), area.h / (count + 1.0));
        let left = area.right() - wins_width() - count * pitch.x;
        let line = |row: usize| Rect { y: area.y + row as f32 * pitch.y, h: pitch.y, ..area };
        let cell =
            |row: usize, column: usize| Rect { x: left + column as f32 * pitch.x, w: pitch.x, ..line(row) };
        let letter = Text::sized((0.62 * pitch.min_element()).round()).heavy().centered().within(pitch.x);
        canvas.text_in(say!(column_wins), line(0), WINS);
        for (row, &(id, wins)) in standings.iter().enumerate() {
            let own_color = self.scoreboard.card(id).map_or(theme::MUTED, |card| theme::player(card.color));
            let initial = initial(&words::member_name(self.scoreboard, id));
            canvas.disc(cell(0, row).center(), 0.45 * pitch.min_element(), own_color);
            canvas.text(&initial, cell(0, row).center(), letter.color(theme::NIGHT));
            self.draw_name(canvas, Rect { w: left - area.x, ..line(row + 1) }, id, false);
            canvas.text_in(
                &wins.to_string(),
                line(row + 1),
                Text::sized(14.0).heavy().right().color(theme::ACCENT),
            );
            for (column, &(other, _)) in standings.iter().enumerate().filter(|&(column, _)| column != row) {
                let is_theirs =
                    |fixture: &&Fixture| [id, other].iter().all(|&one| fixture.players.contains(&Some(one)));
                let (mark, color) = match fixtures.iter().find(is_theirs).and_then(|fixture| fixture.winner) {
                    Some(winner) if winner == id => (say!(chart_won), theme::GOOD),
                    Some(_) => (say!(chart_lost), theme::DANGER.fade(0.6)),
                    None if self.is_on([Some(id), Some(other)]) => ("•", theme::ACCENT),
                    None => ("", theme::MUTED.fade(0.4)),
                };
                let place = inset(cell(row + 1, column), 1.0);
                canvas.rect(place, color.fade(0.25));
                canvas.text(mark, place.center(), letter);
            }
        }
    }

    /// The columns of a knock-out.
    fn stages(&self) -> Vec<Vec<Fixture>> {
        let mut fixtures = self.schedule.fixtures();
        fixtures.sort_by_key(|fixture| fixture.stage);
        fixtures.chunk_by(|one, other| one.stage == other.stage).map(<[_]>::to_vec).collect()
    }

    fn draw_bracket(&self, canvas: &mut Canvas, area: Rect) {
        let stages = self.stages();
        let Some(first) = stages.first() else { return };
        let pitch = (area.w + JOINT) / stages.len() as f32;
        let height = (area.h / first.len() as f32 - GAP / 2.0).min(2.0 * LINE);
        let place = |column: usize, index: usize| {
            let middle = area.y + area.h * (index as f32 + 0.5) / stages[column].len() as f32;
            Rect::new(area.x + column as f32 * pitch, middle - height / 2.0, pitch - JOINT, height)
        };
        for (column, fixtures) in stages.iter().enumerate() {
            for (index, fixture) in fixtures.iter().enumerate() {
                let card = place(column, index);
                if column + 1 < stages.len() {
                    let (from, to) = (card.center().y, place(column + 1, index / 2).center().y);
                    let color = if fixture.winner.is_some() { theme::ACCENT } else { theme::MUTED.fade(0.5) };
                    let bend = card.right() + JOINT / 2.0;
                    canvas.rect(Rect::new(card.right(), from, JOINT / 2.0, 1.0), color);
                    canvas.rect(Rect::new(bend, from.min(to), 1.0, (to - from).abs() + 1.0), color);
                    canvas.rect(Rect::new(bend, to, JOINT / 2.0, 1.0), color);
                }
                self.draw_fixture(canvas, card, fixture, column == 0);
            }
        }
    }

    fn draw_fixture(&self, canvas: &mut Canvas, card: Rect, fixture: &Fixture, is_first: bool) {
        let is_on = fixture.winner.is_none() && self.is_on(fixture.players);
        canvas.panel(card, 6.0, if is_on { theme::ACCENT.fade(0.16) } else { theme::CONTROL });
        canvas.outline(card, 6.0, 1.0, if is_on { theme::ACCENT } else { theme::EDGE });
        for (player, y) in fixture.players.into_iter().zip([card.y, card.center().y]) {
            let line = Rect { y, h: card.h / 2.0, ..card };
            match player {
                Some(id) => {
                    self.draw_name(canvas, line, id, fixture.winner.is_some_and(|winner| winner != id))
                }
                None if is_first => {
                    _ = canvas.text_in(say!(chart_bye), line, Text::NOTE.size(11.0).centered())
                }
                None => {}
            }
        }
    }
}
