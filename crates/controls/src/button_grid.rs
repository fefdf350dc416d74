//! Places to pixels on one screen, and keeping buttons off each other.

use crate::{Area, Place, Point};

/// The least a fingertip can hit without looking.
pub const SMALLEST: f32 = 48.0;
const WIDEST: f32 = 88.0;
const TALLEST: f32 = 68.0;
const GAP: f32 = 6.0;
/// A place is kept to within a pixel or so, which may take that much from a gap.
const LEAST_GAP: f32 = 2.0;
/// Between a button and the edge of the screen, or the boards.
pub const MARGIN: f32 = 10.0;

/// The shares of the screen that one button would like.
const PORTRAIT_HEIGHT_SHARE: f32 = 0.072;
const LANDSCAPE_WIDTH_SHARE: f32 = 0.085;
const LANDSCAPE_HEIGHT_SHARE: f32 = 0.2;
/// However large the buttons are asked to be, they leave the boards this much: a share upright, and a width sideways.
const BOARDS_SHARE: f32 = 0.55;
const BOARDS_WIDTH: f32 = 190.0;

/// A screen and the size of its standard button.
#[derive(Clone, Copy)]
pub struct Grid {
    screen: Area,
    left_handed: bool,
    width: f32,
    height: f32,
}

impl Grid {
    /// `size` is per cent.
    pub fn new(screen: Area, left_handed: bool, size: u16) -> Self {
        let half = |length: f32| (length - 2.0 * MARGIN - GAP) / 2.0;
        let (liked, most) = if screen.is_upright() {
            let width = half(screen.width / 2.0);
            (
                (width, screen.height * PORTRAIT_HEIGHT_SHARE),
                (width, half(screen.height * (1.0 - BOARDS_SHARE))),
            )
        } else {
            (
                (screen.width * LANDSCAPE_WIDTH_SHARE, screen.height * LANDSCAPE_HEIGHT_SHARE),
                (half((screen.width - BOARDS_WIDTH) / 2.0), half(screen.height)),
            )
        };
        let length = |liked: f32, longest: f32, most: f32| {
            (liked.floor().clamp(SMALLEST, longest) * f32::from(size) / 100.0).min(most).floor().max(SMALLEST)
        };
        let (width, height) = (length(liked.0, WIDEST, most.0), length(liked.1, TALLEST, most.1));
        Self { screen, left_handed, width, height }
    }

    /// What the standard places leave: under them in portrait, and between them in landscape.
    pub fn standard_room(&self) -> Area {
        let (screen, cluster) = (self.screen, |length: f32| 2.0 * length + GAP + 2.0 * MARGIN);
        if screen.is_upright() {
            Area { height: (screen.height - cluster(self.height)).max(0.0), ..screen }
        } else {
            let side = cluster(self.width);
            Area { x: screen.x + side, width: (screen.width - 2.0 * side).max(0.0), ..screen }
        }
    }

    pub fn area(&self, place: Place, is_wide: bool) -> Area {
        let distance = |hundredths: u16, length: f32| {
            MARGIN - GAP / 2.0 + f32::from(hundredths) * (length + GAP) / 100.0
        };
        let (across, up) = (distance(place.across, self.width), distance(place.up, self.height));
        let x = if place.is_from_right == self.left_handed {
            self.screen.x + across
        } else {
            self.screen.right() - across
        };
        self.area_around(Point { x, y: self.screen.bottom() - up }, place.size, is_wide)
    }

    /// As near to `centre` as the screen allows.
    pub fn area_around(&self, centre: Point, size: u16, is_wide: bool) -> Area {
        let length = |standard: f32, screen: f32| {
            (standard * f32::from(size) / 100.0).min(screen - 2.0 * MARGIN).floor().max(SMALLEST)
        };
        let width = length(if is_wide { 2.0 * self.width + GAP } else { self.width }, self.screen.width);
        self.on_screen(
            Area { width, height: length(self.height, self.screen.height), ..self.screen }.around(centre),
        )
    }

    /// Measured from the nearer side, whose thumb it belongs to.
    pub fn place(&self, area: Area, size: u16) -> Place {
        let hundredths = |distance: f32, length: f32| {
            (((distance - MARGIN + GAP / 2.0) * 100.0 / (length + GAP) + 0.5) as u16)
                .min(*Place::DISTANCES.end())
        };
        let Point { x, y } = area.centre();
        let (from_left, from_right) = (x - self.screen.x, self.screen.right() - x);
        Place {
            is_from_right: (from_right < from_left) != self.left_handed,
            across: hundredths(from_left.min(from_right), self.width),
            up: hundredths(self.screen.bottom() - y, self.height),
            size,
        }
    }

    fn on_screen(&self, area: Area) -> Area {
        let screen = self.screen;
        let x = area.x.min(screen.right() - MARGIN - area.width).max(screen.x + MARGIN);
        Area { x, y: area.y.max(screen.y + MARGIN).min(screen.bottom() - MARGIN - area.height), ..area }
    }

    /// The nearest place to `wanted` that is clear of the `others`, if there is one.
    pub fn clear_of(&self, wanted: Area, others: &[Area]) -> Option<Area> {
        let (mut columns, mut rows) = (vec![wanted.x], vec![wanted.y]);
        for other in others {
            columns.extend([other.x - GAP - wanted.width, other.right() + GAP]);
            rows.extend([other.y - GAP - wanted.height, other.bottom() + GAP]);
        }
        let (mut nearest, mut least) = (None, f32::INFINITY);
        for &x in &columns {
            for &y in &rows {
                let area = self.on_screen(Area { x, y, ..wanted });
                let distance = area.offset_from(wanted);
                if distance < least && is_clear(area, others) {
                    (nearest, least) = (Some(area), distance);
                }
            }
        }
        nearest
    }
}

pub fn is_clear(area: Area, others: &[Area]) -> bool {
    others.iter().all(|other| {
        let across = (other.x - area.right()).max(area.x - other.right());
        across.max(other.y - area.bottom()).max(area.y - other.bottom()) >= LEAST_GAP
    })
}
