//! What one frame's reports mean.

use super::navigation::{Navigation, step_for};
use super::{Command, Device, Nav, Phase, PointerEvent, Report, Source};
use crate::settings::{Button, Purpose, Set, Settings, Switch};
use macroquad::input::KeyCode;

/// A press that is dated further back than this would charge auto-shift during a stutter. In microseconds.
const LONGEST_BACKDATING: u64 = 1_000_000 / 60;

/// Whom this frame's presses are for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    /// A key that works the menu is no command, whatever it is bound to.
    Menu,
    /// The only command is Pause.
    TwoPlayers,
    /// Players and commands, with no navigation but a way back.
    Players,
    TextField,
    Capture,
}

impl Audience {
    fn lets_through(self, switch: Switch) -> bool {
        use KeyCode::{Down, Enter, Escape, KpEnter, LeftShift, RightShift, Tab, Up};
        match (self, switch) {
            (Audience::Capture, _) => false,
            (Audience::TextField, Switch::Key(key)) => {
                matches!(key, Up | Down | Tab | Enter | KpEnter | Escape | LeftShift | RightShift)
            }
            _ => true,
        }
    }

    fn takes(self, command: Command, switch: Switch) -> bool {
        match self {
            Audience::TextField => false,
            Audience::Menu => step_for(switch, false).is_none_or(|step| step == Nav::Back),
            Audience::TwoPlayers => command == Command::Pause,
            _ => true,
        }
    }
}

/// One frame's reports, sorted by what they mean. It knows nothing of where they came from.
pub struct Frame {
    now: u64,
    /// When this frame's events happened. Devices do not say, so it is halfway since the frame before.
    pub event_time: u64,
    /// Presses and releases for the players, in order.
    pub(super) changes: Vec<(Source, bool)>,
    pub(super) down: Vec<Source>,
    pub pressed: Vec<Switch>,
    pub navigation: Navigation,
    pub commands: Vec<Command>,
    pub pointers: Vec<PointerEvent>,
    pub wheel: f32,
    pub last_device: Device,
    pub lost_focus: bool,
    pub went_back: bool,
}

impl Frame {
    pub fn new() -> Self {
        Self {
            now: 0,
            event_time: 0,
            changes: Vec::new(),
            down: Vec::new(),
            pressed: Vec::new(),
            navigation: Navigation::default(),
            commands: Vec::new(),
            pointers: Vec::new(),
            wheel: 0.0,
            last_device: Device::Keyboard,
            lost_focus: false,
            went_back: false,
        }
    }

    pub(super) fn read(&mut self, reports: &[Report], now: u64, audience: Audience, settings: &Settings) {
        *self = Self {
            now,
            event_time: self.now.midpoint(now).max(now.saturating_sub(LONGEST_BACKDATING)),
            down: std::mem::take(&mut self.down),
            navigation: self.navigation.next_frame(),
            last_device: self.last_device,
            ..Self::new()
        };
        if matches!(audience, Audience::TextField | Audience::Capture) {
            // On the web, the release of a key goes to the text field that has taken the focus. Shift stays, for Tab.
            self.release_where(|source| match source.switch {
                Switch::Key(KeyCode::LeftShift | KeyCode::RightShift) | Switch::Button(_) => {
                    audience == Audience::Capture
                }
                Switch::Key(_) => true,
            });
        }
        for &report in reports {
            match report {
                Report::Down { source, chord } => self.press(source, chord, audience, settings),
                Report::Up(source) => self.release_where(|down| down == source),
                Report::Pointer(event) => self.point(event),
                Report::Wheel(distance) => self.wheel += distance,
                Report::Back => {
                    self.went_back = true;
                    self.navigation.steps.push(Nav::Back);
                    let is_in_play = matches!(audience, Audience::Everyone | Audience::TwoPlayers);
                    self.commands.extend(is_in_play.then_some(Command::Pause));
                }
                Report::FocusLost => {
                    self.lost_focus = true;
                    self.release_where(|_| true);
                }
            }
        }
        self.navigation.repeat(now);
    }

    fn press(&mut self, source: Source, chord: bool, audience: Audience, settings: &Settings) {
        let (device, set) = match source.switch {
            Switch::Key(_) => (Device::Keyboard, Set::Keys),
            Switch::Button(_) => (Device::Gamepad, Set::Gamepad),
        };
        // A phone's own keyboard sends Enter, and the player is still holding a phone.
        if audience != Audience::TextField || self.last_device != Device::Touch {
            self.last_device = device;
        }
        self.pressed.push(source.switch);
        if !audience.lets_through(source.switch) {
            return;
        }
        self.release_where(|down| down == source);
        self.down.push(source);
        self.changes.push((source, true));
        if chord {
            return;
        }
        if audience != Audience::Players {
            self.navigation.press(source, self.now, &self.down);
        } else if matches!(source.switch, Switch::Key(KeyCode::Escape) | Switch::Button(Button::Start)) {
            self.navigation.steps.push(Nav::Back);
        }
        if let Some(Purpose::Command(command)) = settings.bindings.purpose(set, source.switch)
            && audience.takes(command, source.switch)
        {
            self.commands.push(command);
        }
    }

    fn release_where(&mut self, is_released: impl Fn(Source) -> bool) {
        for source in self.down.extract_if(.., |source| is_released(*source)) {
            self.changes.push((source, false));
            self.navigation.release(source);
        }
    }

    fn point(&mut self, event: PointerEvent) {
        match (event.id, event.phase) {
            (PointerEvent::MOUSE, Phase::Down) => self.last_device = Device::Mouse,
            (PointerEvent::MOUSE, _) => {}
            _ => self.last_device = Device::Touch,
        }
        self.pointers.push(event);
    }
}
