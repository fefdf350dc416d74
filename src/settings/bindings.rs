//! Which key or button does what.

mod places;

pub(super) use places::ByPlace;

use super::{Button, Switch};
use cairnfall_controls::Control;
use macroquad::input::KeyCode;

/// Something asked of the game rather than of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Pause,
    Restart,
    Mute,
    FullScreen,
    Undo,
    Hint,
}

/// What a key or button can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Control(Control),
    /// The next way of choosing whom to attack, in a battle.
    Aim,
    Command(Command),
}

/// Each purpose and its name in the file. The controls come first.
const PURPOSES: [(Purpose, &str); 15] = [
    (Purpose::Control(Control::Left), "left"),
    (Purpose::Control(Control::Right), "right"),
    (Purpose::Control(Control::SoftDrop), "soft_drop"),
    (Purpose::Control(Control::HardDrop), "hard_drop"),
    (Purpose::Control(Control::Clockwise), "clockwise"),
    (Purpose::Control(Control::Anticlockwise), "anticlockwise"),
    (Purpose::Control(Control::Half), "half_turn"),
    (Purpose::Control(Control::Hold), "hold"),
    (Purpose::Aim, "aim"),
    (Purpose::Command(Command::Pause), "pause"),
    (Purpose::Command(Command::Restart), "restart"),
    (Purpose::Command(Command::Mute), "mute"),
    (Purpose::Command(Command::FullScreen), "full_screen"),
    (Purpose::Command(Command::Undo), "undo"),
    (Purpose::Command(Command::Hint), "hint"),
];

impl Purpose {
    /// The name in the settings file.
    pub fn name(self) -> &'static str {
        PURPOSES.iter().find(|row| row.0 == self).map_or("", |row| row.1)
    }

    /// The name on the screen.
    pub fn title(self) -> &'static str {
        match self {
            Purpose::Control(Control::Left) => say!(purpose_left),
            Purpose::Control(Control::Right) => say!(purpose_right),
            Purpose::Control(Control::SoftDrop) => say!(purpose_soft_drop),
            Purpose::Control(Control::HardDrop) => say!(purpose_hard_drop),
            Purpose::Control(Control::Clockwise) => say!(purpose_clockwise),
            Purpose::Control(Control::Anticlockwise) => say!(purpose_anticlockwise),
            Purpose::Control(Control::Half) => say!(purpose_half_turn),
            Purpose::Control(Control::Hold) => say!(purpose_hold),
            Purpose::Aim => say!(purpose_aim),
            Purpose::Command(Command::Pause) => say!(purpose_pause),
            Purpose::Command(Command::Restart) => say!(purpose_restart),
            Purpose::Command(Command::Mute) => say!(purpose_mute),
            Purpose::Command(Command::FullScreen) => say!(purpose_full_screen),
            Purpose::Command(Command::Undo) => say!(purpose_undo),
            Purpose::Command(Command::Hint) => say!(purpose_hint),
        }
    }
}

/// A group of bindings that is in force together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Set {
    /// One player's keys, and the commands, which work however many play.
    Keys,
    /// The keys of the left of two players on one keyboard.
    LeftKeys,
    RightKeys,
    /// The buttons of every gamepad.
    Gamepad,
}

impl Set {
    pub const ALL: [Set; 4] = [Set::Keys, Set::Gamepad, Set::LeftKeys, Set::RightKeys];

    /// What can be bound in this set.
    pub fn purposes(self) -> impl Iterator<Item = Purpose> {
        let has_commands = matches!(self, Set::Keys | Set::Gamepad);
        PURPOSES
            .iter()
            .map(|row| row.0)
            .filter(move |purpose| has_commands || !matches!(purpose, Purpose::Command(_)))
    }

    fn is_one_of_two(self) -> bool {
        matches!(self, Set::LeftKeys | Set::RightKeys)
    }

