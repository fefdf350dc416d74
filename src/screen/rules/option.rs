//! One of the rules on offer. Its sentence is how a newcomer chooses, so it wraps where a list's line would shrink.

use crate::draw::{Text, square, theme};
use crate::ui::{Block, Ui};
use macroquad::math::{Rect, vec2};

const PADDING: f32 = 11.0;
const RADIUS: f32 = 10.0;
/// The width of the ring that is filled when it is chosen.
const RING: f32 = 18.0;
const ABOUT: Text = Text::NOTE.size(14.0);

/// Returns whether it was pressed.
pub fn show(id: &str, name: &str, about: &str, is_chosen: bool, ui: &mut Ui) -> bool {
    let width = ui.row_width() - 2.0 * PADDING;
    let (ink, edge) = if is_chosen { (theme::ACCENT, theme::ACCENT) } else { (theme::INK, theme::BORDER) };
    let name_width = width - RING - PADDING;
    let (title, lines) =
        (Block::new(name, Text::BODY.heavy().color(ink), name_width), ABOUT.wrap(about, width));
    let area = ui.row(title.height() + lines.len() as f32 * ABOUT.line_height() + 2.0 * PADDING);
    ui.canvas.panel(area, RADIUS, if is_chosen { theme::ACCENT.fade(0.12) } else { theme::CONTROL });
    let description = if is_chosen { [say!(own_in_use), about].join(", ") } else { about.to_owned() };
    let is_pressed = ui.button_at(id, name, description, area);

    let mut line = Rect::new(area.x + PADDING, area.y + PADDING - 1.0, name_width, title.height());
    title.draw(&mut ui.canvas, line);
    let center = vec2(area.right() - PADDING - RING / 2.0, line.center().y);
    ui.canvas.outline(square(center, RING), RING / 2.0, 1.5, edge);
    if is_chosen {
        ui.canvas.disc(center, 0.28 * RING, theme::ACCENT);
    }
    line.y += 2.0;
    for text in lines {
        line = Rect::new(line.x, line.bottom(), width, ABOUT.line_height());
        ui.canvas.text_in(text, line, ABOUT);
    }
    is_pressed
}
