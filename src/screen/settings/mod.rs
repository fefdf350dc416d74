//! The settings pages. Each changes `context.settings` directly, which applies and saves the change.

mod arrange;
mod bindings;
mod display;
mod figures;
mod handling;
mod online;
mod sound;
mod touch;
mod trial;

use super::{Languages, Next, Screen};
use crate::context::Context;
use crate::draw::{Text, theme};
use crate::input::Device;
use crate::settings::{Choice, Set};
use crate::ui::Ui;
use bindings::BindingsPage;
use display::DisplayPage;
pub use handling::HandlingPage;
use online::OnlinePage;
use sound::SoundPage;
use touch::TouchPage;
pub use touch::buttons_note;

const WARNING: Text = Text::NOTE.color(theme::DANGER);

/// The list of pages.
pub struct SettingsMenu;

impl Screen for SettingsMenu {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        context.ui.page("settings", say!(settings));
        if let Some(problem) = context.settings_problem().map(str::to_owned) {
            context.ui.prose(&problem, WARNING);
        }
        let mut next = Next::Stay;
        if (context.device.has_touch || context.input.last_device() == Device::Touch)
            && context.ui.entry("touch", say!(settings_touch), say!(settings_touch_about), "")
        {
            next = Next::push(TouchPage);
        }
        if context.ui.entry("handling", say!(settings_handling), say!(settings_handling_about), "") {
            next = Next::push(HandlingPage::new(context));
        }
        for (id, label, about, set) in [
            ("keyboard", say!(settings_keyboard), say!(settings_keyboard_about), Set::Keys),
            ("gamepad", say!(settings_gamepad), say!(settings_gamepad_about), Set::Gamepad),
            ("two-players", say!(settings_two_players), say!(settings_two_players_about), Set::LeftKeys),
        ] {
            if context.ui.entry(id, label, about, "") {
                next = Next::push(BindingsPage::new(id, label, set));
            }
        }
        if context.ui.entry("sound", say!(settings_sound), say!(settings_sound_about), "") {
            next = Next::push(SoundPage::default());
        }
        if context.ui.entry("display", say!(settings_display), say!(settings_display_about), "") {
            next = Next::push(DisplayPage);
        }
        if context.ui.entry("online", say!(settings_online), say!(settings_online_about), "") {
            next = Next::push(OnlinePage::new(context));
        }
        if context.ui.entry("language", say!(language), "", say!(language_name)) {
            next = Next::push(Languages);
        }
        next.or_back(context)
    }
}

/// A row that steps through the values of a setting. Returns whether it changed.
fn choose<T: Choice>(ui: &mut Ui, id: &str, label: &str, value: &mut T) -> bool {
    let options: Vec<(T, &str)> = T::ALL.iter().map(|&choice| (choice, choice.title())).collect();
    ui.choice(id, label, value, &options)
}

/// What follows a page that leads nowhere but back.
fn stay_or_back(ui: &mut Ui) -> Next {
    if ui.back() { Next::Pop } else { Next::Stay }
}