    /// Whether this set can bind `switch`.
    pub fn takes(self, switch: Switch) -> bool {
        (self == Set::Gamepad) == matches!(switch, Switch::Button(_)) && switch.name().is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Binding {
    set: Set,
    purpose: Purpose,
    switch: Switch,
}

impl Binding {
    /// Whether one press would do both.
    fn clashes_with(self, other: Binding) -> bool {
        let is_for_one_player = |binding: Binding| {
            matches!((binding.set, binding.purpose), (Set::Keys, Purpose::Control(_) | Purpose::Aim))
        };
        self.switch == other.switch
            && (self.set == other.set || !is_for_one_player(self) && !is_for_one_player(other))
    }
}

/// Every binding. No press ever does two things: binding a switch takes it from whatever it would clash with.
#[derive(Clone, Debug)]
pub struct Bindings {
    all: Vec<Binding>,
    /// Whether keys that X11 named by its layout have been moved to their places.
    by_place: bool,
}

impl Bindings {
    /// The most switches for one purpose in one set.
    pub const MOST: usize = 3;

    /// The switches bound to `purpose`, slot by slot.
    pub fn switches(&self, set: Set, purpose: Purpose) -> impl Iterator<Item = Switch> {
        self.all
            .iter()
            .filter(move |bound| bound.set == set && bound.purpose == purpose)
            .map(|bound| bound.switch)
    }

    /// The names of those switches in the settings file.
    pub fn names(&self, set: Set, purpose: Purpose) -> impl Iterator<Item = &'static str> {
        self.switches(set, purpose).filter_map(Switch::name)
    }

    /// What the player is shown for them.
    pub fn labels(&self, set: Set, purpose: Purpose) -> impl Iterator<Item = String> {
        self.switches(set, purpose).map(Switch::label)
    }

    /// What `switch` does in `set`.
    pub fn purpose(&self, set: Set, switch: Switch) -> Option<Purpose> {
        self.all.iter().find(|bound| bound.set == set && bound.switch == switch).map(|bound| bound.purpose)
    }

    /// Puts `switch` in one of the slots of `purpose`, or after the last if that slot is empty. Says what else
    /// lost the switch.
    pub fn bind(&mut self, set: Set, purpose: Purpose, slot: usize, switch: Switch) -> Vec<(Set, Purpose)> {
        let mut switches: Vec<Switch> = self.switches(set, purpose).collect();
        match switches.get_mut(slot) {
            Some(old) => *old = switch,
            None => switches.push(switch),
        }
        self.assign(set, purpose, &switches)
    }

    /// Gives `purpose` these switches and no others, and says what else lost one.
    pub(super) fn assign(&mut self, set: Set, purpose: Purpose, switches: &[Switch]) -> Vec<(Set, Purpose)> {
        self.all.retain(|bound| bound.set != set || bound.purpose != purpose);
        switches.iter().flat_map(|&switch| self.add(Binding { set, purpose, switch })).collect()
    }

    fn add(&mut self, new: Binding) -> Vec<(Set, Purpose)> {
        let clashing = self.all.extract_if(.., |old| old.clashes_with(new));
        let losers = clashing.filter(|old| *old != new).map(|old| (old.set, old.purpose)).collect();
        self.all.push(new);
        losers
    }

    pub fn unbind(&mut self, set: Set, switch: Switch) {
        self.all.retain(|bound| bound.set != set || bound.switch != switch);
    }

    /// Puts a set back to its defaults, for both players if it is one's, and says what lost a switch to them.
    ///
    /// The keyboard is shared, so its other sets are mended too: a purpose that loses its last key gets its own
    /// defaults, and one that had none gets those that are free.
    pub fn reset(&mut self, set: Set) -> Vec<(Set, Purpose)> {
        let is_reset = |other: Set| other == set || other.is_one_of_two() && set.is_one_of_two();
        let defaults = Self::default();
        self.all.retain(|bound| !is_reset(bound.set));
        let mut losers: Vec<_> = defaults
            .all
            .iter()
            .filter(|bound| is_reset(bound.set))
            .flat_map(|&bound| self.add(bound))
            .collect();
        // This ends, since no default clashes with another.
        while let Some(&(set, purpose)) = losers.iter().find(|&&(set, purpose)| self.lacks(set, purpose)) {
            losers.extend(self.assign(set, purpose, &defaults.switches(set, purpose).collect::<Vec<_>>()));
        }
        let is_owed = |default: &Binding| {
            set.takes(default.switch)
                && self.lacks(default.set, default.purpose)
                && !self.all.iter().any(|bound| bound.clashes_with(*default))
        };
        let owed: Vec<Binding> = defaults.all.into_iter().filter(is_owed).collect();
        self.all.extend(owed);
        losers
    }

    fn lacks(&self, set: Set, purpose: Purpose) -> bool {
        self.switches(set, purpose).next().is_none()
    }
}

impl Default for Bindings {
    fn default() -> Self {
        let mut all = Vec::new();
        let mut add = |set, purpose, switch| all.push(Binding { set, purpose, switch });
        for (set, rows) in [(Set::Keys, KEYS), (Set::LeftKeys, LEFT_KEYS), (Set::RightKeys, RIGHT_KEYS)] {
            for (purpose, keys) in set.purposes().zip(rows) {
                keys.iter().for_each(|&key| add(set, purpose, Switch::Key(key)));
            }
        }
        for (purpose, buttons) in Set::Gamepad.purposes().zip(GAMEPAD) {
            buttons.iter().for_each(|&button| add(Set::Gamepad, purpose, Switch::Button(button)));
        }
        Self { all, by_place: false }
    }
}

// The defaults, a row for each of `PURPOSES`.

const KEYS: &[&[KeyCode]] = {
    use KeyCode::*;
    &[
        &[Left],
        &[Right],
        &[Down, D],
        &[Space],
        &[Up, X],
        &[Z],
        &[A],
        &[C, LeftShift, RightShift],
        &[V],
        &[P, Escape],
        &[R],
        &[M],
        &[F],
        &[U, Backspace],
        &[H],
    ]
};

const LEFT_KEYS: &[&[KeyCode]] = {
    use KeyCode::*;
    &[&[A], &[D], &[S], &[W], &[E], &[Q], &[X], &[LeftShift, C], &[Z]]
};

const RIGHT_KEYS: &[&[KeyCode]] = {
    use KeyCode::*;
    &[&[Left], &[Right], &[Down], &[Up], &[Period], &[Comma], &[L], &[RightShift, Slash], &[K]]
};

const GAMEPAD: &[&[Button]] = {
    use Button::*;
    &[
        &[Left, StickLeft],
        &[Right, StickRight],
        &[Down, StickDown],
        &[Up],
        &[East],
        &[South],
        &[North],
        &[LeftBumper, RightBumper],
        &[RightTrigger],
        &[Start],
        &[Select],
        &[],
        &[],
        &[LeftTrigger],
        &[West],
    ]
};
