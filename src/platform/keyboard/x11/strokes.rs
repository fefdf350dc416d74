//! Pairs miniquad's key events with our own copies of them.
//!
//! The two streams have the same order, but either can lack an event: ours begins later, and miniquad throws away
//! whatever comes while it waits for the clipboard.

use crate::platform::keyboard::layout::index;
use macroquad::input::KeyCode;
use std::collections::VecDeque;

/// The ends of frames that a stroke outlasts. Xlib can keep an event from miniquad for one frame more than from us.
const LIFE: u8 = 3;

#[derive(Clone, Copy)]
pub struct Stroke {
    pub is_down: bool,
    /// What miniquad will call the key, if that is the name of a place.
    pub symbol: Option<KeyCode>,
    pub place: Option<KeyCode>,
}

/// Those that miniquad has yet to report, with their ages.
#[derive(Default)]
pub struct Strokes(VecDeque<(Stroke, u8)>);

impl Strokes {
    pub fn add(&mut self, stroke: Stroke) {
        self.0.push_back((stroke, 0));
    }

    pub fn end_frame(&mut self) {
        self.0.retain_mut(|(_, age)| {
            *age += 1;
            *age <= LIFE
        });
    }

    /// The key that the game should hear for one of miniquad's events. None if no copy of it has come.
    pub fn take(&mut self, key: KeyCode, is_down: bool) -> Option<KeyCode> {
        let symbol = index(key).map(|_| key);
        let found =
            self.0.iter().position(|(stroke, _)| (stroke.is_down, stroke.symbol) == (is_down, symbol))?;
        let (stroke, _) = self.0.drain(..=found).next_back()?;
        Some(stroke.place.filter(|_| symbol.is_some() || key == KeyCode::Unknown).unwrap_or(key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use KeyCode::*;

    fn tap(strokes: &mut Strokes, symbol: Option<KeyCode>, place: Option<KeyCode>) {
        [true, false].into_iter().for_each(|is_down| strokes.add(Stroke { is_down, symbol, place }));
    }

    fn heard(strokes: &mut Strokes, key: KeyCode) -> [Option<KeyCode>; 2] {
        [true, false].map(|is_down| strokes.take(key, is_down))
    }

    #[test]
    fn a_key_that_writes_goes_by_its_place_and_any_other_by_its_function() {
        let mut strokes = Strokes::default();
        let keys =
            [(Unknown, None, Some(X)), (Left, None, None), (Y, Some(Y), Some(Z)), (Escape, None, Some(Q))];
        keys.into_iter().for_each(|(_, symbol, place)| tap(&mut strokes, symbol, place));
        assert_eq!(
            keys.map(|key| heard(&mut strokes, key.0)),
            [X, Left, Z, Escape].map(|key| [Some(key); 2])
        );
    }

    #[test]
    fn an_event_that_either_side_missed_does_not_shift_the_rest() {
        let mut strokes = Strokes::default();
        tap(&mut strokes, Some(V), Some(V));
        tap(&mut strokes, Some(A), Some(Q));
        assert_eq!(heard(&mut strokes, B), [None; 2]);
        assert_eq!(heard(&mut strokes, A), [Some(Q); 2]);

        tap(&mut strokes, None, Some(V));
        (0..=LIFE).for_each(|_| strokes.end_frame());
        tap(&mut strokes, None, Some(Z));
        (0..LIFE).for_each(|_| strokes.end_frame());
        assert_eq!(heard(&mut strokes, Unknown), [Some(Z); 2]);
    }
}
