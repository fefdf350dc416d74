//! The kinds of value a setting has, and the ways people write each.

use super::switch::squeezed;
use super::wanted::Wanted;
use super::{Bindings, Palette, Purpose, Set, Switch, TouchScheme, limits};
use cairnfall_controls::{Early, SoftDrop};
use cairnfall_identity::name;
use cairnfall_records::Rulebook;
use cairnfall_synth::Song;
use serde_json::Value;
use std::ops::RangeInclusive;

/// One setting, as the file sees it.
pub trait Field {
    fn get(&self) -> Value;

    /// Takes a value from the file, or leaves the setting as it is and says what the value must be.
    fn set(&mut self, value: &Value) -> Result<(), Wanted>;
}

/// A value as one word, whether or not it was written in quotes.
fn word(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// A list as its words. One word needs no brackets.
pub(super) fn words(value: &Value) -> Vec<String> {
    value.as_array().map_or_else(|| vec![word(value)], |items| items.iter().map(word).collect())
}

/// A number within `range`. A fraction, as in the 16.7 ms of one frame, goes to the nearest whole.
fn whole(value: &Value, range: &RangeInclusive<u16>) -> Option<u16> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    (f64::from(*range.start())..=f64::from(*range.end())).contains(&number).then_some(number.round() as u16)
}

impl Field for bool {
    fn get(&self) -> Value {
        Value::Bool(*self)
    }

    fn set(&mut self, value: &Value) -> Result<(), Wanted> {
        *self = match squeezed(&word(value)).as_str() {
            "true" | "on" | "yes" | "1" => true,
            "false" | "off" | "no" | "0" => false,
            _ => return Err(Wanted::Flag),
        };
        Ok(())
    }
}

pub struct Number<'a, T>(pub &'a mut T, pub RangeInclusive<u16>);

impl<T: Copy + Into<u16> + TryFrom<u16>> Field for Number<'_, T> {
    fn get(&self) -> Value {
        Value::from((*self.0).into())
    }

    fn set(&mut self, value: &Value) -> Result<(), Wanted> {
        let number = whole(value, &self.1).and_then(|number| T::try_from(number).ok());
        *self.0 = number.ok_or_else(|| Wanted::Number(self.1.clone()))?;
        Ok(())
    }
}

/// The wins that take a match. It is left out of the file until it has been chosen.
pub struct FirstTo<'a>(pub &'a mut Option<u8>);

impl Field for FirstTo<'_> {
    fn get(&self) -> Value {
        (*self.0).into()
    }

    fn set(&mut self, value: &Value) -> Result<(), Wanted> {
        let (mut wins, (least, most)) = (0, Rulebook::FIRST_TO.into_inner());
        Number(&mut wins, least.into()..=most.into()).set(value)?;
        *self.0 = Some(wins);
        Ok(())
    }
}

impl Field for SoftDrop {
    fn get(&self) -> Value {
        match self {
            SoftDrop::Times(factor) => Value::from(*factor),
            SoftDrop::Infinite => Value::from("infinite"),
        }
    }

    fn set(&mut self, value: &Value) -> Result<(), Wanted> {
        if matches!(squeezed(&word(value)).as_str(), "infinite" | "infinity" | "inf" | "∞") {
            *self = SoftDrop::Infinite;
            return Ok(());
        }
        let mut factor = 0;
        Number(&mut factor, limits::SOFT_DROP).set(value).map_err(|_| Wanted::SoftDrop)?;
        *self = SoftDrop::Times(factor);
        Ok(())
    }
}

/// One line of at most so many characters, as a reader counts them. A list is taken as its words with spaces between.
pub struct Text<'a>(pub &'a mut String, pub usize);

