//! What the player is shown for a key or button.

use super::{Button, Switch};
use crate::platform::keyboard;
use macroquad::input::KeyCode;

const PAD_DIGITS: [KeyCode; 10] = {
    use KeyCode::*;
    [Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9]
};

impl Switch {
    /// A key that writes goes by what is printed on the player's own keyboard.
    pub fn label(self) -> String {
        let own = match self {
            Switch::Key(key) => key_label(key),
            Switch::Button(button) => button_word(button).map(str::to_owned),
        };
        // F1 and LB are the same in every language.
        own.unwrap_or_else(|| self.name().unwrap_or_default().to_owned())
    }
}

fn key_label(key: KeyCode) -> Option<String> {
    if let Some(legend) = keyboard::legend(key) {
        return Some(mark_word(legend).map_or_else(|| legend.into(), str::to_owned));
    }
    if let Some(digit) = PAD_DIGITS.iter().position(|&digit| digit == key) {
        return Some(say!(key_pad_digit, digit));
    }
    match key {
        KeyCode::World1 => Some(say!(key_world, number = 1_u8)),
        KeyCode::World2 => Some(say!(key_world, number = 2_u8)),
        _ => key_word(key).map(str::to_owned),
    }
}

fn mark_word(mark: char) -> Option<&'static str> {
    Some(match mark {
        ',' => say!(key_comma),
        '.' => say!(key_period),
        '/' => say!(key_slash),
        ';' => say!(key_semicolon),
        '\'' => say!(key_quote),
        '-' => say!(key_minus),
        '=' => say!(key_equal),
        '\\' => say!(key_backslash),
        '`' | 'ˋ' => say!(key_backquote),
        _ => return None,
    })
}

fn key_word(key: KeyCode) -> Option<&'static str> {
    Some(match key {
        KeyCode::Left => say!(key_left),
        KeyCode::Right => say!(key_right),
        KeyCode::Up => say!(key_up),
        KeyCode::Down => say!(key_down),
        KeyCode::Space => say!(key_space),
        KeyCode::Enter => say!(key_enter),
        KeyCode::Escape => say!(key_escape),
        KeyCode::Tab => say!(key_tab),
        KeyCode::Backspace => say!(key_backspace),
        KeyCode::LeftShift => say!(key_left_shift),
        KeyCode::RightShift => say!(key_right_shift),
        KeyCode::LeftControl => say!(key_left_control),
        KeyCode::RightControl => say!(key_right_control),
        KeyCode::LeftAlt => say!(key_left_alt),
        KeyCode::RightAlt => say!(key_right_alt),
        KeyCode::LeftSuper => say!(key_left_super),
        KeyCode::RightSuper => say!(key_right_super),
        KeyCode::Insert => say!(key_insert),
        KeyCode::Delete => say!(key_delete),
        KeyCode::Home => say!(key_home),
        KeyCode::End => say!(key_end),
        KeyCode::PageUp => say!(key_page_up),
        KeyCode::PageDown => say!(key_page_down),
        KeyCode::Pause => say!(key_pause),
        KeyCode::Menu => say!(key_menu),
        KeyCode::CapsLock => say!(key_caps_lock),
        KeyCode::ScrollLock => say!(key_scroll_lock),
        KeyCode::NumLock => say!(key_num_lock),
        KeyCode::PrintScreen => say!(key_print_screen),
        KeyCode::KpEnter => say!(key_pad_enter),
        KeyCode::KpDecimal => say!(key_pad_point),
        KeyCode::KpDivide => say!(key_pad_divide),
        KeyCode::KpMultiply => say!(key_pad_multiply),
        KeyCode::KpSubtract => say!(key_pad_subtract),
        KeyCode::KpAdd => say!(key_pad_add),
        KeyCode::KpEqual => say!(key_pad_equal),
        _ => return None,
    })
}

fn button_word(button: Button) -> Option<&'static str> {
    Some(match button {
        Button::Up => say!(key_up),
        Button::Down => say!(key_down),
        Button::Left => say!(key_left),
        Button::Right => say!(key_right),
        Button::Select => say!(pad_select),
        Button::Start => say!(pad_start),
        Button::StickUp => say!(pad_stick_up),
        Button::StickDown => say!(pad_stick_down),
        Button::StickLeft => say!(pad_stick_left),
        Button::StickRight => say!(pad_stick_right),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_english_on_a_us_keyboard_a_label_is_the_name_in_the_file() {
        for (switch, _) in Switch::all() {
            assert_eq!(Some(switch.label().as_str()), switch.name());
        }
    }
}
