use crate::{Area, Control, Point};

/// The least a fingertip can hit without looking.
const SMALLEST: f32 = 48.0;
const WIDEST: f32 = 88.0;
const TALLEST: f32 = 68.0;
const GAP: f32 = 6.0;
/// Around each thumb's cluster.
const MARGIN: f32 = 10.0;
/// A touch this near a button counts, so that the gaps between buttons are not dead.
const REACH: f32 = MARGIN;

/// The shares of the screen that one button would like.
const PORTRAIT_HEIGHT_SHARE: f32 = 0.072;
const LANDSCAPE_WIDTH_SHARE: f32 = 0.085;
const LANDSCAPE_HEIGHT_SHARE: f32 = 0.2;

/// Where the six touch buttons are: a cluster for each thumb, in the bottom corners.
///
/// ```text
/// [left] [right]      [hold] [turn]
/// [ soft drop  ]      [ hard drop ]
/// ```
///
/// In portrait the clusters lie under the boards, and in landscape on either side of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ButtonLayout {
    buttons: [(Control, Area); 6],
    room: Area,
}

impl ButtonLayout {
    /// Lays the buttons out on `screen`. For the left-handed, the thumbs swap jobs.
    pub fn new(screen: Area, left_handed: bool) -> Self {
        let portrait = screen.height >= screen.width;
        let (width, height) = if portrait {
            ((screen.width - 4.0 * MARGIN - 2.0 * GAP) / 4.0, screen.height * PORTRAIT_HEIGHT_SHARE)
        } else {
            (screen.width * LANDSCAPE_WIDTH_SHARE, screen.height * LANDSCAPE_HEIGHT_SHARE)
        };
        let (width, height) =
            (width.floor().clamp(SMALLEST, WIDEST), height.floor().clamp(SMALLEST, TALLEST));
        let (cluster_width, cluster_height) = (2.0 * width + GAP, 2.0 * height + GAP);

        let y = screen.y + screen.height - MARGIN - cluster_height;
        let cluster = |x: f32, [first, second, wide]: [Control; 3]| {
            [
                (first, Area { x, y, width, height }),
                (second, Area { x: x + width + GAP, y, width, height }),
                (wide, Area { x, y: y + height + GAP, width: cluster_width, height }),
            ]
        };
        let moving = [Control::Left, Control::Right, Control::SoftDrop];
        // Turning is the commoner job, so it takes the outer place, where the thumb rests.
        let (left, right) = match left_handed {
            false => (moving, [Control::Hold, Control::Clockwise, Control::HardDrop]),
            true => ([Control::Clockwise, Control::Hold, Control::HardDrop], moving),
        };
        let left = cluster(screen.x + MARGIN, left);
        let right = cluster(screen.x + screen.width - MARGIN - cluster_width, right);

        let room = if portrait {
            Area { height: (screen.height - cluster_height - 2.0 * MARGIN).max(0.0), ..screen }
        } else {
            let side = cluster_width + 2.0 * MARGIN;
            Area { x: screen.x + side, width: (screen.width - 2.0 * side).max(0.0), ..screen }
        };
        Self { buttons: [left[0], left[1], left[2], right[0], right[1], right[2]], room }
    }

    /// Each button and its place.
    pub fn buttons(&self) -> &[(Control, Area)] {
        &self.buttons
    }

    /// The part of the screen that is left for the boards.
    pub fn room(&self) -> Area {
        self.room
    }

    /// The button that a touch at `point` is meant for.
    pub(crate) fn button_at(&self, point: Point) -> Option<Control> {
        self.buttons
            .iter()
            .map(|(control, area)| (*control, area.distance_to(point)))
            .filter(|&(_, distance)| distance <= REACH)
            .min_by(|one, other| one.1.total_cmp(&other.1))
            .map(|(control, _)| control)
    }

    /// The button that `point` is squarely on.
    pub(crate) fn button_under(&self, point: Point) -> Option<Control> {
        self.buttons.iter().find(|(_, area)| area.distance_to(point) == 0.0).map(|(control, _)| *control)
    }
}