impl Field for Text<'_> {
    fn get(&self) -> Value {
        Value::from(self.0.trim())
    }

    fn set(&mut self, value: &Value) -> Result<(), Wanted> {
        let text = words(value).join(" ").trim().to_owned();
        if value.is_null() || name::length(&text) > self.1 || text.contains(char::is_control) {
            return Err(Wanted::Text(self.1));
        }
        *self.0 = text;
        Ok(())
    }
}

/// A setting with a few named values.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &[Self];

    /// The name in the settings file.
    fn name(self) -> &'static str;

    /// The name on the screen.
    fn title(self) -> &'static str;
}

pub struct OneOf<'a, T>(pub &'a mut T);

impl<T: Choice> Field for OneOf<'_, T> {
    fn get(&self) -> Value {
        Value::from(self.0.name())
    }

    fn set(&mut self, value: &Value) -> Result<(), Wanted> {
        let wanted = squeezed(&word(value));
        let found = T::ALL.iter().find(|choice| squeezed(choice.name()) == wanted);
        let names = || T::ALL.iter().map(|choice| choice.name()).collect();
        *self.0 = *found.ok_or_else(|| Wanted::OneOf(names()))?;
        Ok(())
    }
}

impl Choice for Palette {
    const ALL: &[Self] = &[Palette::Standard, Palette::RedGreen, Palette::BlueYellow];

    fn name(self) -> &'static str {
        match self {
            Palette::Standard => "standard",
            Palette::RedGreen => "red-green",
            Palette::BlueYellow => "blue-yellow",
        }
    }

    fn title(self) -> &'static str {
        match self {
            Palette::Standard => say!(palette_standard),
            Palette::RedGreen => say!(palette_red_green),
            Palette::BlueYellow => say!(palette_blue_yellow),
        }
    }
}

impl Choice for Early {
    const ALL: &[Self] = &[Early::Off, Early::Countdown, Early::Held];

    fn name(self) -> &'static str {
        match self {
            Early::Countdown => "countdown",
            Early::Held => "held",
            _ => "off",
        }
    }

    fn title(self) -> &'static str {
        match self {
            Early::Countdown => say!(hands_early_countdown),
            Early::Held => say!(hands_early_held),
            _ => say!(handling_off),
        }
    }
}

impl Choice for TouchScheme {
    const ALL: &[Self] = &[TouchScheme::Buttons, TouchScheme::Gestures];

    fn name(self) -> &'static str {
        match self {
            TouchScheme::Buttons => "buttons",
            TouchScheme::Gestures => "gestures",
        }
    }

    fn title(self) -> &'static str {
        match self {
            TouchScheme::Buttons => say!(touch_scheme_buttons),
            TouchScheme::Gestures => say!(touch_scheme_gestures),
        }
    }
}

impl Choice for Song {
    const ALL: &[Self] = Song::ALL;

    fn name(self) -> &'static str {
        Song::name(self)
    }

    fn title(self) -> &'static str {
        match Song::name(self) {
            "korobeiniki" => say!(song_korobeiniki),
            "ascent" => say!(song_ascent),
            "snowfall" => say!(song_snowfall),
            _ => Song::title(self),
        }
    }
}

/// The keys or buttons for one purpose.
pub struct Bound<'a>(pub &'a mut Bindings, pub Set, pub Purpose);

impl Field for Bound<'_> {
    fn get(&self) -> Value {
        self.0.names(self.1, self.2).collect()
    }

    fn set(&mut self, value: &Value) -> Result<(), Wanted> {
        let Bound(bindings, set, purpose) = self;
        let mut switches = Vec::new();
        for name in words(value).iter().filter(|name| !name.is_empty()) {
            let before = switches.len();
            switches.extend(Switch::called(name).filter(|&switch| set.takes(switch)));
            if switches.len() == before {
                return Err(if *set == Set::Gamepad { Wanted::Buttons } else { Wanted::Keys });
            }
            if switches.len() > Bindings::MOST {
                return Err(Wanted::FewerSwitches);
            }
        }
        bindings.assign(*set, *purpose, &switches);
        Ok(())
    }
}
