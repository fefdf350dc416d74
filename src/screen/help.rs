//! How to play.

use super::{Next, Screen, controls_card, first_minute};
use crate::context::Context;
use crate::draw::{Text, theme};
use crate::ui::Ui;
use cairnfall_rules::{Cell, Clear, Spin, WIDTH, Well};
use macroquad::math::Rect;

const DIAGRAM_CELL: f32 = 20.0;
const QUAD: [&str; 4] = ["XXXXXXXXXI"; 4];
const SPIN_DOUBLE: [&str; 3] = ["XXXX......", "XXXTTTXXXX", "XXXXTXXXXX"];

pub struct Help;

impl Screen for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        context.ui.page("how-to-play", say!(how_to_play));
        context.ui.paragraph(say!(help_basics));
        let next = first_minute::button(context);
        context.ui.heading(say!(controls_title));
        controls_card::list(context);
        scoring(&mut context.ui);
        versus(&mut context.ui);
        if context.ui.button("done", say!(done)) || context.ui.back() { Next::Pop } else { next }
    }
}

fn scoring(ui: &mut Ui) {
    ui.heading(say!(help_big_clears));
    ui.paragraph(say!(help_quad));
    diagram(ui, &QUAD);
    ui.paragraph(say!(help_spin));
    diagram(ui, &SPIN_DOUBLE);
    ui.fact("", &[say!(help_points), say!(help_attack)]);
    for (name, rows, spin) in [
        (say!(help_one_row), 1, Spin::None),
        (say!(help_two_rows), 2, Spin::None),
        (say!(help_three_rows), 3, Spin::None),
        (say!(help_four_rows), 4, Spin::None),
        (say!(help_spin_single), 1, Spin::Full),
        (say!(help_spin_double), 2, Spin::Full),
        (say!(help_spin_triple), 3, Spin::Full),
    ] {
        let clear = Clear { rows, spin, ..Clear::default() };
        ui.fact(name, &[&clear.score(1).to_string(), &clear.attack().to_string()]);
    }
    ui.note(say!(help_scoring));
}

fn versus(ui: &mut Ui) {
    ui.heading(say!(help_versus));
    ui.paragraph(say!(help_garbage));
    ui.prose(say!(help_garbage_amber), Text::BODY.size(15.0).color(theme::ACCENT));
    ui.prose(say!(help_garbage_red), Text::BODY.size(15.0).color(theme::DANGER));
    ui.heading(say!(help_battle_and_race));
    ui.paragraph(say!(help_aiming));
}

fn diagram(ui: &mut Ui, rows: &[&str]) {
    let area = ui.row(rows.len() as f32 * DIAGRAM_CELL + 6.0);
    let well = Well::from_rows(rows).expect("the diagrams are well formed");
    let left = area.center().x - WIDTH as f32 * DIAGRAM_CELL / 2.0;
    for (x, y) in (0..rows.len()).flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
        let place = Rect::new(
            left + x as f32 * DIAGRAM_CELL,
            area.bottom() - (y as f32 + 1.2) * DIAGRAM_CELL,
            DIAGRAM_CELL,
            DIAGRAM_CELL,
        );
        if let Some(cell) = well.cell(x, y) {
            ui.canvas.stone(place, cell, x + y, if cell == Cell::Garbage { 0.3 } else { 0.0 });
        }
    }
}
