/// A place on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// A rectangle on the screen, from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub(crate) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub(crate) fn is_upright(self) -> bool {
        self.height >= self.width
    }

    /// The same size, with its middle at `centre`.
    pub(crate) fn around(self, centre: Point) -> Self {
        Self { x: centre.x - self.width / 2.0, y: centre.y - self.height / 2.0, ..self }
    }

    /// How far its corner is from that of `other`.
    pub(crate) fn offset_from(self, other: Self) -> f32 {
        let (across, down) = (self.x - other.x, self.y - other.y);
        (across * across + down * down).sqrt()
    }

    pub(crate) fn centre(self) -> Point {
        Point { x: self.x + self.width / 2.0, y: self.y + self.height / 2.0 }
    }

    /// How far outside the area a point lies, along the axis on which it is further. Zero inside.
    pub(crate) fn distance_to(self, point: Point) -> f32 {
        let centre = self.centre();
        let across = (point.x - centre.x).abs() - self.width / 2.0;
        let along = (point.y - centre.y).abs() - self.height / 2.0;
        across.max(along).max(0.0)
    }
}
