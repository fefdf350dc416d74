//! A challenge's well and outlines as one grid.

use crate::{Challenge, Outline};
use cairnfall_rules::{Cell, Kind, WIDTH};

/// What one cell of a challenge holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Empty,
    Stone(Cell),
    /// For this kind of piece, or any.
    Outline(Option<Kind>),
}

impl Challenge {
    pub fn paint_at(&self, x: u8, y: u8) -> Paint {
        let outline = || self.outlines.iter().find(|outline| (outline.x, outline.y) == (x, y));
        let stone = self.well.cell(x.into(), y.into()).map(Paint::Stone);
        stone.or_else(|| outline().map(|outline| Paint::Outline(outline.kind))).unwrap_or(Paint::Empty)
    }

    pub fn paint(&mut self, x: u8, y: u8, paint: Paint) {
        let place = (usize::from(x), usize::from(y));
        if self.well.cell(place.0, place.1).is_some() {
            let old = std::mem::take(&mut self.well);
            for (x, y) in (0..old.height()).flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
                old.cell(x, y).filter(|_| (x, y) != place).inspect(|&cell| self.well.fill(x, y, cell));
            }
        }
        self.outlines.retain(|outline| (outline.x, outline.y) != (x, y));
        match paint {
            Paint::Empty => {}
            Paint::Stone(cell) => self.well.fill(place.0, place.1, cell),
            Paint::Outline(kind) => {
                let index = self.outlines.partition_point(|outline| (outline.y, outline.x) < (y, x));
                self.outlines.insert(index, Outline { x, y, kind });
            }
        }
    }

    /// How many rows, from the floor, have any paint.
    pub fn painted_rows(&self) -> u8 {
        self.outlines
            .iter()
            .fold(self.well.height() as u8, |rows, outline| rows.max(outline.y.saturating_add(1)))
    }
}
