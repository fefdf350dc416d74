//! Choosing keys and buttons: a row for each purpose, with a slot for each of its switches.

use super::stay_or_back;
use crate::audio::Sound;
use crate::context::Context;
use crate::draw::{Text, inset, theme};
use crate::input::{Command, Device};
use crate::platform;
use crate::platform::keyboard::{self, Limit};
use crate::screen::{Next, Screen};
use crate::settings::{Bindings, Purpose, Set, Switch};
use crate::ui::Block;
use macroquad::input::KeyCode;

/// In a narrower page, each name stands above its slots.
const NAME_BESIDE_SLOTS: f32 = 400.0;
const SLOT_HEIGHT: f32 = 33.0;
/// Microseconds before the wait for a press ends by itself. On a gamepad, no button is free to mean "cancel".
const PATIENCE: u64 = 6_000_000;

pub struct BindingsPage {
    id: &'static str,
    title: &'static str,
    set: Set,
    listening: Option<Listening>,
}

/// The slot that is waiting for a press.
#[derive(Clone, Copy)]
struct Listening {
    purpose: Purpose,
    slot: usize,
    until: u64,
}

impl BindingsPage {
    pub fn new(id: &'static str, title: &'static str, set: Set) -> Self {
        Self { id, title, set, listening: None }
    }

    fn table(&mut self, context: &mut Context) {
        let ui = &mut context.ui;
        ui.page(self.id, self.title);
        match self.set {
            Set::LeftKeys | Set::RightKeys => {
                ui.choice(
                    "player",
                    "",
                    &mut self.set,
                    &[
                        (Set::LeftKeys, say!(bindings_left_player)),
                        (Set::RightKeys, say!(bindings_right_player)),
                    ],
                );
            }
            Set::Gamepad if !context.device.has_gamepad => ui.note(say!(bindings_no_gamepad)),
            _ => {}
        }
        for purpose in self.set.purposes() {
            self.row(context, purpose);
        }
        match keyboard::limit().filter(|_| self.set != Set::Gamepad) {
            Some(Limit::NoPlaces) => context.ui.note(say!(controls_follow_layout)),
            Some(Limit::NoLabels) => context.ui.note(say!(controls_named_as_us)),
            None => {}
        }
        if context.ui.button("reset-to-defaults", say!(bindings_reset)) {
            let losers = context.settings.bindings.reset(self.set);
            self.tell_of_losses(context, None, &losers);
        }
    }

    fn row(&mut self, context: &mut Context, purpose: Purpose) {
        let labels: Vec<String> = context.settings.bindings.labels(self.set, purpose).collect();
        let ui = &mut context.ui;
        let is_missing = labels.is_empty() && matches!(purpose, Purpose::Control(_));
        let label_style = Text::sized(15.0).color(if is_missing { theme::DANGER } else { theme::INK });
        if ui.row_width() >= NAME_BESIDE_SLOTS {
            ui.columns(1 + Bindings::MOST);
            let area = ui.row(SLOT_HEIGHT);
            Block::new(purpose.title(), label_style, area.w).draw(&mut ui.canvas, area);
        } else {
            ui.prose(purpose.title(), label_style);
            ui.columns(Bindings::MOST);
        }
        for slot in 0..Bindings::MOST {
            // Slots fill from the left, so only the first free one is offered.
            if slot > labels.len() {
                return ui.columns(1);
            }
            let (area, is_used) = ui.blank_button(
                &format!("{}-{slot}", purpose.name()),
                &say!(bindings_slot, purpose = purpose.title(), number = slot + 1),
                SLOT_HEIGHT,
            );
            let (caption, color) = labels.get(slot).map_or(("+", theme::MUTED), |label| (label, theme::INK));
            let room = inset(area, 2.0);
            Block::new(caption, Text::sized(14.0).heavy().centered().color(color), room.w)
                .draw(&mut ui.canvas, room);
            if is_used {
                self.listening = Some(Listening { purpose, slot, until: context.now + PATIENCE });
            }
        }
    }

