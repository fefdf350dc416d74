use crate::button_grid::{Grid, MARGIN, SMALLEST, is_clear};
use crate::{Area, Arrangement, ButtonPlan, Control, Point};

/// A touch this near a button counts, so that the gaps between buttons are not dead.
const REACH: f32 = MARGIN;
/// A button that is put this little way onto another stops beside it, as a share of its shorter side.
const SNAP: f32 = 0.4;
/// A board with its side columns, in cells.
const BOARD_SHAPE: (f32, f32) = (16.0, 23.0);
/// Rather than shrink below this share of their standard size, the boards lie under the buttons.
const LEAST_BOARD: f32 = 0.55;

/// Where the touch buttons are. As standard there is a cluster for each thumb, in the bottom corners.
///
/// ```text
/// [left] [right]      [hold] [turn]
/// [ soft drop  ]      [ hard drop ]
/// ```
///
/// In portrait the clusters lie under the boards, and in landscape on either side of them. Whatever the plan,
/// each button is on the screen, at least 48 pixels each way, and clear of the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ButtonLayout {
    buttons: [(Control, Area); 8],
    count: usize,
    room: Area,
}

impl ButtonLayout {
    /// Lays the six standard buttons out on `screen`. For the left-handed, the thumbs swap jobs.
    pub fn new(screen: Area, left_handed: bool) -> Self {
        Self::planned(screen, left_handed, &ButtonPlan::default(), &[])
    }

    /// The same for a player's own buttons. Those in `unused` are left out, and the others stay put.
    pub fn planned(screen: Area, left_handed: bool, plan: &ButtonPlan, unused: &[Control]) -> Self {
        let Draft { grid, buttons: mut drafted, .. } = Draft::settled(screen, left_handed, *plan);
        drafted.retain(|button| !unused.contains(&button.control));
        let mut buttons = [(Control::Left, screen); 8];
        for (place, button) in buttons.iter_mut().zip(&drafted) {
            *place = (button.control, button.area);
        }
        let is_standard = drafted.iter().all(|button| !button.is_moved);
        let room = if is_standard { grid.standard_room() } else { room_among(&drafted, screen) };
        Self { buttons, count: drafted.len(), room }
    }

    /// Each button and its place.
    pub fn buttons(&self) -> &[(Control, Area)] {
        &self.buttons[..self.count]
    }

    /// The part of the screen that is left for the boards.
    pub fn room(&self) -> Area {
        self.room
    }

    /// The button that a touch at `point` is meant for.
    pub(crate) fn button_at(&self, point: Point) -> Option<Control> {
        self.buttons()
            .iter()
            .map(|(control, area)| (*control, area.distance_to(point)))
            .filter(|&(_, distance)| distance <= REACH)
            .min_by(|one, other| one.1.total_cmp(&other.1))
            .map(|(control, _)| control)
    }

    /// The button that `point` is squarely on.
    pub(crate) fn button_under(&self, point: Point) -> Option<Control> {
        self.buttons().iter().find(|(_, area)| area.distance_to(point) == 0.0).map(|(control, _)| *control)
    }
}

impl ButtonPlan {
    /// Of one button on this screen, per cent.
    pub fn size_of(&self, screen: Area, left_handed: bool, control: Control) -> u16 {
        self.arrangement(screen).place(self.slot(control, left_handed)).map_or(100, |place| place.size)
    }

    /// With one button of this `size` as near to `centre` as it can be. One that it covers changes places with
    /// it, or makes way. None if there is no room for that.
    pub fn with_button(
        &self,
        screen: Area,
        left_handed: bool,
        control: Control,
        centre: Point,
        size: u16,
    ) -> Option<Self> {
        let Draft { grid, mut plan, buttons: mut others } = Draft::settled(screen, left_handed, *self);
        let own = others.remove(others.iter().position(|button| button.control == control)?);
        let wanted = grid.area_around(centre, size, own.is_wide);
        let is_near = |area: &Area| area.offset_from(wanted) <= SNAP * wanted.width.min(wanted.height);
        let areas: Vec<Area> = others.iter().map(|other| other.area).collect();
        let area = grid.clear_of(wanted, &areas).filter(is_near).unwrap_or(wanted);
        plan.arrangement_mut(screen).set_place(own.slot, grid.place(area, size));

        let mut taken = vec![area];
        taken.extend(areas.iter().filter(|&&other| is_clear(other, &[area])));
        for other in &mut others {
            if !is_clear(other.area, &[area]) {
                let is_swapped = other.area.distance_to(area.centre()) == 0.0;
                let wanted = if is_swapped { other.area.around(own.area.centre()) } else { other.area };
                (other.area, other.is_moved) = (grid.clear_of(wanted, &taken)?, true);
                taken.push(other.area);
            }
            if other.is_moved {
                plan.arrangement_mut(screen).set_place(other.slot, grid.place(other.area, other.size));
            }
        }
        Some(plan)
    }
}

