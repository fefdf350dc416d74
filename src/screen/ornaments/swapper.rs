//! Drags, taps, keys and buttons to swaps. A wrong swap costs a life, so nothing doubtful counts as one.

use super::view::{Touches, middle};
use crate::input::{Nav, Phase};
use cairnfall_ornaments::{Cell, Size, Swap};
use macroquad::math::{Vec2, vec2};

/// A drag swaps once it has gone this far, in cells, and this many times further one way than the other.
const DRAG_LENGTH: f32 = 0.45;
const DRAG_CLARITY: f32 = 1.6;

#[derive(Clone, Copy)]
struct Press {
    id: u64,
    cell: Cell,
    start: Vec2,
    travel: Vec2,
}

pub struct Swapper {
    size: Size,
    cursor: Cell,
    shows_cursor: bool,
    picked: Option<Cell>,
    press: Option<Press>,
}

impl Swapper {
    pub fn new(size: Size) -> Self {
        let cursor = Cell { row: size.side() / 2, column: size.side() / 2 };
        Self { size, cursor, shows_cursor: false, picked: None, press: None }
    }

    /// Directions move the cursor. Accept picks up its tile, and then a direction swaps.
    pub fn step(&mut self, step: Nav) -> Option<Swap> {
        self.shows_cursor = true;
        let (rows, columns) = match step {
            Nav::Up => (-1, 0),
            Nav::Down => (1, 0),
            Nav::Left => (0, -1),
            Nav::Right => (0, 1),
            Nav::Accept => return self.tap(self.cursor),
            _ => return None,
        };
        self.cursor = Some(self.cursor.moved(rows, columns)).filter(|&cell| self.size.contains(cell))?;
        Swap::new(self.picked.take()?, self.cursor)
    }

    /// One pointer at a time drags a tile or taps it. `place` is measured in cells.
    pub fn point(&mut self, id: u64, phase: Phase, place: Vec2) -> Option<Swap> {
        if phase == Phase::Down && self.press.is_none_or(|press| press.id == id) {
            self.shows_cursor = false;
            self.press = self.cell_at(place).map(|cell| Press { id, cell, start: place, travel: Vec2::ZERO });
            self.picked = self.picked.filter(|_| self.press.is_some());
        }
        let press = self.press.as_mut().filter(|press| press.id == id)?;
        press.travel = place - press.start;
        let Press { cell, travel, .. } = *press;
        let target = self.cell_at(middle(cell) + pull(travel).normalize_or_zero());
        let is_far = travel.abs().max_element() >= DRAG_LENGTH;
        let is_clear = travel.abs().max_element() >= DRAG_CLARITY * travel.abs().min_element();
        if let Some(target) = target.filter(|_| is_far && is_clear && phase != Phase::Cancel) {
            self.let_go();
            self.cursor = target;
            return Swap::new(cell, target);
        }
        self.press.take_if(|_| matches!(phase, Phase::Up | Phase::Cancel));
        if phase == Phase::Up && !is_far { self.tap(cell) } else { None }
    }

    /// Returns whether a tile was picked up.
    pub fn let_go(&mut self) -> bool {
        self.press = None;
        self.picked.take().is_some()
    }

    pub fn picked(&self) -> Option<Cell> {
        self.picked
    }

    pub fn touches(&self) -> Touches {
        let pressed = self.press.map(|press| (press.cell, pull(press.travel).clamp_length_max(DRAG_LENGTH)));
        Touches {
            cursor: self.shows_cursor.then_some(self.cursor),
            picked: pressed.or(self.picked.map(|cell| (cell, Vec2::ZERO))),
            hint: None,
        }
    }

    /// A neighbour of the picked tile swaps with it, the picked tile is put down, and any other is picked up.
    fn tap(&mut self, cell: Cell) -> Option<Swap> {
        self.cursor = cell;
        let before = self.picked.take();
        let swap = before.and_then(|picked| Swap::new(picked, cell));
        self.picked = (swap.is_none() && before != Some(cell)).then_some(cell);
        swap
    }

