//! How the game looks.

use super::figures::FiguresPage;
use super::{choose, stay_or_back};
use crate::context::Context;
use crate::screen::{Next, Screen};
use crate::ui::Ui;
use cairnfall_rules::Kind;
use macroquad::math::vec2;

/// The pairs that are easiest to confuse stand side by side.
const SAMPLE_ROWS: [&[Kind]; 2] = [&[Kind::S, Kind::Z, Kind::J, Kind::L], &[Kind::I, Kind::O, Kind::T]];
const SAMPLE_CELL: f32 = 19.0;
/// Per cent.
const TEXT_SIZES: [u8; 5] = [100, 125, 150, 175, 200];

pub struct DisplayPage;

impl Screen for DisplayPage {
    fn name(&self) -> &'static str {
        "display settings"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let (ui, display) = (&mut context.ui, &mut context.settings.display);
        ui.page("display", say!(settings_display));
        text_size(ui, &mut display.text_size);
        samples(ui);
        choose(ui, "skin", say!(display_skin), &mut display.skin);
        choose(ui, "colours", say!(display_colours), &mut display.palette);
        ui.toggle("shapes-on-cells", say!(display_shapes), &mut display.shapes);
        ui.note(say!(display_colours_note));
        choose(ui, "background", say!(display_background), &mut display.background);
        let opens_figures = ui.button("figures", say!(display_figures));
        ui.toggle("ghost-piece", say!(display_ghost), &mut display.ghost);
        ui.toggle("reduced-motion", say!(display_reduced_motion), &mut display.reduced_motion);
        // A window stays as it is put. A page may only go full screen when the player starts something.
        if !context.device.is_page {
            ui.toggle("full-screen", say!(display_full_screen), &mut display.full_screen);
        } else if context.device.suits_full_screen_play {
            ui.toggle(
                "start-games-full-screen",
                say!(display_start_full_screen),
                &mut display.full_screen_on_start,
            );
        }
        if opens_figures { Next::push(FiguresPage::default()) } else { stay_or_back(ui) }
    }
}

/// The settings file may hold a size between two steps, which stays until the player steps.
fn text_size(ui: &mut Ui, size: &mut u8) {
    let mut index = TEXT_SIZES.iter().rposition(|step| step <= size).unwrap_or(0);
    let shown = say!(percent, number = *size);
    if ui.cycle("text-size", say!(display_text_size), &shown, &mut index, TEXT_SIZES.len()) {
        *size = TEXT_SIZES[index];
    }
}

fn samples(ui: &mut Ui) {
    for kinds in SAMPLE_ROWS {
        let cell = SAMPLE_CELL.min(ui.row_width() / 14.0);
        let row = ui.row(2.2 * cell);
        let pitch = (row.w / kinds.len() as f32).min(5.0 * cell);
        for (index, &kind) in kinds.iter().enumerate() {
            let from_middle = index as f32 - (kinds.len() - 1) as f32 / 2.0;
            ui.canvas.piece_icon(kind, row.center() + vec2(from_middle * pitch, 0.0), cell, 0.0);
        }
    }
}
