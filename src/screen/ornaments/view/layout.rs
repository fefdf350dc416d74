//! Where the board and its panels go.

use crate::draw::{Canvas, inset, square};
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
const LARGEST_BOARD: f32 = 604.0;
const SCORE_STRIP: f32 = 62.0;
pub const STRIP_WIDTH: f32 = 340.0;
const NARROWEST_STRIP: f32 = 250.0;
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
    /// Whichever arrangement gives the largest board beside a space of `aside`.
    pub fn fit(canvas: &Canvas, room: Rect, size: Size, aside: Vec2) -> Self {
        let room = inset(room, MARGIN);
        let arrangements = [upright(room, aside), stacked(room, aside), flanked(room, aside)];
        let larger =
            |best: Places, other: Places| if other.frame.w > best.frame.w - 1.0 { other } else { best };
        let Places { frame, score, aside } = arrangements.into_iter().reduce(larger).unwrap_or_default();
        let cells = f32::from(size.side());
        let cell = canvas.snap((frame.w - 2.0 * RIM) / cells - canvas.hairline() / 2.0).max(1.0);
        let board = square(frame.center(), cell * cells);
        let board = Rect { x: canvas.snap(board.x), y: canvas.snap(board.y), ..board };
        Self { size, board, cell, score, aside }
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

#[derive(Default)]
struct Places {
    frame: Rect,
    score: Rect,
    aside: Rect,
}

/// Score, board and aside from top to bottom. On a short screen the aside gives way, and scrolls.
fn upright(room: Rect, aside: Vec2) -> Places {
    let above = ROW_HEIGHT + SCORE_STRIP + EAVES;
    let height = room.h - above - EAVES;
    let side = room.w.min(height - aside.y.min(0.38 * height)).min(LARGEST_BOARD);
    let aside_height = aside.y.min(height - side);
    let top = room.y + above + (height - side - aside_height) / 2.0;
    let frame = Rect::new(room.center().x - side / 2.0, top, side, side);
    let width = side.max(room.w.min(STRIP_WIDTH));
    let score = Rect::new(room.center().x - width / 2.0, top - EAVES - SCORE_STRIP, width, SCORE_STRIP);
    Places { frame, score, aside: Rect { y: frame.bottom() + EAVES, h: aside_height, ..score } }
}

/// The board between the score and the aside.
fn flanked(room: Rect, aside: Vec2) -> Places {
    let side = tallest(room).min(room.w - SCORE_COLUMN.x - aside.x - 2.0 * GAP);
    let left = (room.center().x - side / 2.0).min(room.right() - aside.x - GAP - side);
    let frame = Rect::new(left, room.center().y - side / 2.0, side, side);
    let top = frame.y.max(room.y + ROW_HEIGHT);
    let score = Rect::new(left - GAP - SCORE_COLUMN.x, top, SCORE_COLUMN.x, SCORE_COLUMN.y);
    Places {
        frame,
        score,
        aside: Rect::new(frame.right() + GAP, top, aside.x, aside.y.min(room.bottom() - top)),
    }
}

/// The board at the left, clear of the pause button, and the score over the aside at the right.
fn stacked(room: Rect, aside: Vec2) -> Places {
    let width = aside.x.max(NARROWEST_STRIP);
    let side = tallest(room).min(room.w - ROW_HEIGHT - GAP - width);
    let left = room.center().x + (ROW_HEIGHT - side - GAP - width) / 2.0;
    let frame = Rect::new(left, room.center().y - side / 2.0, side, side);
    let score = Rect::new(frame.right() + GAP, frame.y.max(room.y + ROW_HEIGHT), width, SCORE_STRIP);
    let top = score.bottom() + MARGIN;
    Places { frame, score, aside: Rect { y: top, h: aside.y.min(room.bottom() - top), ..score } }
}

fn tallest(room: Rect) -> f32 {
    (room.h - 1.6 * EAVES).min(LARGEST_BOARD)
}

/// The middle of a cell, measured in cells.
pub fn middle(cell: Cell) -> Vec2 {
    vec2(cell.column.into(), cell.row.into()) + 0.5
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_every_screen_the_board_is_large_and_nothing_overlaps() {
        let windows = [(320, 568), (568, 320), (390, 844), (844, 390), (640, 480), (768, 1024), (1920, 1080)];
        for (width, height) in windows {
            let mut canvas = Canvas::default();
            canvas.begin(vec2(width as f32, height as f32), 2.0, 0);
            for aside in [vec2(150.0, 60.0), vec2(250.0, 254.0)] {
                let room = canvas.area();
                let Layout { board, score, aside, .. } = Layout::fit(&canvas, room, Size::Large, aside);
                assert!(board.w >= 220.0, "{board:?} in {width} × {height}");
                assert!(!board.overlaps(&score) && !board.overlaps(&aside) && !score.overlaps(&aside));
                assert!(
                    [board, score, aside].iter().all(|part| room
                        .combine_with(*part)
                        .size()
                        .distance(room.size())
                        < 0.1)
                );
            }
        }
    }
}
