//! What a screen reader is told, and what it asks for. A `Reader` is opened, shown each new [`Reading`], and asked
//! for its wishes in every turn.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(any(target_arch = "wasm32", target_os = "linux")), path = "unattached.rs")]
mod output;

pub use output::Reader;

use macroquad::math::Rect;

/// The screen as a reader meets it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    /// In reading order. The first is the title.
    pub items: Vec<Item>,
    /// The key of the control that has the focus.
    pub focus: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item {
    /// Its own in a reading, and the same in the next, so that a reader keeps its place.
    pub key: u32,
    pub role: Role,
    pub name: String,
    pub description: String,
    /// In words.
    pub value: String,
    /// In logical pixels. It may have scrolled out of sight.
    pub area: Rect,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    Title,
    Heading,
    #[default]
    Text,
    Button,
    DisabledButton,
    /// A button that stays down, and whether it is.
    Toggle(bool),
    Switch(bool),
    /// Its least, present and greatest value. A stepper is one too, since the same keys work it.
    Slider([u32; 3]),
    TextField,
}

impl Role {
    pub fn is_control(self) -> bool {
        !matches!(self, Self::Title | Self::Heading | Self::Text)
    }
}

/// What a reader wants done to the control with this key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wish {
    pub key: u32,
    pub action: Action,
}

/// Each also gives the control the focus, and scrolls it into view.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "a page's reader steps a value by keys"))]
pub enum Action {
    Focus,
    Press,
    StepUp,
    StepDown,
}
