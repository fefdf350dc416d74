//! Where the board and its panels go.

use crate::draw::{Canvas, inset};
use crate::ui::ROW_HEIGHT;
use cairnfall_ornaments::{Cell, Size};
use macroquad::math::{Rect, Vec2, vec2};

/// The frame around the cells.
pub const RIM: f32 = 7.0;
const MARGIN: f32 = 6.0;
/// Clear space for the snow on top of the frame and the icicles under it.
const EAVES: f32 = 22.0;
const GAP: f32 = 18.0;
/// On a large screen the board leaves some of the winter to see.
const LARGEST_BOARD: f32 = 590.0;
const SCORE_STRIP: f32 = 62.0;
const SCORE_COLUMN: Vec2 = vec2(150.0, 204.0);

#[derive(Clone, Copy)]
pub struct Layout {
    size: Size,
    /// The cells, without their frame.
    pub board: Rect,
    pub cell: f32,
    /// For score, lives and level: a strip above the board, or a column beside it.
    pub score: Rect,
    /// For the screen's own use: under the board, or on its other side.
    pub aside: Rect,
}

impl Layout {
    /// Upright or sideways, whichever gives the larger board while leaving `aside` free.
    pub fn fit(canvas: &Canvas, room: Rect, size: Size, aside: Vec2) -> Self {
        let cell_for = |side: f32| {
            let cell = (side - 2.0 * RIM).clamp(80.0, LARGEST_BOARD) / f32::from(size.side());
            canvas.snap(cell - canvas.hairline() / 2.0)
        };
        let room = inset(room, MARGIN);
        let above = ROW_HEIGHT + SCORE_STRIP + EAVES;
        let upright = cell_for(room.w.min(room.h - above - EAVES - aside.y));
        let sideways = cell_for((room.h - 1.6 * EAVES).min(room.w - SCORE_COLUMN.x - aside.x - 2.0 * GAP));
        let cell = upright.max(sideways);
        let side = cell * f32::from(size.side()) + 2.0 * RIM;

        let (frame, score, aside) = if room.h > room.w && upright >= sideways || upright > sideways {
            let top = room.y + above + (room.h - above - side - EAVES - aside.y) / 2.0;
            let frame = Rect::new(room.center().x - side / 2.0, top, side, side);
            let width = side.max(room.w.min(340.0));
            let score =
                Rect::new(room.center().x - width / 2.0, top - EAVES - SCORE_STRIP, width, SCORE_STRIP);
            (frame, score, Rect { y: frame.bottom() + EAVES, h: aside.y, ..score })
        } else {
            let left = (room.center().x - side / 2.0).min(room.right() - aside.x - GAP - side);
            let frame = Rect::new(
                left,
                room.center().y - side / 2.0 - (room.h - side - 2.0 * EAVES).clamp(0.0, EAVES) / 2.0,
                side,
                side,
            );
            let top = frame.y.max(room.y + ROW_HEIGHT);
            let score = Rect::new(left - GAP - SCORE_COLUMN.x, top, SCORE_COLUMN.x, SCORE_COLUMN.y);
            (frame, score, Rect::new(frame.right() + GAP, top, aside.x, aside.y.min(room.bottom() - top)))
        };
        let board = inset(frame, RIM);
        Self {
            size,
            board: Rect { x: canvas.snap(board.x), y: canvas.snap(board.y), ..board },
            cell,
            score,
            aside,
        }
    }

    /// From a place on the board, measured in cells, to the canvas.
    pub fn point(&self, place: Vec2) -> Vec2 {
        self.board.point() + place * self.cell
    }

    /// The other way.
    pub fn place(&self, point: Vec2) -> Vec2 {
        (point - self.board.point()) / self.cell
    }

    /// The cells from `first` to `last`, corner to corner.
    pub fn span(&self, first: Cell, last: Cell) -> Rect {
        let (from, to) = (self.point(middle(first) - 0.5), self.point(middle(last) + 0.5));
        Rect::new(from.x, from.y, to.x - from.x, to.y - from.y)
    }

    pub fn size(&self) -> Size {
        self.size
    }
}

/// The middle of a cell, measured in cells.
pub fn middle(cell: Cell) -> Vec2 {
    vec2(cell.column.into(), cell.row.into()) + 0.5
}
