//! How a round went: both players' figures, and a graph of both stacks.

use crate::draw::{Canvas, Color, Text, inset, theme};
use crate::ui::Ui;
use crate::words;
use cairnfall_rules::{Duel, Seat, VISIBLE_HEIGHT};
use macroquad::math::{Rect, vec2};

/// By seat. They differ in lightness too.
const COLORS: [Color; 2] = [theme::ACCENT, Color::hex(0x5fa8ff)];
const GRAPH_HEIGHT: f32 = 96.0;
/// A long round has more locks than the graph has room for.
const MOST_POINTS: usize = 150;

/// Adds the report to the open pane. `names` are by seat.
pub fn round_report(ui: &mut Ui, duel: &Duel, names: [&str; 2]) {
    let ticks = duel.outcome().map_or(duel.ticks(Seat::First), |outcome| outcome.ticks);
    let header = ui.row(20.0);
    for (seat, share) in [(0, 0.4), (1, 0.7)] {
        let column = Rect { x: header.x + share * header.w + 6.0, w: 0.3 * header.w - 6.0, ..header };
        ui.canvas.text_in(names[seat], column, Text::sized(15.0).heavy().right().color(COLORS[seat]));
    }
    let pieces = Seat::BOTH.map(|seat| duel.locks(seat).len() as u32);
    let attack = Seat::BOTH.map(|seat| duel.attack(seat));
    let lines = [
        ("Pieces a second", pieces.map(|pieces| words::per_second(pieces, ticks))),
        ("Attack a minute", attack.map(|rows| words::per_minute(rows, ticks))),
        ("Rows of attack", attack.map(|rows| rows.to_string())),
    ];
    for (label, [first, second]) in &lines {
        ui.fact(label, &[first, second]);
    }

    let area = ui.row(GRAPH_HEIGHT);
    ui.canvas.panel(area, 8.0, theme::NIGHT.fade(0.7));
    let caption = Rect { h: 12.0, ..inset(area, 8.0) };
    ui.canvas.text_in("STACK HEIGHT", caption, Text::LABEL.size(10.0));
    ui.canvas.text_in(&words::clock(ticks), caption, Text::LABEL.size(10.0).right());
    for seat in Seat::BOTH {
        plot(&mut ui.canvas, Rect { y: caption.bottom(), h: area.h - 28.0, ..caption }, duel, seat, ticks);
    }
}

fn plot(canvas: &mut Canvas, area: Rect, duel: &Duel, seat: Seat, ticks: u32) {
    let (locks, color) = (duel.locks(seat), COLORS[seat.index()]);
    let starting_height = duel.rules().handicaps[seat.index()].starting_garbage;
    let point = |tick: u32, height: u8| {
        let share = (f32::from(height) / (VISIBLE_HEIGHT + 5) as f32).min(1.0);
        vec2(area.x + area.w * tick as f32 / ticks.max(1) as f32, area.bottom() - area.h * share)
    };
    let mut from = point(0, starting_height);
    for group in locks.chunks(locks.len() / MOST_POINTS + 1) {
        let Some(highest) = group.iter().max_by_key(|lock| lock.height) else { continue };
        let to = point(highest.tick, highest.height);
        canvas.line(from, to, 2.0, color);
        from = to;
    }
    canvas.line(from, vec2(area.right(), from.y), 2.0, color);
}
