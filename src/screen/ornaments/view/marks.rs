//! What is marked on the board, under the tiles: the reach of bombs, and the cells that an event is about.

use super::art::{self, EMBER};
use super::layout::Layout;
use super::motion::Actor;
use crate::draw::{Canvas, Color, inset, square, theme};
use cairnfall_ornaments::{Event, Tile};

/// A square over all that each bomb would destroy, hotter as its fuse shortens, and a halo on any life at stake.
pub fn reaches(canvas: &mut Canvas, layout: &Layout, actors: &[Actor]) {
    for bomb in actors {
        let Tile::Bomb { fuse } = bomb.tile else { continue };
        let (color, heat) = match fuse {
            0 | 1 => (theme::DANGER, 0.75 + 0.25 * canvas.wave(0.8, 0.25)),
            2 | 3 => (EMBER, 0.55),
            _ => (art::GOLD, 0.3),
        };
        if let Some(reach) = square(layout.point(bomb.place), 3.0 * layout.cell).intersect(layout.board) {
            canvas.panel(inset(reach, 1.0), 0.2 * layout.cell, color.fade(0.24 * heat));
            canvas.outline(inset(reach, 1.0), 0.2 * layout.cell, 1.5, color.fade(0.2 + heat));
        }
        for actor in actors.iter().filter(|actor| bomb.cell.reaches(actor.cell)) {
            let halo = match actor.tile {
                Tile::Skull => theme::DANGER,
                Tile::Heart => theme::GOOD,
                _ => continue,
            };
            canvas.glow(square(layout.point(actor.place), 2.1 * layout.cell), halo);
        }
    }
}

/// `is_held` is for a replay that stands on the event: then even what is plain in motion needs marking.
pub fn event(canvas: &mut Canvas, layout: &Layout, event: &Event, is_held: bool) {
    match event {
        Event::Matched { lines, .. } => {
            for line in lines {
                let area = inset(layout.span(line.start, line.cells().last().unwrap_or(line.start)), 1.0);
                canvas.panel(
                    area,
                    0.3 * layout.cell,
                    art::color_of(canvas, Tile::Ornament(line.symbol)).fade(0.3),
                );
                canvas.outline(area, 0.3 * layout.cell, 2.0, Color::WHITE.fade(0.85));
            }
        }
        Event::Swapped(swap) if is_held => {
            canvas.outline(
                layout.span(swap.cells()[0], swap.cells()[1]),
                0.2 * layout.cell,
                2.5,
                theme::ACCENT,
            );
        }
        Event::Fell { dealt, .. } if is_held => {
            for &(cell, _) in dealt {
                canvas.outline(inset(layout.span(cell, cell), 1.5), 0.2 * layout.cell, 2.0, theme::GOOD);
            }
        }
        Event::Missed | Event::LifeLost(_) => canvas.rect(layout.board, theme::DANGER.fade(0.14)),
        _ => {}
    }
}
