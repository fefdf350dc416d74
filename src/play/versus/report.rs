//! The result of a round or a match: the score, both players' figures, and a graph of both stacks.

use super::{Match, Phase};
use crate::draw::{Chart, Color, Text, theme};
use crate::play::bubble;
use crate::play::party::Prize;
use crate::ui::{Ui, fact_columns};
use crate::words;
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

    /// Adds the last round's figures to the open pane, and once the match is over, a way to see each round's.
    pub fn report(&mut self, ui: &mut Ui) {
        let battles = self.battles().count();
        let (names, count) = (self.names(), if battles > 0 { battles } else { self.series.rounds().len() });
        let Some(mut index) = count.checked_sub(1 + self.rounds_back) else { return };
        match self.battles().nth(index) {
            Some((cards, battle)) => self.placings(ui, cards, battle),
            None => round_report(ui, &self.series.rounds()[index], &names),
        }
        if count > 1 && self.is_over() {
            ui.cycle(
                "round",
                say!(report_figures_of),
                &say!(report_round, number = index + 1),
                &mut index,
                count,
            );
            self.rounds_back = count - 1 - index;
        }
    }
}

/// `names` are by seat.
fn round_report(ui: &mut Ui, duel: &Duel, names: &[String]) {
    let ticks = duel.outcome().map_or(duel.ticks(Seat::First), |outcome| outcome.ticks);
    let header = ui.row(20.0);
    for (seat, column) in fact_columns(header, 2).enumerate() {
        ui.canvas.text_in(&names[seat], column, Text::sized(15.0).heavy().right().color(COLORS[seat]));
    }
    let pieces = Seat::BOTH.map(|seat| duel.locks(seat).len() as u32);
    let attack = Seat::BOTH.map(|seat| duel.attack(seat));
    let lines = [
        (say!(report_pieces_a_second), pieces.map(|pieces| words::per_second(pieces, ticks))),
        (say!(report_attack_a_minute), attack.map(|rows| words::per_minute(rows, ticks))),
        (say!(report_rows_of_attack), attack.map(|rows| rows.to_string())),
    ];
    for (label, [first, second]) in &lines {
        ui.fact(label, &[first, second]);
    }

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
