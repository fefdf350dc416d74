//! Where the parts of one board go.

use super::{Canvas, Text, theme};
use cairnfall_rules::{VISIBLE_HEIGHT, WIDTH};
use macroquad::math::{Rect, Vec2, vec2};

/// All in cells.
const ACROSS: f32 = WIDTH as f32;
const DOWN: f32 = VISIBLE_HEIGHT as f32;
const HEADROOM: f32 = 2.3;
const FOOTING: f32 = 0.7;
const NARROWEST_SIDE: f32 = 3.0;
const AMPLE_SIDE: f32 = 5.0;
const WIDEST_SIDE: f32 = 5.4;
/// Between the well and a side column. The garbage meter stands in the left one.
const GUTTER: f32 = 0.5;
/// In points.
const PLATE_HEIGHT: f32 = 24.0;
const NARROWEST_METER: f32 = 1.7;
/// Once cells are this large, any more width goes to the side columns first.
const AMPLE_CELL: f32 = 27.0;
/// Two boards stand side by side unless that would shrink the player's own below this share.
const LEAST_SHARE: f32 = 0.8;
/// A narrower side column would cut its figures short.
const LEGIBLE_SIDE: f32 = 42.0;

/// A well with a column either side: hold and figures on the left, previews on the right.
#[derive(Clone, Copy, Default)]
pub struct Field {
    /// A whole number of device pixels.
    pub cell: f32,
    /// The twenty visible rows.
    pub well: Rect,
    /// The width of a side column. Zero where there are none.
    side: f32,
}

impl Field {
    /// More would push a name off its plate, and could not be counted at a glance.
    pub(super) const MOST_PIPS: u32 = 5;

    /// The largest that fits in the middle of `area`.
    pub fn fit(canvas: &Canvas, area: Rect) -> Self {
        let across = (area.w / AMPLE_CELL).clamp(ACROSS + 2.0 * NARROWEST_SIDE, ACROSS + 2.0 * AMPLE_SIDE);
        let field = Self::sized(canvas, area, across);
        let beside = (area.w - field.well.w) / 2.0;
        let margin = 0.15 * field.cell + 0.3 * (beside - NARROWEST_SIDE * field.cell);
        let side = (beside - margin).min(WIDEST_SIDE * field.cell) - GUTTER * field.cell;
        Self { side, ..field }
    }

    /// The same with no side columns, for a board that is only glanced at.
    pub fn bare(canvas: &Canvas, area: Rect) -> Self {
        Self::sized(canvas, area, ACROSS + GUTTER)
    }

    /// Two, with room for their names. If `first_matters`, a narrow screen makes the second small, beside it.
    pub fn pair(canvas: &Canvas, area: Rect, first_matters: bool) -> [Self; 2] {
        let area = Rect { h: area.h - PLATE_HEIGHT, ..area };
        let half = (area.w / 2.0).min(0.98 * area.h);
        let equals =
            [area.center().x - half, area.center().x].map(|x| Self::fit(canvas, Rect { x, w: half, ..area }));
        let alone = Self::fit(canvas, area);
        if !first_matters || (equals[0].cell >= LEAST_SHARE * alone.cell && equals[0].fits_figures()) {
            return equals;
        }
        let column = alone.left_column();
        [alone, Self::bare(canvas, Rect { h: (2.2 * column.w).min(0.8 * column.h), ..column })]
    }

    /// The largest that fits in `area` with room for a name under it.
    pub(super) fn named(canvas: &Canvas, area: Rect) -> Self {
        Self::fit(canvas, Rect { h: area.h - PLATE_HEIGHT, ..area })
    }

    /// The least height in which [`Self::named`] gives cells of this size.
    pub(super) fn height_with_name(&self) -> f32 {
        (HEADROOM + DOWN + FOOTING) * self.cell + PLATE_HEIGHT + 0.1
    }

    /// The room that a small well takes among others, with its meter and its name.
    pub(super) fn tile_size(cell: f32) -> Vec2 {
        vec2((ACROSS + GUTTER) * cell + 2.0, (HEADROOM + DOWN) * cell + tile_plate_height(cell) + 2.0)
    }

