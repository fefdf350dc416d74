//! What a player can set, and how it is kept.
//!
//! Screens read and change [`Settings`] directly, and [`SettingsFile`] saves whatever has changed.

mod bindings;
mod field;
mod file;
mod looks;
mod own_handling;
mod presets;
mod rules;
mod schema;
mod switch;
#[cfg(test)]
mod tests;
mod touch;
mod wanted;

pub use bindings::{Bindings, Command, Purpose, Set};
pub use field::Choice;
pub use file::{SettingsFile, SettingsStorage};
pub use looks::{Background, Gauge, Gauges, Skin};
pub use own_handling::Hands;
pub use presets::handling_presets;
pub use schema::limits;
pub use switch::{Button, Switch};
pub use touch::{TouchScheme, TouchSettings};

use cairnfall_controls::Handling;
use cairnfall_rules::RuleSet;
use cairnfall_synth::Song;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    /// The name of whoever is playing. Empty until they give one.
    pub name: String,
    /// The tag of a language. Empty to follow the browser or system.
    pub language: String,
    pub bindings: Bindings,
    /// For whoever has none of their own.
    pub handling: Handling,
    own_handling: own_handling::OwnHandling,
    pub sound: SoundSettings,
    pub display: DisplaySettings,
    pub touch: TouchSettings,
    pub online: OnlineSettings,
    pub remembered: Remembered,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SoundSettings {
    /// Per cent.
    pub music: u8,
    /// Per cent.
    pub effects: u8,
    pub muted: bool,
    pub song: Song,
}

impl Default for SoundSettings {
    fn default() -> Self {
        Self { music: 80, effects: 80, muted: false, song: Song::default() }
    }
}

impl SoundSettings {
    /// The music and effect volumes from 0 to 1, after muting.
    pub fn volumes(&self) -> (f32, f32) {
        let volume = |per_cent| if self.muted { 0.0 } else { f32::from(per_cent) / 100.0 };
        (volume(self.music), volume(self.effects))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct DisplaySettings {
    pub ghost: bool,
    /// Whether the native window fills the screen.
    pub full_screen: bool,
    /// Whether the page goes full screen when a game starts.
    pub full_screen_on_start: bool,
    pub palette: Palette,
    pub skin: Skin,
    pub background: Background,
    pub solo_figures: Gauges,
    pub match_figures: Gauges,
    /// Whether each kind of cell bears its own shape.
    pub shapes: bool,
    pub reduced_motion: bool,
    /// Per cent.
    pub text_size: u8,
}

impl Default for DisplaySettings {
    fn default() -> Self {
        Self {
            ghost: true,
            full_screen: false,
            full_screen_on_start: true,
            palette: Palette::Standard,
            skin: Skin::Stone,
            background: Background::Night,
            solo_figures: Gauges::of(&[Gauge::PiecesASecond]),
            match_figures: Gauges::of(&[Gauge::PiecesASecond, Gauge::AttackAMinute]),
            shapes: false,
            reduced_motion: crate::platform::prefers_reduced_motion(),
            text_size: 100,
        }
    }
}

/// The colours of the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    Standard,
    /// For deuteranopia and protanopia.
    RedGreen,
    /// For tritanopia.
    BlueYellow,
}

/// Addresses as the player typed them; `online` checks them. An empty one means the default.
#[derive(Clone, Debug, PartialEq)]
pub struct OnlineSettings {
    /// An invite is opened on no relay or public server.
    pub this_network_only: bool,
    /// The native game asks its router for a port.
    pub ask_router: bool,
    pub server: String,
    /// Separated by spaces.
    pub relays: String,
    /// Separated by spaces.
    pub ice: String,
    /// A web copy of the game, for the link that a native host gives out.
    pub site: String,
}

impl Default for OnlineSettings {
    fn default() -> Self {
        let [server, relays, ice, site] = Default::default();
        Self { this_network_only: false, ask_router: true, server, relays, ice, site }
    }
}

/// What the game remembers without being asked.
#[derive(Clone, Debug, PartialEq)]
pub struct Remembered {
    pub controls_shown: bool,
    pub cpu_level: u8,
    pub marathon_level: u8,
    pub marathon_endless: bool,
    /// The lengths that the Play menu is at. A Dig of 0 is without end, and one that no mode has is the usual.
    pub sprint_rows: u8,
    pub dig_rows: u8,
    pub solo_rules: RuleSet,
    /// These two are for a match on this device, and for a room that it hosts.
    pub match_rules: RuleSet,
    /// None until it is chosen.
    pub first_to: Option<u8>,
    /// These five are for a battle or a race on this device.
    pub party_race: bool,
    pub race_rows: u16,
    pub party_people: u8,
    pub party_cpus: u8,
    pub party_even: bool,
    /// Who had the second, third and fourth place at this device, separated by spaces.
    pub seats: String,
}

impl Default for Remembered {
    fn default() -> Self {
        Self {
            controls_shown: false,
            cpu_level: 3,
            marathon_level: 1,
            marathon_endless: false,
            sprint_rows: 40,
            dig_rows: 10,
            solo_rules: RuleSet::STANDARD,
            match_rules: RuleSet::STANDARD,
            first_to: None,
            party_race: false,
            race_rows: 40,
            party_people: 1,
            party_cpus: 5,
            party_even: false,
            seats: String::new(),
        }
    }
}