    fn cell_at(&self, place: Vec2) -> Option<Cell> {
        let cell = Cell { row: place.y as u8, column: place.x as u8 };
        (place.min_element() >= 0.0 && self.size.contains(cell)).then_some(cell)
    }
}

/// The longer part of a drag, along its axis.
fn pull(travel: Vec2) -> Vec2 {
    if travel.x.abs() > travel.y.abs() { vec2(travel.x, 0.0) } else { vec2(0.0, travel.y) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Phase::{Cancel, Down, Move, Up};

    fn swap(one: (u8, u8), other: (u8, u8)) -> Swap {
        let [one, other] = [one, other].map(|(column, row)| Cell { row, column });
        Swap::new(one, other).unwrap()
    }

    fn swaps(events: &[(Phase, f32, f32)]) -> Vec<Swap> {
        let mut swapper = Swapper::new(Size::Small);
        events.iter().filter_map(|&(phase, x, y)| swapper.point(1, phase, vec2(x, y))).collect()
    }

    fn taps(places: &[(f32, f32)]) -> Vec<Swap> {
        swaps(&places.iter().flat_map(|&(x, y)| [(Down, x, y), (Up, x + 0.1, y)]).collect::<Vec<_>>())
    }

    #[test]
    fn a_drag_swaps_once_however_far_it_goes() {
        let drag = [(Down, 2.5, 2.5), (Move, 2.6, 3.1), (Move, 2.6, 5.0), (Up, 2.6, 6.0)];
        assert_eq!(swaps(&drag), [swap((2, 2), (2, 3))]);
        assert_eq!(swaps(&[(Down, 2.5, 2.5), (Up, 1.2, 2.5)]), [swap((2, 2), (1, 2))]);
    }

    #[test]
    fn a_diagonal_cancelled_or_outward_drag_does_nothing() {
        assert_eq!(swaps(&[(Down, 2.5, 2.5), (Move, 3.4, 3.3), (Up, 3.4, 3.3)]), []);
        assert_eq!(swaps(&[(Down, 2.5, 2.5), (Cancel, 0.0, 2.5)]), []);
        assert_eq!(swaps(&[(Down, 0.5, 0.5), (Up, -2.0, 0.5), (Down, 6.5, 6.5), (Up, 6.5, 9.0)]), []);
    }

    #[test]
    fn two_taps_swap_only_neighbours() {
        assert_eq!(taps(&[(2.5, 2.5), (3.5, 2.5)]), [swap((2, 2), (3, 2))]);
        assert_eq!(taps(&[(2.5, 2.5), (3.5, 3.5), (3.5, 4.5)]), [swap((3, 3), (3, 4))]);
        assert_eq!(taps(&[(2.5, 2.5), (2.5, 2.5), (3.5, 2.5)]), []);
        assert_eq!(taps(&[(2.5, 2.5), (-3.0, 2.5), (3.5, 2.5)]), []);
    }

    #[test]
    fn a_second_finger_is_ignored() {
        let mut swapper = Swapper::new(Size::Small);
        let events = [(1, Down, 2.5), (2, Down, 3.5), (2, Up, 5.5), (1, Up, 2.5)];
        assert!(events.iter().all(|&(id, phase, x)| swapper.point(id, phase, vec2(x, 0.5)).is_none()));
        assert_eq!(swapper.picked(), Some(Cell { row: 0, column: 2 }));
    }

    #[test]
    fn keys_pick_a_tile_and_push_it() {
        let mut swapper = Swapper::new(Size::Small);
        let steps = [Nav::Up; 5].into_iter().chain([Nav::Accept, Nav::Up, Nav::Left, Nav::Left]);
        assert_eq!(steps.filter_map(|step| swapper.step(step)).collect::<Vec<_>>(), [swap((3, 0), (2, 0))]);
    }
}