    /// A small well in the middle of such room.
    pub(super) fn tile(canvas: &Canvas, center: Vec2, cell: f32) -> Self {
        let corner =
            center - Self::tile_size(cell) / 2.0 + vec2(GUTTER * cell + 1.0, (HEADROOM - 0.3) * cell);
        let well = Rect::new(canvas.snap(corner.x), canvas.snap(corner.y), ACROSS * cell, DOWN * cell);
        Self { cell, well, side: 0.0 }
    }

    /// Where the name goes in a battle or a race.
    pub fn plate(&self) -> Rect {
        let height = match self.has_sides() {
            true => (1.3 * self.cell).clamp(18.0, PLATE_HEIGHT),
            false => tile_plate_height(self.cell),
        };
        let overhang = if self.has_sides() { 0.0 } else { 1.0 };
        let y = self.well.bottom() + 0.3 * self.cell + 0.5;
        Rect::new(self.well.x - overhang, y, self.well.w + 2.0 * overhang, height)
    }

    fn sized(canvas: &Canvas, area: Rect, cells_across: f32) -> Self {
        let height = HEADROOM + DOWN + FOOTING;
        let cell =
            ((area.w / cells_across).min(area.h / height) * canvas.density).floor().max(1.0) / canvas.density;
        let corner = area.center() - vec2(ACROSS / 2.0, height / 2.0 - HEADROOM) * cell;
        let well = Rect::new(canvas.snap(corner.x), canvas.snap(corner.y), ACROSS * cell, DOWN * cell);
        Self { cell, well, side: 0.0 }
    }

    pub fn has_sides(&self) -> bool {
        self.side > 0.0
    }

    pub(super) fn fits_figures(&self) -> bool {
        self.side >= LEGIBLE_SIDE
    }

    /// The point that is `x` cells from the left wall and `y` above the floor.
    pub fn point(&self, x: f32, y: f32) -> Vec2 {
        vec2(self.well.x + x * self.cell, self.well.bottom() - y * self.cell)
    }

    /// Where words over the well go: a little above its middle, clear of most stacks.
    pub fn eye_level(&self) -> Vec2 {
        self.point(5.0, 12.0)
    }

    pub fn cell_area(&self, x: i32, y: i32) -> Rect {
        let corner = self.point(x as f32, y as f32 + 1.0);
        Rect::new(corner.x, corner.y, self.cell, self.cell)
    }

    /// The well and as much as is shown above it.
    pub(super) fn shown(&self) -> Rect {
        Rect { y: self.well.y - HEADROOM * self.cell, h: self.well.h + HEADROOM * self.cell, ..self.well }
    }

    pub(super) fn meter(&self) -> Rect {
        let width = (0.55 * GUTTER * self.cell).max(NARROWEST_METER);
        Rect { x: self.well.x - 0.25 * GUTTER * self.cell - width, w: width, ..self.well }
    }

    /// The size of a cell in the hold and preview boxes.
    pub(super) fn small_cell(&self) -> f32 {
        (self.side / 4.7).min(0.85 * self.cell)
    }

    pub(super) fn label(&self) -> Text {
        Text::LABEL.size((0.42 * self.cell).clamp(9.5, 13.0))
    }

    /// A label that is short of room closes up before it shrinks.
    pub(super) fn label_within(&self, text: &str, room: f32) -> Text {
        let label = self.label().within(room);
        if label.width(text) > room { label.tracked(0.0) } else { label }
    }

    pub(super) fn hold_box(&self) -> Rect {
        self.piece_box(self.well.x - GUTTER * self.cell - self.side, 1)
    }

    pub(super) fn preview_box(&self, previews: usize) -> Rect {
        self.piece_box(self.well.right() + GUTTER * self.cell, previews)
    }

    /// The middle of the `index`th piece in one of those boxes.
    pub(super) fn slot(&self, piece_box: Rect, index: usize) -> Vec2 {
        let top = piece_box.y + 1.4 * self.label().line_height();
        vec2(piece_box.center().x, top + (index as f32 + 0.5) * 3.0 * self.small_cell())
    }

    fn piece_box(&self, x: f32, pieces: usize) -> Rect {
        let height = 1.4 * self.label().line_height() + (3.0 * pieces as f32 + 0.3) * self.small_cell();
        Rect::new(x, self.well.y, self.side, height)
    }

