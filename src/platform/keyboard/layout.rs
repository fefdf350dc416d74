//! What each place writes.

use macroquad::input::KeyCode;

/// Row by row. US keyboards lack the last two: the key beside an ISO keyboard's left Shift, and the one beside a
/// Brazilian or Japanese keyboard's right Shift.
#[rustfmt::skip]
pub(super) const PLACES: [KeyCode; 49] = {
    use KeyCode::*;
    [
        GraveAccent, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal,
        Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket, Backslash,
        A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe,
        Z, X, C, V, B, N, M, Comma, Period, Slash,
        World1, World2,
    ]
};
const US: &[u8; 47] = b"`1234567890-=qwertyuiop[]\\asdfghjkl;'zxcvbnm,./";

/// What `place` writes on a US keyboard.
pub fn us_character(place: KeyCode) -> Option<char> {
    US.get(index(place)?).copied().map(char::from)
}

pub(super) fn index(place: KeyCode) -> Option<usize> {
    PLACES.iter().position(|&known| known == place)
}

/// What miniquad on X11 calls a key that writes `character`, wherever it is.
pub(super) fn symbol_key(character: char) -> Option<KeyCode> {
    let on_us = US.iter().position(|&us| char::from(us) == character).map(|index| PLACES[index]);
    on_us.or((character == '<').then_some(KeyCode::World1))
}

/// The character that each place writes without Shift, where that is known.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout(Vec<(KeyCode, char)>);

impl Layout {
    #[cfg(any(test, target_os = "linux"))]
    pub(super) fn at(&self, place: KeyCode) -> Option<char> {
        self.0.iter().find(|key| key.0 == place).map(|key| key.1)
    }

    /// The place that miniquad on X11 calls `symbol`.
    pub fn place_of(&self, symbol: KeyCode) -> Option<KeyCode> {
        let places = self.0.iter().filter(|key| symbol_key(key.1) == Some(symbol)).map(|key| key.0);
        places.min_by_key(|&place| place != symbol)
    }
}

impl FromIterator<(KeyCode, char)> for Layout {
    fn from_iter<Keys: IntoIterator<Item = (KeyCode, char)>>(keys: Keys) -> Self {
        Self(keys.into_iter().collect())
    }
}

pub(super) fn legend(place: KeyCode, written_at: impl Fn(KeyCode) -> Option<char>) -> Option<char> {
    index(place)?;
    let us = us_character(place);
    // AZERTY prints its digits where others do, though it writes them with Shift.
    let is_legible = |written: &char| {
        !written.is_control()
            && !written.is_whitespace()
            && (written.is_ascii_digit() || !us.is_some_and(|us| us.is_ascii_digit()))
    };
    Some(match written_at(place).filter(is_legible).or(us)? {
        'i' if PLACES.iter().any(|&other| written_at(other) == Some('ı')) => 'İ',
        // Unicode has capitals for these, which no keyboard prints.
        letter @ ('ß' | 'µ' | 'ς' | 'ა'..='ჿ') => letter,
        letter => letter.to_uppercase().next()?,
    })
}

#[cfg(test)]
impl Layout {
    pub const QWERTY: &str = "`1234567890-=qwertyuiop[]\\asdfghjkl;'zxcvbnm,./<";
    pub const QWERTZ: &str = "^1234567890ß´qwertzuiopü+#asdfghjklöäyxcvbnm,.-<";
    pub const AZERTY: &str = "²&é\"'(-è_çà)=azertyuiop^$*qsdfghjklmùwxcvbn,;:!<";
    pub const RUSSIAN: &str = "ё1234567890-=йцукенгшщзхъ\\фывапролджэячсмитьбю./";

    pub fn of(rows: &str) -> Self {
        PLACES.into_iter().zip(rows.chars()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use KeyCode::*;

    fn legends(rows: &str, places: &[KeyCode]) -> String {
        let layout = Layout::of(rows);
        places.iter().map(|&place| legend(place, |place| layout.at(place)).unwrap_or('∅')).collect()
    }

    #[test]
    fn a_legend_is_what_the_key_prints() {
        let places = [Q, Z, Semicolon, Minus, Key2, World1, Space];
        assert_eq!(legends(Layout::QWERTY, &places), "QZ;-2<∅");
        assert_eq!(legends(Layout::QWERTZ, &places), "QYÖß2<∅");
        assert_eq!(legends(Layout::AZERTY, &places), "AWM)2<∅");
        assert_eq!(legends(Layout::RUSSIAN, &places), "ЙЯЖ-2/∅");
        assert_eq!(legends("", &places), "QZ;-2∅∅");
    }

    #[test]
    fn the_two_turkish_letters_i_stay_apart() {
        assert_eq!(legends("\"1234567890*-qwertyuıopğü,asdfghjklşi", &[I, Apostrophe]), "Iİ");
        assert_eq!(legends(Layout::QWERTY, &[I]), "I");
    }

    #[test]
    fn a_symbol_that_two_keys_write_prefers_its_own_place() {
        assert_eq!(Layout::of("a1234567890-=qwertyuiop[]\\a").place_of(A), Some(A));
    }
}
