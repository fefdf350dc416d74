//! One skill over time: its best and its late median in figures, and a chart of both.

use crate::draw::{Chart, Color, Text, theme};
use crate::ui::Ui;
use crate::words;
use cairnfall_records::{Discipline, Skill, Trend};
use cairnfall_rules::{Measure, TICKS_PER_SECOND};
use macroquad::math::{Rect, vec2};

const BEST: Color = theme::ACCENT;
const MEDIAN: Color = Chart::HEIGHT;
const GAME: Color = theme::MUTED.fade(0.55);
const KEY: Text = Text::NOTE.size(12.5);
const SWATCH_WIDTH: f32 = 20.0;
/// Of more games than this, an even sample is drawn.
const MOST_DOTS: usize = 120;
/// With more weeks than this, their line needs no knots.
const MOST_KNOTS: usize = 30;
const LISTED_WEEKS: usize = 12;
const DAY: u64 = 24 * 60 * 60;

pub struct Graph {
    discipline: Discipline,
    skill: Skill,
    trend: Trend,
    medians: Vec<(u64, u64)>,
    dots: Vec<(u64, u64)>,
    /// The worst and the best that it has room for.
    values: [u64; 2],
}

impl Graph {
    pub fn new(discipline: Discipline, skill: Skill, trend: Trend) -> Self {
        let medians: Vec<_> = trend.weeks.iter().map(|week| (week.middle, week.median)).collect();
        let mut dots: Vec<_> =
            trend.games.iter().step_by(trend.games.len().div_ceil(MOST_DOTS)).copied().collect();
        let shortfall = |point: &(u64, u64)| point.1.abs_diff(trend.best);
        // One game that was left running must not flatten all the others.
        let of_lines = medians.iter().chain(&trend.bests).map(shortfall).max().unwrap_or(0);
        dots.retain(|dot| trend.games.len() <= Trend::RECENT || shortfall(dot) / 2 <= of_lines);
        let span = dots.iter().map(shortfall).fold(of_lines, u64::max);
        let worst = if trend.is_less_better { trend.best + span } else { trend.best - span };
        Self { discipline, skill, values: [worst, trend.best], trend, medians, dots }
    }

    pub fn has_chart(&self) -> bool {
        self.trend.games.len() > 1
    }

    /// The first of a page is larger, and has the key to them all.
    pub fn show(&self, ui: &mut Ui, is_first: bool, lists_weeks: bool) {
        let (best, lately) = (self.figure(self.trend.best), self.figure(self.trend.recent_median));
        if !self.has_chart() {
            return ui.fact(self.title(), &[&best]);
        }
        ui.heading(self.title());
        ui.fact_pair([(say!(progress_best), &best), (say!(progress_lately), &lately)]);
        self.draw(ui, if is_first { 168.0 } else { 108.0 });
        if is_first {
            key(ui);
        }
        for week in self.trend.weeks.iter().rev().take(if lists_weeks { LISTED_WEEKS } else { 0 }) {
            ui.fact(&say!(progress_week, date = words::date(week.first_day)), &[&self.figure(week.median)]);
        }
    }

    fn draw(&self, ui: &mut Ui, height: f32) {
        let Trend { games, bests, .. } = &self.trend;
        let (times, medians) = ([games[0].0, games[games.len() - 1].0], &self.medians);
        let [first, last] = [0, medians.len() - 1].map(|week| self.figure(medians[week].1));
        let [from, to] = times.map(date);
        let area = ui.picture(&say!(progress_chart, figure = self.title(), from, to, first, last), height);
        let canvas = &mut ui.canvas;
        let chart = Chart::new(area, times, self.values).framed(canvas, &|value| self.figure(value), &date);
        // Thinning would keep only the better games.
        let radius = if games.len() <= Trend::RECENT { 3.5 } else { 2.0 };
        self.dots.iter().for_each(|&dot| canvas.disc(chart.at(dot), radius, GAME));
        chart.steps(canvas, bests, BEST);
        chart.line(canvas, medians, MEDIAN);
        if medians.len() <= MOST_KNOTS {
            chart.dots(canvas, medians, 3.5, MEDIAN);
        }
        chart.dots(canvas, &bests[bests.len() - 1..], 4.0, BEST);
    }

    fn title(&self) -> &'static str {
        match self.skill {
            Skill::Result if self.discipline.measure().is_in_ticks() => say!(breakdown_time),
            Skill::Result if self.discipline.measure() == Measure::Rubble => say!(breakdown_rows),
            Skill::Result => say!(progress_score),
            Skill::Pace => say!(report_pieces_a_second),
            Skill::Attack => say!(report_attack_a_minute),
            Skill::Finesse => say!(progress_finesse),
        }
    }

    fn figure(&self, value: u64) -> String {
        match self.skill {
            Skill::Result => words::mark_by(self.discipline.measure(), self.discipline.mark(value)),
            Skill::Pace | Skill::Attack => words::per_second(value as u32, 100 * TICKS_PER_SECOND),
            Skill::Finesse => say!(percent, number = value),
        }
    }
}

fn date(unix_seconds: u64) -> String {
    words::date((unix_seconds / DAY).try_into().unwrap_or(u32::MAX))
}

/// As many to a line as fit.
fn key(ui: &mut Ui) {
    let mut line = Rect::default();
    let entries = [
        (say!(progress_best), BEST),
        (say!(progress_weekly_median), MEDIAN),
        (say!(progress_single_games), GAME),
    ];
    for (label, color) in entries {
        if line.w < SWATCH_WIDTH + KEY.width(label) {
            line = ui.row(12.0);
        }
        let middle = vec2(line.x + 7.0, line.center().y);
        if color != GAME {
            ui.canvas.rect(Rect::new(line.x, middle.y - 1.0, 14.0, 2.0), color);
        }
        if color != BEST {
            ui.canvas.disc(middle, if color == GAME { 2.0 } else { 3.5 }, color);
        }
        let room = Rect { x: line.x + SWATCH_WIDTH, w: line.w - SWATCH_WIDTH, ..line };
        let taken = ui.canvas.text_in(label, room, KEY) + 14.0;
        line = Rect { x: room.x + taken, w: room.w - taken, ..room };
    }
}
