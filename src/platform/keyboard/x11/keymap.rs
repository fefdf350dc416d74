//! The server's keymap: where each keycode is, and what it writes in each layout.

use super::strokes::Stroke;
use crate::platform::keyboard::layout::{Layout, PLACES, symbol_key};
use macroquad::input::KeyCode;
use x11rb::protocol::xkb::{ConnectionExt, ID, KeySymMap, MapPart, NameDetail};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

/// XKB's names for `PLACES`. Keycodes differ between servers, and these do not.
const PLACE_NAMES: &str = "TLDE AE01 AE02 AE03 AE04 AE05 AE06 AE07 AE08 AE09 AE10 AE11 AE12 \
    AD01 AD02 AD03 AD04 AD05 AD06 AD07 AD08 AD09 AD10 AD11 AD12 BKSL \
    AC01 AC02 AC03 AC04 AC05 AC06 AC07 AC08 AC09 AC10 AC11 \
    AB01 AB02 AB03 AB04 AB05 AB06 AB07 AB08 AB09 AB10 LSGT AB11";

pub struct Keymap {
    keys: Vec<Key>,
    /// XKB calls them groups.
    pub layouts: [Layout; 4],
}

struct Key {
    code: u8,
    place: Option<KeyCode>,
    symbols: KeySymMap,
}

impl Key {
    fn written(&self, group: usize) -> Option<char> {
        let group = group.checked_rem(usize::from(self.symbols.group_info & 0x0f))?;
        character(Keysym::new(*self.symbols.syms.get(group * usize::from(self.symbols.width))?))
    }
}

impl Keymap {
    /// None if it names no place.
    pub fn read(server: &RustConnection) -> Option<Self> {
        let (keyboard, all) = (ID::USE_CORE_KBD.into(), MapPart::KEY_SYMS);
        let (no_part, no_mods) = Default::default();
        let map =
            server.xkb_get_map(keyboard, all, no_part, 0, 0, 0, 0, 0, 0, 0, 0, no_mods, 0, 0, 0, 0, 0, 0);
        let names = server.xkb_get_names(keyboard, NameDetail::KEY_NAMES);
        let (map, names) = (map.ok()?.reply().ok()?, names.ok()?.reply().ok()?);
        let key_names = names.value_list.key_names?;
        let place = |code: u8| {
            let name = key_names.get(usize::from(code.checked_sub(names.first_key)?))?.name;
            PLACE_NAMES.split(' ').zip(PLACES).find(|known| known.0.as_bytes() == name).map(|known| known.1)
        };
        let keys: Vec<Key> = (map.first_key_sym..=u8::MAX)
            .zip(map.map.syms_rtrn?)
            .map(|(code, symbols)| Key { code, place: place(code), symbols })
            .collect();
        let layout = |group| keys.iter().filter_map(|key| key.place.zip(key.written(group))).collect();
        let layouts = std::array::from_fn(layout);
        keys.iter().any(|key| key.place.is_some()).then_some(Self { keys, layouts })
    }

    pub fn stroke(&self, code: u8, is_down: bool) -> Stroke {
        let key = self.keys.iter().find(|key| key.code == code);
        let symbol = key.and_then(|key| symbol_key(key.written(0)?));
        Stroke { is_down, symbol, place: key.and_then(|key| key.place) }
    }
}

/// An accent that waits for its letter is shown by itself.
fn character(symbol: Keysym) -> Option<char> {
    match symbol {
        Keysym::dead_acute => Some('´'),
        Keysym::dead_circumflex => Some('^'),
        Keysym::dead_diaeresis => Some('¨'),
        Keysym::dead_tilde => Some('~'),
        Keysym::dead_cedilla => Some('¸'),
        Keysym::dead_caron => Some('ˇ'),
        // Not the ASCII mark, which would be taken for the key that miniquad calls so.
        Keysym::dead_grave => Some('ˋ'),
        _ if symbol.is_keypad_key() => None,
        _ => symbol.key_char(),
    }
}
