//! Which touch buttons a player has, and where they would like them.

use crate::{Area, Control};
use std::ops::RangeInclusive;

/// Where a right-handed player has put one button.
///
/// Distances are to its middle, in hundredths of a standard button with its gap. So on another screen, or at
/// another [`Arrangement::size`], the buttons stay together in their corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// Whether `across` is from the right edge, and not the left.
    pub is_from_right: bool,
    pub across: u16,
    /// From the bottom.
    pub up: u16,
    /// Per cent.
    pub size: u16,
}

impl Place {
    pub const DISTANCES: RangeInclusive<u16> = 0..=5000;
    pub const SIZES: RangeInclusive<u16> = 60..=200;
}

/// The buttons for one way of holding the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrangement {
    /// Of them all, per cent.
    pub size: u16,
    places: [Option<Place>; 8],
}

impl Default for Arrangement {
    fn default() -> Self {
        Self { size: 100, places: [None; 8] }
    }
}

impl Arrangement {
    pub const SIZES: RangeInclusive<u16> = 70..=160;

    /// None while the button has its standard place.
    pub fn place(&self, control: Control) -> Option<Place> {
        self.places[control as usize]
    }

    pub fn set_place(&mut self, control: Control, place: Place) {
        self.places[control as usize] = Some(place);
    }
}

/// One player's touch buttons. Any plan can be laid out: [`ButtonLayout`](crate::ButtonLayout) mends what will not fit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ButtonPlan {
    pub has_left_turn: bool,
    pub has_half_turn: bool,
    pub upright: Arrangement,
    pub sideways: Arrangement,
}

impl ButtonPlan {
    pub fn has(&self, control: Control) -> bool {
        match control {
            Control::Anticlockwise => self.has_left_turn,
            Control::Half => self.has_half_turn,
            _ => true,
        }
    }

    /// Adds or removes the left turn, and leaves the right turn where it was put.
    pub fn set_left_turn(&mut self, has_left_turn: bool, left_handed: bool) {
        if std::mem::replace(&mut self.has_left_turn, has_left_turn) != has_left_turn && left_handed {
            for arrangement in [&mut self.upright, &mut self.sideways] {
                arrangement.places.swap(Control::Clockwise as usize, Control::Anticlockwise as usize);
            }
        }
    }

    pub fn arrangement(&self, screen: Area) -> &Arrangement {
        if screen.is_upright() { &self.upright } else { &self.sideways }
    }

    pub fn arrangement_mut(&mut self, screen: Area) -> &mut Arrangement {
        if screen.is_upright() { &mut self.upright } else { &mut self.sideways }
    }

    /// Whose place a button takes. In the mirror, what goes left must stay left of what goes right.
    pub(crate) fn slot(&self, control: Control, left_handed: bool) -> Control {
        match control {
            _ if !left_handed => control,
            Control::Left => Control::Right,
            Control::Right => Control::Left,
            Control::Clockwise if self.has_left_turn => Control::Anticlockwise,
            Control::Anticlockwise => Control::Clockwise,
            _ => control,
        }
    }

    /// The place that a slot has until it is moved, and whether its button is two wide.
    ///
    /// Turning is the commoner job, so it takes the outer place, where the thumb rests. More turns take half of
    /// a drop each, so they cost the boards nothing.
    pub(crate) fn standard(&self, slot: Control) -> (Place, bool) {
        let more_turns = u8::from(self.has_left_turn) + u8::from(self.has_half_turn);
        let (is_from_right, across, up) = match (slot, more_turns) {
            (Control::Left, _) => (false, 50, 150),
            (Control::Right, _) => (false, 150, 150),
            (Control::SoftDrop, 2) => (false, 50, 50),
            (Control::SoftDrop, _) => (false, 100, 50),
            (Control::Half, 2) => (false, 150, 50),
            (Control::Clockwise, _) => (true, 50, 150),
            (Control::Anticlockwise | Control::Half, _) | (Control::Hold, 0) => (true, 150, 150),
            (Control::Hold, _) => (true, 150, 50),
            (Control::HardDrop, 0) => (true, 100, 50),
            (Control::HardDrop, _) => (true, 50, 50),
        };
        (Place { is_from_right, across, up, size: 100 }, across == 100)
    }
}
