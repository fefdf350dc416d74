//! The settings pages. Each changes `context.settings` directly, which applies and saves the change.

mod bindings;
mod display;
mod handling;
mod online;
mod sound;
mod touch;
mod trial;

use super::{Next, Screen};
use crate::app::Context;
use crate::draw::{Text, theme};
use crate::input::Device;
use crate::platform;
use crate::settings::{Choice, Set};
use crate::ui::Ui;
use bindings::BindingsPage;
use display::DisplayPage;
use handling::HandlingPage;
use online::OnlinePage;
use sound::SoundPage;
use touch::TouchPage;

const WARNING: Text = Text::NOTE.color(theme::DANGER);

/// The list of pages.
pub struct SettingsMenu;

impl Screen for SettingsMenu {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn frame(&mut self, context: &mut Context) -> Next {
        context.ui.page("Settings");
        if let Some(problem) = context.settings_problem().map(str::to_owned) {
            context.ui.prose(&problem, WARNING);
        }
        let Context { ui, input, .. } = context;
        let mut next = Next::Stay;
        if (platform::has_touch() || input.last_device() == Device::Touch)
            && ui.entry("Touch", "Buttons or gestures", "")
        {
            next = Next::push(TouchPage);
        }
        if ui.entry("Handling", "DAS, ARR and soft drop speed", "") {
            next = Next::push(HandlingPage::new());
        }
        for (label, about, set) in [
            ("Keyboard", "Up to three keys for everything", Set::Keys),
            ("Gamepad", "The buttons of every pad", Set::Gamepad),
            ("Two players", "Sharing one keyboard", Set::LeftKeys),
        ] {
            if ui.entry(label, about, "") {
                next = Next::push(BindingsPage::new(label, set));
            }
        }
        if ui.entry("Sound", "Volumes and the song", "") {
            next = Next::push(SoundPage::default());
        }
        if ui.entry("Display", "Colour-blind palettes, ghost, motion", "") {
            next = Next::push(DisplayPage);
        }
        if ui.entry("Online", "Your name, and servers of your own", "") {
            next = Next::push(OnlinePage::new(context));
        }
        if context.ui.back() { Next::Pop } else { next }
    }
}

/// A row that steps through the values of a setting. Returns whether it changed.
fn choose<T: Choice>(ui: &mut Ui, label: &str, value: &mut T) -> bool {
    let options: Vec<(T, &str)> = T::ALL.iter().map(|&choice| (choice, choice.title())).collect();
    ui.choice(label, value, &options)
}

/// What follows a page that leads nowhere but back.
fn stay_or_back(ui: &mut Ui) -> Next {
    if ui.back() { Next::Pop } else { Next::Stay }
}
