//! The sliders for one button, and for them all.

use super::grip::Grip;
use super::{Panel, pad};
use crate::context::Context;
use crate::input::Control;
use crate::screen::settings::touch::button_choices;
use crate::settings::Purpose;
use crate::ui::{Answer, Question, Ui};
use cairnfall_controls::{Arrangement, Place};
use macroquad::math::Rect;
use std::ops::RangeInclusive;

const SIZE_STEP: u32 = 5;
const PLACE_STEP: u32 = 2;

/// Returns the panel for the next turn.
pub fn show(panel: Panel, room: Rect, context: &mut Context) -> Option<Panel> {
    match panel {
        Panel::One(grip) => one(grip, room, context),
        Panel::All => all(room, context),
        Panel::Resetting => resetting(context),
    }
}

fn one(before: Grip, room: Rect, context: &mut Context) -> Option<Panel> {
    let (mut grip, control) = (before, before.control);
    context.ui.page_in(room, "one-button", Purpose::Control(control).title());
    size(&mut context.ui, &mut grip.size, Place::SIZES);
    for (axis, (id, label)) in
        [("across", say!(hands_across)), ("up", say!(hands_up))].into_iter().enumerate()
    {
        let mut share = before.shares(context)[axis];
        if context.ui.slider(id, label, &per_cent(share), &mut share, 0..=100, PLACE_STEP) {
            grip.set_share(axis, share, context);
        }
    }
    if grip != before && !grip.apply(context) {
        context.ui.toast(say!(hands_no_room));
        grip = before;
    }
    let (ui, touch) = (&mut context.ui, &mut context.settings.touch);
    let is_optional = matches!(control, Control::Anticlockwise | Control::Half);
    ui.columns(1 + usize::from(is_optional));
    let is_removed = is_optional && ui.button("remove", say!(hands_remove));
    match control {
        Control::Half if is_removed => touch.buttons.has_half_turn = false,
        _ if is_removed => touch.buttons.set_left_turn(false, touch.left_handed),
        _ => {}
    }
    (!(is_done(ui) || is_removed)).then_some(Panel::One(grip))
}

fn all(room: Rect, context: &mut Context) -> Option<Panel> {
    let screen = pad(context).0.screen();
    let (ui, touch) = (&mut context.ui, &mut context.settings.touch);
    ui.page_in(room, "all-buttons", say!(hands_all_buttons));
    size(ui, &mut touch.buttons.arrangement_mut(screen).size, Arrangement::SIZES);
    button_choices(ui, touch);
    ui.columns(2);
    let is_resetting = ui.button("reset", say!(hands_reset));
    let is_done = is_done(ui);
    ui.note(say!(hands_each_way));
    if is_resetting { Some(Panel::Resetting) } else { (!is_done).then_some(Panel::All) }
}

fn resetting(context: &mut Context) -> Option<Panel> {
    let question = Question {
        title: say!(hands_reset_ask),
        detail: say!(hands_reset_detail),
        safe: say!(hands_reset_keep),
        drastic: say!(hands_reset),
    };
    let Some(answer) = context.ui.ask(&question) else { return Some(Panel::Resetting) };
    if answer != Answer::Drastic {
        return Some(Panel::All);
    }
    let screen = pad(context).0.screen();
    *context.settings.touch.buttons.arrangement_mut(screen) = Arrangement::default();
    context.ui.announce(say!(hands_reset_done));
    None
}

fn size(ui: &mut Ui, size: &mut u16, range: RangeInclusive<u16>) {
    let (mut value, range) = (u32::from(*size), u32::from(*range.start())..=u32::from(*range.end()));
    ui.slider("size", say!(hands_size), &per_cent(value), &mut value, range, SIZE_STEP);
    *size = value as u16;
}

fn per_cent(value: u32) -> String {
    say!(percent, number = value)
}

fn is_done(ui: &mut Ui) -> bool {
    ui.primary_button("done", say!(done)) | ui.back()
}