    /// Shows the dialog that waits for a press. Returns whether the wait goes on.
    fn listen(&self, context: &mut Context, Listening { purpose, slot, until }: Listening) -> bool {
        let old = context.settings.bindings.switches(self.set, purpose).nth(slot);
        let ui = &mut context.ui;
        ui.dialog("listening", purpose.title());
        let wanted = match self.set {
            Set::Gamepad => say!(bindings_press_button),
            _ if takes_escape(purpose) => say!(bindings_press_key_or_wait),
            _ => say!(bindings_press_key_or_escape),
        };
        ui.prose(wanted, Text::sized(20.0).heavy().centered().color(theme::ACCENT));
        if let Some(key) = old.map(Switch::label) {
            ui.prose(&say!(bindings_replaces, key), Text::NOTE.centered());
        }
        let mut time_left = ui.row(3.0);
        time_left.w *= until.saturating_sub(context.now) as f32 / PATIENCE as f32;
        ui.canvas.rect(time_left, theme::ACCENT.fade(0.6));
        // Keys and buttons are all being listened for, so only a pointer could press these.
        if !matches!(context.input.last_device(), Device::Mouse | Device::Touch) {
            return context.now < until;
        }
        ui.columns(1 + usize::from(old.is_some()));
        let is_cancelled = ui.button("cancel", say!(cancel)) || context.now >= until;
        if let Some(old) = old.filter(|_| ui.button("remove", say!(bindings_remove))) {
            context.settings.bindings.unbind(self.set, old);
            return false;
        }
        !is_cancelled
    }

    /// Acts on the press that was waited for. One from the other kind of device cancels.
    fn take_press(&self, context: &mut Context, Listening { purpose, slot, .. }: Listening, switch: Switch) {
        if switch.name().is_none() {
            return context.ui.toast(say!(bindings_unusable));
        }
        let bindings = &mut context.settings.bindings;
        let is_escape = switch == Switch::Key(KeyCode::Escape) && !takes_escape(purpose);
        if is_escape || !self.set.takes(switch) {
            return context.audio.play(Sound::MenuBack);
        }
        context.audio.play(Sound::MenuAccept);
        if bindings.switches(self.set, purpose).nth(slot) == Some(switch) {
            return bindings.unbind(self.set, switch);
        }
        let losers = bindings.bind(self.set, purpose, slot, switch);
        self.tell_of_losses(context, Some(switch), &losers);
    }

    /// With no switch given, they lost theirs to the defaults.
    fn tell_of_losses(&self, context: &mut Context, taken: Option<Switch>, losers: &[(Set, Purpose)]) {
        for &(set, purpose) in losers {
            let player = match set {
                Set::LeftKeys => "left",
                Set::RightKeys => "right",
                Set::Keys | Set::Gamepad => "other",
            };
            let has_none = context.settings.bindings.switches(set, purpose).next().is_none();
            let purpose = purpose.title();
            context.ui.toast(match (taken.map(Switch::label), has_none) {
                (Some(key), false) => say!(bindings_taken, key, player, purpose),
                (Some(key), true) => say!(bindings_last_taken, key, player, purpose),
                (None, false) => say!(bindings_default_taken, player, purpose),
                (None, true) => say!(bindings_last_default_taken, player, purpose),
            });
        }
    }
}

impl Screen for BindingsPage {
    fn name(&self) -> &'static str {
        "binding settings"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        if let Some(&switch) = context.input.pressed().first()
            && let Some(listening) = self.listening.take()
        {
            self.take_press(context, listening, switch);
        }
        self.table(context);
        platform::announce(|| serde_json::json!({ "listening": self.listening.is_some() }));
        let Some(listening) = self.listening else { return stay_or_back(&mut context.ui) };
        if self.listen(context, listening) {
            context.input.capture();
        } else {
            self.listening = None;
        }
        Next::Stay
    }
}

/// Escape cancels a rebinding, unless it is being bound to the one thing it suits.
fn takes_escape(purpose: Purpose) -> bool {
    purpose == Purpose::Command(Command::Pause)
}
