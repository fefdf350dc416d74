//! Buttons or gestures.

use super::arrange::ArrangePage;
use super::trial::Trial;
use super::{choose, stay_or_back};
use crate::context::Context;
use crate::screen::{Next, Screen};
use crate::settings::{Hands, TouchScheme, TouchSettings};
use crate::ui::Ui;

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
            TouchScheme::Buttons => buttons_note(touch),
            TouchScheme::Gestures => say!(touch_gestures_note),
        });
        let mut wants_to_arrange = false;
        if touch.scheme == TouchScheme::Buttons {
            wants_to_arrange = ui.button("arrange", say!(hands_arrange));
            button_choices(ui, touch);
        }
        ui.toggle("vibration", say!(touch_vibration), &mut touch.vibration);
        if ui.primary_button("try-it", say!(trial_try)) {
            return Next::push(Trial::new(Hands::of(&context.player()), context));
        }
        if wants_to_arrange { Next::push(ArrangePage::new(context)) } else { stay_or_back(ui) }
    }
}

pub fn buttons_note(touch: &TouchSettings) -> &'static str {
    let has_more = touch.buttons.has_left_turn || touch.buttons.has_half_turn;
    if has_more { say!(hands_buttons_note) } else { say!(touch_buttons_note) }
}

/// What holds however the screen is turned.
pub fn button_choices(ui: &mut Ui, touch: &mut TouchSettings) {
    let mut has_left_turn = touch.buttons.has_left_turn;
    ui.toggle("left-turn-button", say!(hands_left_turn_button), &mut has_left_turn);
    touch.buttons.set_left_turn(has_left_turn, touch.left_handed);
    ui.toggle("half-turn-button", say!(hands_half_turn_button), &mut touch.buttons.has_half_turn);
    ui.toggle("left-handed-buttons", say!(touch_left_handed), &mut touch.left_handed);
}
