//! Buttons or gestures.

use super::trial::Trial;
use super::{choose, stay_or_back};
use crate::context::Context;
use crate::screen::{Next, Screen};
use crate::settings::{Hands, TouchScheme};

pub struct TouchPage;

impl Screen for TouchPage {
    fn name(&self) -> &'static str {
        "touch settings"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let (ui, touch) = (&mut context.ui, &mut context.settings.touch);
        ui.page("touch", say!(settings_touch));
        choose(ui, "scheme", say!(touch_scheme), &mut touch.scheme);
        ui.note(match touch.scheme {
            TouchScheme::Buttons => say!(touch_buttons_note),
            TouchScheme::Gestures => say!(touch_gestures_note),
        });
        ui.toggle("left-handed-buttons", say!(touch_left_handed), &mut touch.left_handed);
        ui.toggle("vibration", say!(touch_vibration), &mut touch.vibration);
        if ui.primary_button("try-it", say!(trial_try)) {
            return Next::push(Trial::new(Hands::of(&context.player()), context));
        }
        stay_or_back(ui)
    }
}
