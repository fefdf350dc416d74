//! The controls, for the device in the player's hands.

use super::Next;
use super::first_minute::{self, FirstMinute};
use crate::context::Context;
use crate::draw::icon;
use crate::input::{Command, Device};
use crate::platform::{self, keyboard};
use crate::play::touch_buttons::HALF_TURN;
use crate::settings::{Purpose, Set, TouchScheme};
use crate::ui::Ui;
use cairnfall_controls::ButtonPlan;

/// The dialog that comes before a player's first game. It marks the controls as shown once they are ready.
/// A newcomer gets the first minute in its place, and comes back to it only by skipping that.
pub fn introduce(context: &mut Context) -> Next {
    if std::mem::take(&mut context.may_start_first_minute) && first_minute::has_never_played(context) {
        return Next::push(FirstMinute::new(context));
    }
    context.ui.dialog("controls", say!(controls_title));
    list(context);
    context.ui.note(&[say!(controls_fill_a_row), say!(controls_can_change)].join("\n"));
    context.settings.remembered.controls_shown |= context.ui.primary_button("start", say!(controls_start));
    first_minute::button(context).or_back(context)
}

/// Lists one player's controls in the open pane.
pub fn list(context: &mut Context) {
    match (context.input.last_device(), context.settings.touch.scheme) {
        (Device::Touch, TouchScheme::Buttons) => {
            touch_buttons(&mut context.ui, &context.settings.touch.buttons)
        }
        (Device::Touch, _) => gestures(&mut context.ui),
        (Device::Gamepad, _) => bindings(context, &[Set::Gamepad], false),
        _ => bindings(context, &[Set::Keys], false),
    }
}

/// Lists both halves of a shared keyboard.
pub fn list_for_two(context: &mut Context, can_aim: bool) {
    context.ui.fact("", &[say!(controls_left_player), say!(controls_right_player)]);
    bindings(context, &[Set::LeftKeys, Set::RightKeys], can_aim);
}

fn touch_buttons(ui: &mut Ui, plan: &ButtonPlan) {
    ui.pictured_fact(say!(controls_move), &[icon::LEFT, icon::RIGHT]);
    ui.pictured_fact(
        say!(controls_turn),
        &[icon::ANTICLOCKWISE, icon::CLOCKWISE][usize::from(!plan.has_left_turn)..],
    );
    if plan.has_half_turn {
        ui.fact(say!(purpose_half_turn), &[HALF_TURN]);
    }
    ui.pictured_fact(say!(purpose_soft_drop), &[icon::DOWN]);
    ui.pictured_fact(say!(purpose_hard_drop), &[icon::DROP]);
    ui.pictured_fact(say!(purpose_hold), &[icon::SWAP]);
}

fn gestures(ui: &mut Ui) {
    ui.fact(say!(controls_move), &[say!(controls_drag_sideways)]);
    ui.fact(say!(controls_turn), &[say!(controls_tap_either_side)]);
    ui.fact(say!(purpose_soft_drop), &[say!(controls_drag_down)]);
    ui.fact(say!(purpose_hard_drop), &[say!(controls_flick_down)]);
    ui.fact(say!(purpose_hold), &[say!(controls_flick_up)]);
}

fn bindings(context: &mut Context, sets: &[Set], can_aim: bool) {
    let mut shown = Vec::new();
    for purpose in sets[0].purposes() {
        let labels =
            |&set: &Set| context.settings.bindings.labels(set, purpose).collect::<Vec<_>>().join(", ");
        let keys: Vec<String> = sets.iter().map(labels).collect();
        let is_wanted =
            matches!(purpose, Purpose::Control(_) | Purpose::Command(Command::Pause | Command::Restart));
        if (is_wanted || can_aim && purpose == Purpose::Aim) && keys.iter().any(|key| !key.is_empty()) {
            context.ui.fact(purpose.title(), &keys.iter().map(String::as_str).collect::<Vec<_>>());
            shown.push(keys);
        }
    }
    platform::announce(|| serde_json::json!({ "keys": shown }));
    if sets != [Set::Gamepad] && keyboard::limit() == Some(keyboard::Limit::NoPlaces) {
        context.ui.note(say!(controls_follow_layout));
    }
}
