//! Keys and gamepad buttons, and what they are called.

mod label;

use macroquad::input::KeyCode;

/// Something that is either down or up, and can be bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Key(KeyCode),
    Button(Button),
}

/// A gamepad button. Each direction of the left stick counts as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftClick,
    RightClick,
    Up,
    Down,
    Left,
    Right,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
}

/// Pairs variants with their names: the variant's own, unless another is given.
macro_rules! named {
    ($kind:ident: $($variant:ident $(= $name:literal)?),* $(,)?) => {
        &[$(($kind::$variant, [$($name,)? stringify!($variant)][0])),*]
    };
}

/// A key's first name is the one that is saved. Later ones are what people also call it.
const KEYS: &[(KeyCode, &str)] = named!(KeyCode:
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Key0 = "0", Key1 = "1", Key2 = "2", Key3 = "3", Key4 = "4",
    Key5 = "5", Key6 = "6", Key7 = "7", Key8 = "8", Key9 = "9",
    Left, Right, Up, Down, Space, Enter, Escape = "Esc", Tab, Backspace,
    LeftShift = "Left Shift", RightShift = "Right Shift", LeftControl = "Left Ctrl", RightControl = "Right Ctrl",
    LeftAlt = "Left Alt", RightAlt = "Right Alt", LeftSuper = "Left Super", RightSuper = "Right Super",
    Comma, Period, Slash, Semicolon, Apostrophe = "Quote", Minus, Equal, Backslash, GraveAccent = "Backquote",
    LeftBracket = "[", RightBracket = "]", World1 = "World 1", World2 = "World 2",
    Insert, Delete, Home, End, PageUp = "Page Up", PageDown = "Page Down", Pause, Menu,
    CapsLock = "Caps Lock", ScrollLock = "Scroll Lock", NumLock = "Num Lock", PrintScreen = "Print Screen",
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, F13, F14, F15, F16, F17, F18, F19, F20, F21, F22, F23, F24,
    Kp0 = "Num 0", Kp1 = "Num 1", Kp2 = "Num 2", Kp3 = "Num 3", Kp4 = "Num 4",
    Kp5 = "Num 5", Kp6 = "Num 6", Kp7 = "Num 7", Kp8 = "Num 8", Kp9 = "Num 9",
    KpDecimal = "Num Point", KpDivide = "Num Divide", KpMultiply = "Num Multiply", KpSubtract = "Num Subtract",
    KpAdd = "Num Add", KpEnter = "Num Enter", KpEqual = "Num Equal",

    Left = "Arrow Left", Right = "Arrow Right", Up = "Arrow Up", Down = "Arrow Down",
    Left = "Left Arrow", Right = "Right Arrow", Up = "Up Arrow", Down = "Down Arrow",
    Escape, Enter = "Return", Space = "Spacebar", Apostrophe, LeftControl, RightControl,
    LeftShift = "Shift", RightShift = "Shift", LeftControl = "Ctrl", RightControl = "Ctrl",
    LeftControl = "Control", RightControl = "Control", LeftAlt = "Alt", RightAlt = "Alt",
    Comma = ",", Period = ".", Slash = "/", Semicolon = ";", Apostrophe = "'", Minus = "-", Equal = "=",
    Backslash = "\\", GraveAccent = "`",
);

/// The face buttons go by their letters on an Xbox pad, or by their places.
const BUTTONS: &[(Button, &str)] = named!(Button:
    South = "A", East = "B", West = "X", North = "Y",
    LeftBumper = "LB", RightBumper = "RB", LeftTrigger = "LT", RightTrigger = "RT",
    Select, Start, LeftClick = "L3", RightClick = "R3", Up, Down, Left, Right,
    StickUp = "Stick Up", StickDown = "Stick Down", StickLeft = "Stick Left", StickRight = "Stick Right",

    South, East, West, North, LeftBumper = "L1", RightBumper = "R1", LeftTrigger = "L2", RightTrigger = "R2",
);

impl Switch {
    /// What the settings file calls it. A key that has no name cannot be bound.
    pub fn name(self) -> Option<&'static str> {
        Self::all().find(|(switch, _)| *switch == self).map(|(_, name)| name)
    }

    /// Everything called `name`, however it is cased or spaced. "Shift" is two keys, and "A" a key and a button.
    pub(super) fn called(name: &str) -> impl Iterator<Item = Switch> {
        let wanted = squeezed(name);
        Self::all().filter(move |(_, name)| squeezed(name) == wanted).map(|(switch, _)| switch)
    }

    fn all() -> impl Iterator<Item = (Switch, &'static str)> {
        let keys = KEYS.iter().map(|&(key, name)| (Switch::Key(key), name));
        keys.chain(BUTTONS.iter().map(|&(button, name)| (Switch::Button(button), name)))
    }
}

/// A name without its letter case and the marks between its words.
pub(super) fn squeezed(name: &str) -> String {
    let name = name.trim().to_ascii_lowercase();
    if name.len() == 1 { name } else { name.chars().filter(|&letter| !" -_".contains(letter)).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_name_that_is_saved_reads_back_as_that_switch_alone() {
        for (switch, _) in Switch::all() {
            let same_kind = |other: &Switch| std::mem::discriminant(other) == std::mem::discriminant(&switch);
            assert_eq!(
                Switch::called(switch.name().unwrap()).filter(same_kind).collect::<Vec<_>>(),
                [switch]
            );
        }
    }
}
