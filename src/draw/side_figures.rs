//! The labelled figures in a column beside a well.

use super::{Canvas, Field, Text, theme};
use macroquad::math::Rect;

/// The size of a figure's label that needs several lines.
const WRAPPED_LABEL: f32 = 7.5;
/// However many figures share a column.
const LEAST_FIGURE: f32 = 11.0;
const LEAST_LABEL: f32 = 8.0;

impl Field {
    /// Labelled figures, stacked up from the foot of `column` and set against the well. Short of room they
    /// shrink, and then the first are left out.
    pub fn figures(&self, canvas: &mut Canvas, column: Rect, figures: &[(&str, String)]) {
        let value = Text::sized((0.88 * self.cell).min(0.3 * column.w).max(13.0)).heavy().tabular();
        let pitch = 0.85 * value.line_height() + self.label().line_height() + 0.45 * self.cell;
        let scale = (column.h / (pitch * figures.len() as f32)).min(1.0);
        let value = value.size((scale * value.points()).max(LEAST_FIGURE));
        let gap = 0.45 * self.cell * scale.powi(3);
        let against_well = |style: Text| if column.x < self.well.x { style.right() } else { style };
        let room = column.w - 6.0;
        let (mut y, mut lines) = (column.bottom(), Vec::new());
        for (name, figure) in figures.iter().rev() {
            let label = self.label_within(name, room).color(theme::INK.fade(0.75));
            let label = label.size((scale * label.points()).max(LEAST_LABEL));
            let (label, words) = match label.shrinks_to(name, room) {
                true => (label, vec![*name]),
                false => (label.size(WRAPPED_LABEL), label.size(WRAPPED_LABEL).wrap(name, room)),
            };
            let figure = (figure.as_str(), 0.85 * value.line_height(), value);
            if y - figure.1 - words.len() as f32 * label.line_height() < column.y && !lines.is_empty() {
                break;
            }
            let words = words.into_iter().rev().map(|line| (line, label.line_height(), label));
            for (text, h, style) in [figure].into_iter().chain(words) {
                y -= h;
                lines.push((text, Rect { x: column.x + 3.0, y, w: room, h }, against_well(style)));
            }
            y -= gap;
        }
        if let Some(top) = lines.last().map(|(_, highest, _)| highest.y - 3.0) {
            let panel = Rect { y: top, h: column.bottom() - top, ..column };
            canvas.panel(panel, 0.35 * self.cell, canvas.side_shade());
        }
        for (text, area, style) in lines {
            canvas.text_in(text, area, style);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use macroquad::math::vec2;

    #[test]
    fn a_long_label_on_a_small_phone_is_whole_and_clear_of_its_neighbours() {
        let mut canvas = Canvas::default();
        canvas.begin(vec2(320.0, 400.0), 2.0, 0);
        let field = Field::fit(&canvas, canvas.area());
        let figures = ["ОЧКИ", "ОСТАЛОСЬ ВРЕМЕНИ"].map(|label| (label, "1:05".to_owned()));
        field.figures(&mut canvas, field.left_column(), &figures);
        let upwards: Vec<_> = canvas.lines.iter().map(|line| line.text.trim()).collect();
        assert_eq!(upwards, ["1:05", "ВРЕМЕНИ", "ОСТАЛОСЬ", "1:05", "ОЧКИ"]);
        assert!(canvas.lines.iter().all(|line| !line.is_cut));
        assert!(canvas.lines.is_sorted_by(|lower, upper| upper.area.bottom() < lower.area.y));
    }

    #[test]
    fn too_many_figures_shrink_and_then_lose_the_first_but_stay_in_their_column() {
        let figures: Vec<_> = (0..10).map(|number| ("APM", number.to_string())).collect();
        let shown = [vec2(320.0, 400.0), vec2(1180.0, 740.0)].map(|size| {
            let mut canvas = Canvas::default();
            canvas.begin(size, 2.0, 0);
            let field = Field::fit(&canvas, canvas.area());
            [field.left_column(), field.right_column()].map(|column| {
                canvas.lines.clear();
                field.figures(&mut canvas, column, &figures);
                assert!(canvas.lines.iter().all(|line| line.area.y >= column.y && !line.is_cut));
                assert_eq!(canvas.lines[0].text, "9");
                canvas.lines.len() / 2
            })
        });
        assert!(shown.iter().all(|&[left, right]| left == 10 && (5..10).contains(&right)), "{shown:?}");
    }
}
