use cairnfall_rules::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub fn one_column(self) -> Action {
        match self {
            Side::Left => Action::Left,
            Side::Right => Action::Right,
        }
    }

    pub fn to_wall(self) -> Action {
        match self {
            Side::Left => Action::LeftWall,
            Side::Right => Action::RightWall,
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Held {
    side: Side,
    next_shift: u64,
}

/// When held Left and Right keys repeat: at press + delay + k × repeat.
///
/// Of two held keys the later one shifts. The earlier one keeps its charge, and takes over again on release.
#[derive(Clone, Debug, Default)]
pub struct AutoShift {
    latest: Option<Held>,
    earlier: Option<Held>,
}

impl AutoShift {
    pub fn press(&mut self, side: Side, first_repeat: u64) {
        let other = [self.latest, self.earlier].into_iter().flatten().find(|held| held.side != side);
        self.earlier = other;
        self.latest = Some(Held { side, next_shift: first_repeat });
    }

    /// A key that takes over shifts no sooner than `not_before`.
    pub fn release(&mut self, side: Side, at: u64, repeat: u64, not_before: u64) {
        self.earlier.take_if(|held| held.side == side);
        if self.latest.is_some_and(|held| held.side == side) {
            self.latest = self.earlier.take();
            self.rest_until(not_before);
            self.skip_to(at, repeat);
        }
    }

    /// Puts off the next shift until `time` at the earliest.
    pub fn rest_until(&mut self, time: u64) {
        if let Some(held) = &mut self.latest {
            held.next_shift = held.next_shift.max(time);
        }
    }

    /// The side that is shifting and the time of its next shift, if that comes before `time`.
    pub fn due_before(&self, time: u64) -> Option<(Side, u64)> {
        self.latest.filter(|held| held.next_shift < time).map(|held| (held.side, held.next_shift))
    }

    /// Passes over the shifts before `time`, keeping the rhythm.
    pub fn skip_to(&mut self, time: u64, repeat: u64) {
        if let Some(held) = &mut self.latest
            && repeat > 0
        {
            held.next_shift += time.saturating_sub(held.next_shift).next_multiple_of(repeat);
        }
    }
}
