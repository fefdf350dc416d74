//! Ornaments, the match-3 game: its menu, the game, and its replay.

mod caption;
mod menu;
mod miniature;
mod playing;
mod results;
mod review;
mod swapper;
mod view;

pub use menu::Menu;
pub use miniature::miniature;
pub use playing::Playing;
pub use review::Review;

use crate::context::Context;
use crate::draw::{Canvas, Text};
use crate::platform;
use cairnfall_ornaments::{Position, Tile};
use cairnfall_records::{Game, Unfinished};
use macroquad::math::{Vec2, vec2};
use serde_json::json;
use view::Layout;

const LEAST_TEXT: f32 = 10.0;

/// The player's unfinished game, of this seed if one is given.
pub fn unfinished(seed: Option<u64>, context: &Context) -> Option<Unfinished> {
    let is_wanted =
        |game: &Game| matches!(game, Game::Ornaments(its) if seed.is_none_or(|seed| seed == its.seed));
    super::unfinished::find(context, is_wanted)
}

/// Wraps `text` at `size`, or as much smaller as it takes to fit `room` while it can still be read.
fn fit_lines(text: &str, mut size: f32, room: Vec2) -> (Vec<&str>, Text) {
    loop {
        let style = Text::sized(size).centered();
        let lines = style.wrap(text, room.x);
        if lines.len() as f32 * style.line_height() <= room.y || size <= LEAST_TEXT {
            return (lines, style);
        }
        size -= 1.0;
    }
}

/// Draws `lines` one under another, with the middle of them all at `at`.
fn draw_lines(canvas: &mut Canvas, lines: &[&str], at: Vec2, style: Text) {
    for (index, line) in lines.iter().enumerate() {
        let down = (index as f32 + 0.5 - lines.len() as f32 / 2.0) * style.line_height();
        canvas.text(line, at + vec2(0.0, down), style);
    }
}

/// What the end-to-end tests can see of the board on screen.
fn announce(position: &Position, layout: &Layout, zoom: f32, is_at_rest: bool) {
    platform::announce(|| {
        let letter = |(_, tile)| match tile {
            Tile::Ornament(symbol) => char::from(b'a' + symbol as u8),
            Tile::Bomb { fuse } => char::from(b'0' + fuse),
            Tile::Skull => 'X',
            Tile::Heart => 'H',
        };
        let matches =
            position.board.matching_swaps().map(|swap| swap.cells().map(|cell| [cell.column, cell.row]));
        json!({
            "tiles": position.board.tiles().map(letter).collect::<String>(),
            "matches": matches.collect::<Vec<_>>(),
            "score": position.score,
            "lives": position.lives,
            "moves": position.moves,
            "at_rest": is_at_rest,
            "grid": [layout.board.x * zoom, layout.board.y * zoom, layout.cell * zoom],
        })
    });
}
