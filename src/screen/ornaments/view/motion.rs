//! How long each event takes to show, and where it puts the tiles meanwhile.
//!
//! An event is applied as it begins. Tiles that it moved are drawn on their way to where they already are,
//! and tiles that it removed are drawn from the event itself.

use super::layout::middle;
use crate::draw::ease_out;
use cairnfall_ornaments::{Board, Cell, Event, Tile};
use macroquad::math::{Vec2, vec2};
use std::f32::consts::PI;

/// Cells a second, each second.
const GRAVITY: f32 = 70.0;
const BOUNCE_SECONDS: f32 = 0.13;
const BOUNCE_HEIGHT: f32 = 0.08;

/// A tile as it appears in this frame.
#[derive(Clone, Copy)]
pub struct Actor {
    pub tile: Tile,
    pub cell: Cell,
    /// Its middle, measured in cells.
    pub place: Vec2,
    pub scale: f32,
    pub light: f32,
}

impl Actor {
    fn at_rest((cell, tile): (Cell, Tile)) -> Self {
        Self { tile, cell, place: middle(cell), scale: 1.0, light: 0.0 }
    }
}

pub fn seconds(event: &Event) -> f32 {
    match event {
        Event::Swapped(_) => 0.15,
        Event::Missed => 0.45,
        Event::FusesBurned => 0.06,
        Event::Matched { .. } => 0.3,
        Event::Fell { dealt, .. } => {
            let longest = dealt.iter().map(|(cell, _)| cell.row + 1).max().unwrap_or(0);
            fall_seconds(longest.into()) + BOUNCE_SECONDS
        }
        Event::Exploded { .. } => 0.55,
        Event::LifeGained(_) | Event::LifeLost(_) | Event::Redealt(_) => 0.8,
        _ => 0.0,
    }
}

/// The tiles that `event` removed from the board.
pub fn removed(event: &Event) -> Vec<(Cell, Tile)> {
    let mut tiles: Vec<(Cell, Tile)> = Vec::new();
    match event {
        Event::Matched { lines, .. } => {
            for tile in
                lines.iter().flat_map(|line| line.cells().map(|cell| (cell, Tile::Ornament(line.symbol))))
            {
                if !tiles.contains(&tile) {
                    tiles.push(tile);
                }
            }
        }
        Event::Exploded { bombs, destroyed, .. } => {
            tiles.extend(destroyed);
            tiles.extend(bombs.iter().map(|&cell| (cell, Tile::Bomb { fuse: 0 })));
        }
        _ => {}
    }
    tiles
}

/// Every tile to draw, `age` seconds into `event`. The last are on top.
pub fn actors(board: &Board, event: Option<&Event>, age: f32, is_calm: bool) -> Vec<Actor> {
    let mut actors: Vec<Actor> = board.tiles().map(Actor::at_rest).collect();
    let Some(event) = event else { return actors };
    let (progress, liveliness) = ((age / seconds(event)).min(1.0), if is_calm { 0.0 } else { 1.0 });
    for actor in &mut actors {
        animate(actor, event, age, progress, liveliness);
    }
    actors.extend(removed(event).into_iter().map(Actor::at_rest).map(|mut actor| {
        match (event, actor.tile) {
            (Event::Matched { .. }, _) => {
                (actor.light, actor.scale) = (ease_out(progress), 1.0 + 0.16 * ease_out(progress))
            }
            (_, Tile::Bomb { fuse: 0 }) => {
                (actor.light, actor.scale) = (progress, 1.0 + 0.35 * progress * progress)
            }
            _ => actor.place.x += 0.04 * liveliness * (16.0 * PI * progress).sin() * progress,
        }
        actor
    }));
    if let Event::LifeGained(cell) | Event::LifeLost(cell) = *event {
        let tile = if event.lives() > 0 { Tile::Heart } else { Tile::Skull };
        actors.push(Actor {
            scale: 1.0 + 0.7 * ease_out(progress),
            light: 0.6,
            ..Actor::at_rest((cell, tile))
        });
    }
    actors
}

fn animate(actor: &mut Actor, event: &Event, age: f32, progress: f32, liveliness: f32) {
    let cell = actor.cell;
    match event {
        Event::Swapped(swap) if swap.cells().contains(&cell) => {
            let [first, second] = swap.cells();
            let (from, passes_over) = if cell == first { (second, -1.0) } else { (first, 1.0) };
            actor.place = middle(from).lerp(actor.place, ease_out(progress));
            actor.scale += 0.18 * passes_over * liveliness * (PI * progress).sin();
        }
        Event::Missed => actor.place.x += 0.07 * liveliness * (6.0 * PI * progress).sin() * (1.0 - progress),
        Event::Fell { falls, dealt } => {
            let fallen = falls.iter().find(|fall| fall.to == cell).map(|fall| fall.to.row - fall.from.row);
            // New tiles wait above the board in a stack as tall as their column's gap.
            let gap = || dealt.iter().filter(|(new, _)| new.column == cell.column).count() as u8;
            if let Some(rows) = fallen.or_else(|| Some(gap()).filter(|&gap| cell.row < gap)) {
                actor.place -= vec2(0.0, height(rows.into(), age, liveliness));
            }
        }
        Event::Redealt(_) if matches!(actor.tile, Tile::Ornament(_)) => {
            actor.scale = ease_out(2.5 * progress - 0.08 * f32::from(cell.row + cell.column));
        }
        _ => {}
    }
}

fn fall_seconds(rows: f32) -> f32 {
    (2.0 * rows / GRAVITY).sqrt()
}

/// How far above its place a tile is, `age` seconds after it was dropped from `rows` up.
fn height(rows: f32, age: f32, liveliness: f32) -> f32 {
    let since_landing = age - fall_seconds(rows);
    if since_landing < 0.0 {
        return rows - GRAVITY * age * age / 2.0;
    }
    BOUNCE_HEIGHT * liveliness * (PI * (since_landing / BOUNCE_SECONDS).min(1.0)).sin()
}

#[cfg(test)]
mod tests {
    use super::*;
    use cairnfall_ornaments::{Game, Size};

    #[test]
    fn every_event_ends_with_each_tile_in_its_cell_and_a_fall_starts_where_the_tiles_were() {
        let mut game = Game::new(Size::Medium, 1);
        let mut position = game.position().clone();
        while !game.is_over() {
            let swap = position.board.matching_swaps().next().unwrap_or(0.into());
            for event in game.play(swap).unwrap() {
                let before = position.board.clone();
                position.apply(&event);
                let ended = actors(&position.board, Some(&event), seconds(&event), false);
                assert!(
                    ended.iter().all(|actor| actor.place.distance(middle(actor.cell)) < 0.001),
                    "{event:?}"
                );
                if let Event::Fell { .. } | Event::Swapped(_) = event {
                    let begun = actors(&position.board, Some(&event), 0.0, false);
                    let is_drawn = |(cell, tile)| {
                        begun.iter().any(|actor| (actor.place, actor.tile) == (middle(cell), tile))
                    };
                    assert!(before.tiles().all(is_drawn), "{event:?}");
                }
            }
        }
    }
}
