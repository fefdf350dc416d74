//! How a touch screen is played, and where its buttons are.

use super::field::{Field, Number, words};
use super::switch::squeezed;
use super::wanted::Wanted;
use super::{Purpose, Set};
use cairnfall_controls::{Arrangement, ButtonPlan, Control, Place};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct TouchSettings {
    pub scheme: TouchScheme,
    pub left_handed: bool,
    pub vibration: bool,
    pub buttons: ButtonPlan,
}

impl Default for TouchSettings {
    fn default() -> Self {
        Self {
            scheme: TouchScheme::Buttons,
            left_handed: false,
            vibration: true,
            buttons: ButtonPlan::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchScheme {
    Buttons,
    Gestures,
}

/// A line for each button that has been moved: its name, its side, across, up and size.
pub struct Places<'a>(pub &'a mut Arrangement);

impl Field for Places<'_> {
    fn get(&self) -> Value {
        let line = |(control, name)| {
            let Place { is_from_right, across, up, size } = self.0.place(control)?;
            Some(format!("{name} {} {across} {up} {size}", if is_from_right { "right" } else { "left" }))
        };
        controls().filter_map(line).collect()
    }

    fn set(&mut self, value: &Value) -> Result<(), Wanted> {
        let mut arrangement = Arrangement::default();
        arrangement.size = self.0.size;
        for line in words(value).iter().filter(|line| !line.trim().is_empty()) {
            let is_new = |&(control, _): &(Control, Place)| arrangement.place(control).is_none();
            let (control, place) = read(line).filter(is_new).ok_or(Wanted::Places)?;
            arrangement.set_place(control, place);
        }
        *self.0 = arrangement;
        Ok(())
    }
}

fn controls() -> impl Iterator<Item = (Control, &'static str)> {
    Set::Keys.purposes().filter_map(|purpose| match purpose {
        Purpose::Control(control) => Some((control, purpose.name())),
        _ => None,
    })
}

fn read(line: &str) -> Option<(Control, Place)> {
    let parts: Vec<&str> = line.split_whitespace().map(|part| part.trim_end_matches([',', '%'])).collect();
    let [name @ .., side, across, up, size] = parts.as_slice() else { return None };
    let (control, _) = controls().find(|control| squeezed(control.1) == squeezed(&name.concat()))?;
    let is_from_right = ["left", "right"].iter().position(|word| word.eq_ignore_ascii_case(side))? == 1;
    let number = |text: &str, range| {
        let mut number = 0_u16;
        Number(&mut number, range).set(&text.into()).ok().map(|()| number)
    };
    let (across, up) = (number(across, Place::DISTANCES)?, number(up, Place::DISTANCES)?);
    Some((control, Place { is_from_right, across, up, size: number(size, Place::SIZES)? }))
}

#[cfg(test)]
mod tests {
    use crate::settings::Settings;
    use crate::settings::file::{revise, understand};

    #[test]
    fn places_are_read_as_people_write_them_saved_and_reset() {
        let text = "[touch]\nupright = ['Hard Drop, Right, 100, 50.2, 120%', '']\nupright_size = 110\nsideways = 'hold left 0 5000 60'";
        let (settings, None, None) = understand(text) else { panic!("refused") };
        let saved = revise("", &Settings::default(), &settings).unwrap();
        assert!(saved.contains(r#"upright = ["hard_drop right 100 50 120"]"#), "{saved}");
        assert_eq!(understand(&saved).0.touch, settings.touch);
        let reset = revise(&saved, &settings, &Settings::default()).unwrap();
        assert_eq!(understand(&reset).0.touch, Settings::default().touch);
    }

    #[test]
    fn nonsense_gets_a_sentence_and_moves_nothing() {
        for value in [
            "7",
            "'pause left 1 1 100'",
            "'hold top 1 1 100'",
            "'hold left -1 1 100'",
            "'hold left 1 nan 100'",
            "'hold left 1 1 59'",
            "'hold left 1 1'",
            "['hold left 1 1 100', 'hold left 9 9 100']",
        ] {
            let (settings, problem, _) = understand(&format!("[touch]\nupright = {value}"));
            assert!(problem.unwrap().contains("line 2: touch.upright must be lines such as"), "{value}");
            assert_eq!(settings, Settings::default());
        }
    }
}