#[derive(Clone, Copy)]
struct Button {
    control: Control,
    slot: Control,
    area: Area,
    size: u16,
    is_wide: bool,
    /// From its standard place.
    is_moved: bool,
}

/// A plan on one screen.
struct Draft {
    grid: Grid,
    plan: ButtonPlan,
    buttons: Vec<Button>,
}

impl Draft {
    /// A screen that cannot hold the arrangement gets the standard one.
    fn settled(screen: Area, left_handed: bool, mut plan: ButtonPlan) -> Self {
        Self::new(screen, left_handed, plan).parted().unwrap_or_else(|| {
            *plan.arrangement_mut(screen) = Arrangement::default();
            Self::new(screen, left_handed, plan)
        })
    }

    fn new(screen: Area, left_handed: bool, plan: ButtonPlan) -> Self {
        use Control::*;
        let arrangement = plan.arrangement(screen);
        let grid = Grid::new(screen, left_handed, arrangement.size);
        let controls = match left_handed {
            false => [Left, Right, SoftDrop, Hold, Clockwise, HardDrop, Anticlockwise, Half],
            true => [Clockwise, Hold, HardDrop, Left, Right, SoftDrop, Anticlockwise, Half],
        };
        let button = |control| {
            let slot = plan.slot(control, left_handed);
            let (own, (standard, is_wide)) = (arrangement.place(slot), plan.standard(slot));
            let place = own.unwrap_or(standard);
            let area = grid.area(place, is_wide);
            Button { control, slot, area, size: place.size, is_wide, is_moved: own.is_some() }
        };
        Self {
            grid,
            plan,
            buttons: controls.into_iter().filter(|&control| plan.has(control)).map(button).collect(),
        }
    }

    /// With no button on another. Those that the player has placed are the last to give way.
    fn parted(mut self) -> Option<Self> {
        let (mut taken, mut covered) = (Vec::new(), Vec::new());
        for is_moved in [true, false] {
            for (index, button) in
                self.buttons.iter().enumerate().filter(|(_, button)| button.is_moved == is_moved)
            {
                if is_clear(button.area, &taken) { taken.push(button.area) } else { covered.push(index) }
            }
        }
        for index in covered {
            let button = &mut self.buttons[index];
            let smallest = Area { width: SMALLEST, height: SMALLEST, ..button.area };
            button.area =
                [button.area, smallest].into_iter().find_map(|area| self.grid.clear_of(area, &taken))?;
            button.is_moved = true;
            taken.push(button.area);
        }
        Some(self)
    }
}

/// From the top of the screen, the space between and above the buttons that holds the largest board.
fn room_among(buttons: &[Button], screen: Area) -> Area {
    let cell = |room: Area| (room.width / BOARD_SHAPE.0).min(room.height / BOARD_SHAPE.1);
    let areas = || buttons.iter().map(|button| button.area);
    let mut best = Area { width: 0.0, ..screen };
    for left in areas().map(|area| area.right() + MARGIN).chain([screen.x]) {
        for right in areas().map(|area| area.x - MARGIN).chain([screen.right()]) {
            let below = areas().filter(|area| area.x < right && area.right() > left);
            let bottom = below.fold(screen.bottom(), |bottom, area| bottom.min(area.y - MARGIN));
            let room = Area { x: left, width: right - left, height: bottom - screen.y, ..screen };
            if (cell(room), room.width * room.height) > (cell(best), best.width * best.height) {
                best = room;
            }
        }
    }
    let standard = Grid::new(screen, false, 100).standard_room();
    if cell(best) >= LEAST_BOARD * cell(standard) { best } else { standard }
}