    /// What is free of the left column, under the hold box.
    pub fn left_column(&self) -> Rect {
        self.beneath(self.hold_box())
    }

    /// What is free of the right column, under five previews.
    pub fn right_column(&self) -> Rect {
        self.under_previews(5)
    }

    pub fn under_previews(&self, count: usize) -> Rect {
        self.beneath(self.preview_box(count))
    }

    fn beneath(&self, piece_box: Rect) -> Rect {
        let top = piece_box.bottom() + 0.4 * self.cell;
        Rect { y: top, h: self.well.bottom() - top, ..piece_box }
    }

    fn name_style(&self) -> Text {
        Text::sized(if self.has_sides() { 16.0 } else { 11.0 }).heavy()
    }

    /// Whether a [`Self::name_plate`] with no pips shows it whole.
    pub fn fits_name(&self, name: &str) -> bool {
        self.name_style().shrinks_to(name, self.well.w)
    }

    /// The name under the well, and a pip for each win that the match needs, or for a long match `3/15`.
    pub fn name_plate(&self, canvas: &mut Canvas, name: &str, wins: u32, first_to: u32) {
        let size = self.name_style().points();
        let plate = Rect { y: self.well.bottom() + 0.3 * self.cell, h: 1.6 * size, ..self.well };
        if first_to > Self::MOST_PIPS {
            return self.counted_name_plate(canvas, plate, name, &format!("{wins}/{first_to}"));
        }
        let pips = if first_to > 1 { first_to } else { 0 };
        let (pitch, style) = (0.9 * size, self.name_style());
        let (pips_y, name_room) = match self.has_sides() {
            true => (plate.center().y, plate.w - pips as f32 * pitch),
            false => (plate.bottom() + 0.4 * size, plate.w),
        };
        canvas.text_in(name, Rect { w: name_room, ..plate }, if pips > 0 { style } else { style.centered() });
        for pip in 0..pips {
            let color = if pip < wins { theme::ACCENT } else { theme::INK.fade(0.25) };
            canvas.disc(
                vec2(plate.right() - (pips - pip) as f32 * pitch + pitch / 2.0, pips_y),
                0.3 * size,
                color,
            );
        }
    }

    fn counted_name_plate(&self, canvas: &mut Canvas, plate: Rect, name: &str, count: &str) {
        let style = self.name_style();
        let figures = style.tabular().color(theme::ACCENT);
        if self.has_sides() {
            let taken = canvas.text_in(count, plate, figures.right()) + 0.5 * style.points();
            canvas.text_in(name, Rect { w: plate.w - taken, ..plate }, style);
        } else {
            canvas.text_in(name, plate, style.centered());
            canvas.text_in(count, Rect { y: plate.bottom(), h: style.points(), ..plate }, figures.centered());
        }
    }
}

fn tile_plate_height(cell: f32) -> f32 {
    (2.2 * cell + 3.0).clamp(11.0, PLATE_HEIGHT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_stays_inside_any_area_with_cells_of_whole_pixels() {
        let mut canvas = Canvas::default();
        for (size, pixel_ratio) in
            [(vec2(320.0, 400.0), 2.0), (vec2(412.0, 690.0), 2.625), (vec2(1280.0, 720.0), 1.0)]
        {
            canvas.begin(size, pixel_ratio, 0);
            let (area, field) = (canvas.area(), Field::fit(&canvas, canvas.area()));
            for part in [field.shown(), field.hold_box(), field.preview_box(5)] {
                assert_eq!(area.combine_with(part), area, "{part:?} in {size}");
            }
            assert!((canvas.snap(field.cell) - field.cell).abs() < 1e-4);
        }
    }

    #[test]
    fn beside_a_rival_the_players_own_figures_fit() {
        let mut canvas = Canvas::default();
        // The first is what the thumbs leave of a small phone held sideways.
        for size in [vec2(330.0, 310.0), vec2(320.0, 400.0), vec2(640.0, 480.0), vec2(1280.0, 720.0)] {
            canvas.begin(size, 2.0, 0);
            let [own, _] = Field::pair(&canvas, canvas.area(), true);
            assert!(own.fits_figures(), "{size}");
        }
    }
}
