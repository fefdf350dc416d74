//! Colours with the opacity multiplied in, so that one blend both paints over and adds light.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Color([f32; 4]);

impl Color {
    pub const CLEAR: Self = Self([0.0; 4]);
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0x000000);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, 1.0])
    }

    pub const fn fade(self, opacity: f32) -> Self {
        let (Self([red, green, blue, alpha]), opacity) = (self, opacity.clamp(0.0, 1.0));
        Self([red * opacity, green * opacity, blue * opacity, alpha * opacity])
    }

    /// Adds its light to what is behind, and hides nothing.
    pub const fn glowing(self) -> Self {
        let Self([red, green, blue, _]) = self;
        Self([red, green, blue, 0.0])
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        Self(std::array::from_fn(|channel| self.0[channel] + (other.0[channel] - self.0[channel]) * share))
    }

    pub(super) fn bytes(self) -> [u8; 4] {
        self.0.map(|channel| (channel * 255.0 + 0.5) as u8)
    }
}
