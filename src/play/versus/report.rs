//! The result of a round or a match: the score, both players' figures, and a graph of both stacks.

use super::{Match, Phase};
use crate::draw::{Boards, Chart, Color, Text, theme};
use crate::play::bubble;
use crate::play::party::Prize;
use crate::settings::{Gauge, Gauges};
use crate::ui::{Ui, fact_columns};
use crate::words::{self, Counts};
use cairnfall_rules::{Duel, Seat, VISIBLE_HEIGHT};
use macroquad::math::Rect;

/// By seat. They differ in lightness too.
const COLORS: [Color; 2] = [theme::ACCENT, Color::hex(0x5fa8ff)];
const GRAPH_HEIGHT: f32 = 84.0;

/// Between the two names.
const SCORE_WIDTH: f32 = 120.0;

impl Match {
    /// Opens the dialog with the verdict, and in a duel the score. A seat's `remark` takes the place of its name.
    pub fn open_result(&self, ui: &mut Ui, remarks: [Option<&str>; 2]) {
        let (id, verdict) = match self.phase {
            Phase::Decided { winner, .. } if !self.is_over() => {
                ("round-result", self.verdict(winner, Prize::Round))
            }
            _ => ("match-result", self.verdict(self.winner(), Prize::Match)),
        };
        ui.dialog(id, &verdict);
        if !self.is_battle {
            self.show_score(ui, remarks);
        }
    }

    pub fn show_score(&self, ui: &mut Ui, remarks: [Option<&str>; 2]) {
        let row = Rect { h: 38.0, ..ui.row(46.0) };
        let style = Text::sized(40.0).heavy().centered().color(theme::ACCENT);
        let [first, second, ..] = self.wins()[..] else { return };
        ui.canvas.text(&words::score([first, second]), row.center(), style.within(SCORE_WIDTH));
        // With too little room beside the score, the names go under it.
        let (row, between) = if row.w < 2.0 * SCORE_WIDTH { (ui.row(20.0), 8.0) } else { (row, SCORE_WIDTH) };
        let width = (row.w - between) / 2.0;
        for ((name, remark), x) in self.names().iter().zip(remarks).zip([row.x, row.right() - width]) {
            let side = Rect { x, w: width, ..row };
            match remark {
                Some(remark) => bubble(&mut ui.canvas, side.center(), remark),
                None => _ = ui.canvas.text_in(name, side, Text::BODY.centered()),
            }
        }
    }

    /// Adds the last round's figures to the open pane. Once the match is over it adds the totals, and a way to
    /// see each round's.
    pub fn report(&mut self, ui: &mut Ui) {
        let rounds = self.counted_rounds();
        let Some(last) = rounds.len().checked_sub(1) else { return };
        let has_totals = last > 0 && self.is_over();
        let round = self.reported_round.filter(|&round| round <= last).or((!has_totals).then_some(last));
        let shown = round.map_or(&rounds[..], |round| &rounds[round..=round]);
        let chosen = ui.canvas.look.match_figures;
        match shown[shown.len() - 1] {
            (Some(cards), Boards::Battle(battle)) => self.placings(ui, shown, cards, battle),
            (cards, Boards::Duel(duel)) => {
                let names = cards.map_or_else(|| self.names(), |cards| self.names_of(cards));
                let counts = [0, 1].map(|seat| self.counts(shown, seat));
                column_names(ui, &names, &COLORS);
                // The totals have the room that a round's graph takes.
                let usual = chosen.with(Gauge::PiecesASecond, true).with(Gauge::AttackAMinute, true);
                figures(ui, &counts, if round.is_some() { usual } else { Gauges::ALL });
                ui.fact(
                    say!(report_rows_of_attack),
                    &[&counts[0].attack.to_string(), &counts[1].attack.to_string()],
                );
                round.into_iter().for_each(|_| stack_heights(ui, duel, counts[0].ticks));
            }
            (None, Boards::Battle(_)) => {}
        }
        if has_totals {
            let mut place = round.map_or(0, |round| round + 1);
            let name =
                if place == 0 { say!(report_whole_match).into() } else { say!(report_round, number = place) };
            ui.cycle("round", say!(report_figures_of), &name, &mut place, last + 2);
            self.reported_round = place.checked_sub(1);
        }
    }
}

/// Over the columns of [`figures`].
pub(super) fn column_names(ui: &mut Ui, names: &[String], colors: &[Color]) {
    let header = ui.row(20.0);
    for ((name, &color), column) in names.iter().zip(colors).zip(fact_columns(header, names.len())) {
        ui.canvas.text_in(name, column, Text::sized(15.0).heavy().right().color(color));
    }
}

/// A line for each that is known of anyone, with a column for each of `counts`.
pub(super) fn figures(ui: &mut Ui, counts: &[Counts], gauges: Gauges) {
    for gauge in gauges.iter() {
        let (labels, figures): (Vec<_>, Vec<_>) = counts.iter().map(|counts| counts.total(gauge)).unzip();
        if figures.iter().any(Option::is_some) {
            let figures: Vec<_> =
                figures.iter().map(|figure| figure.as_deref().unwrap_or(words::UNKNOWN)).collect();
            ui.fact(labels[0], &figures);
        }
    }
}

fn stack_heights(ui: &mut Ui, duel: &Duel, ticks: u32) {
    let caption = ui.row(10.0);
    ui.canvas.text_in(say!(report_stack_height), caption, Text::LABEL.size(10.0));
    let chart = Chart::new(ui.row(GRAPH_HEIGHT), [0, ticks.into()], [0, VISIBLE_HEIGHT as u64 + 4]);
    let chart = chart.framed(&mut ui.canvas, &words::grouped, &|tick| words::clock(tick as u32));
    for seat in Seat::BOTH {
        let mut heights = vec![(0, duel.rules().handicaps[seat.index()].starting_garbage.into())];
        heights.extend(duel.locks(seat).iter().map(|lock| (lock.tick.into(), lock.height.into())));
        heights.push((ticks.into(), heights[heights.len() - 1].1));
        chart.line(&mut ui.canvas, &heights, COLORS[seat.index()]);
    }
}
