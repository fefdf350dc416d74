//! A screen with every kind of widget, as a screen reader and the Tab key meet it.

use super::*;
use crate::draw::{Text, icon};
use crate::input::Source;
use crate::platform::reader::{Action, Item, Role};
use crate::settings::Switch;
use macroquad::input::KeyCode;
use macroquad::math::vec2;

#[derive(Default)]
struct Sample {
    ui: Ui,
    pressed: Vec<&'static str>,
    heard: Vec<String>,
    is_on: bool,
    level: u8,
    /// The height of a gap before the last button.
    gap: f32,
    is_game: bool,
    has_dialog: bool,
}

const PROSE: &str = "A sentence that is far too long to fit on one line of a page as narrow as this one is.";

impl Sample {
    fn shown(self) -> Self {
        let mut sample = Self { level: 1, ..self };
        sample.keys(&[]);
        sample
    }

    fn frame(&mut self, steps: &[Nav]) {
        let now = self.ui.frame * 100_000;
        self.ui.canvas.begin(vec2(400.0, 600.0), 1.0, now);
        self.ui.safe_area = self.ui.canvas.area();
        self.ui.take_steps(steps);
        self.ui.canvas.text("3", vec2(0.0, 590.0), Text::BODY);
        self.ui.canvas.text("LEVEL", vec2(0.0, 574.0), Text::LABEL);
        if !self.is_game {
            self.page();
        }
        let ui = &mut self.ui;
        if self.has_dialog {
            ui.dialog("dialog", "Sure?");
            ui.disabled_button("yes", "Yes");
        }
        self.pressed.extend(ui.back().then_some("back"));
        ui.close();
        let corner = Rect::new(356.0, 0.0, ROW_HEIGHT, ROW_HEIGHT);
        self.pressed.extend(ui.icon_button("undo", "Undo", corner, icon::UNDO).then_some("undo"));
        ui.end(now).count();
        self.heard.extend_from_slice(ui.announcements());
    }

    fn page(&mut self) {
        let ui = &mut self.ui;
        ui.page("page", "Result");
        ui.paragraph(PROSE);
        ui.columns(2);
        ui.tab("left", "Left", true);
        self.pressed.extend(ui.button("right", "Right").then_some("right"));
        ui.heading("Figures");
        ui.fact("Rows", &["4", "7"]);
        let row = ui.row(20.0);
        ui.canvas.text_in("12", row, Text::BODY.right());
        ui.canvas.text_in("Ann", row, Text::BODY);
        let (area, _) = ui.blank_button("first", "Place 1", ROW_HEIGHT);
        ui.canvas.text_in("Ben", area, Text::BODY);
        ui.toggle("ghost", "Ghost", &mut self.is_on);
        ui.number("level", "Level", &mut self.level, 1..=3);
        ui.row(self.gap);
        self.pressed.extend(ui.entry("last", "Sprint", "Forty rows", "1:05").then_some("last"));
    }

    fn keys(&mut self, steps: &[Nav]) {
        self.frame(steps);
        (0..steps.len() + 3).for_each(|_| self.frame(&[]));
    }

    fn item(&self, name: &str) -> Item {
        self.ui.reading().items.into_iter().find(|item| item.name == name).unwrap()
    }

    fn names(&self) -> Vec<String> {
        self.ui.reading().items.into_iter().map(|item| item.name).collect()
    }

    fn wish(&mut self, name: &str, action: Action) {
        self.ui.wish(Wish { key: self.item(name).key, action });
        self.keys(&[]);
    }

    /// Whether the game would see the key.
    fn passes(&mut self, key: KeyCode) -> bool {
        let source = Source { switch: Switch::Key(key), gamepad: 0 };
        let mut reports = vec![Report::Down { source, chord: false }];
        self.ui.guard(&mut reports, u64::MAX / 2);
        self.keys(&[]);
        !reports.is_empty()
    }
}

#[test]
fn a_page_is_read_in_order_with_what_the_screen_drew_itself() {
    let reading = Sample::default().shown().ui.reading();
    let read: Vec<_> =
        reading.items.iter().map(|item| (item.role, &*item.name, &*item.description, &*item.value)).collect();
    let expected = [
        (Role::Title, "Result", "", ""),
        (Role::Button, "Back", "", ""),
        (Role::Text, PROSE, "", ""),
        (Role::Toggle(true), "Left", "", ""),
        (Role::Button, "Right", "", ""),
        (Role::Heading, "Figures", "", ""),
        (Role::Text, "Rows, 4, 7", "", ""),
        (Role::Text, "Ann, 12", "", ""),
        (Role::Button, "Place 1", "Ben", ""),
        (Role::Switch(false), "Ghost", "", ""),
        (Role::Slider([0, 0, 2]), "Level", "", "1"),
        (Role::Button, "Sprint", "Forty rows, 1:05", ""),
        (Role::Text, "LEVEL, 3", "", ""),
        (Role::Button, "Undo", "", ""),
    ];
    assert_eq!(read, expected);
    assert_eq!(reading.focus, Some(reading.items[3].key));
    let keys: std::collections::HashSet<_> = reading.items.iter().map(|item| item.key).collect();
    assert_eq!(keys.len(), expected.len());
}

#[test]
fn what_a_dialog_covers_is_not_read_and_cannot_be_wished_for() {
    let mut sample = Sample::default().shown();
    let covered = sample.item("Right").key;
    sample.has_dialog = true;
    sample.keys(&[]);
    assert_eq!(sample.names(), ["Sure?", "Yes", "Undo"]);
    assert_eq!(sample.item("Yes").role, Role::DisabledButton);
    sample.ui.wish(Wish { key: covered, action: Action::Press });
    sample.keys(&[]);
    assert!(sample.pressed.is_empty());
}

#[test]
fn tab_visits_every_control_in_reading_order_and_shift_tab_retraces_it() {
    let mut sample = Sample::default().shown();
    let order = ["Left", "Right", "Place 1", "Ghost", "Level", "Sprint", "Undo", "Back", "Left"];
    for name in &order[1..] {
        sample.keys(&[Nav::Next]);
        assert_eq!(sample.ui.focused_label(), Some(*name));
    }
    for name in order.iter().rev().skip(1) {
        sample.keys(&[Nav::Previous]);
        assert_eq!(sample.ui.focused_label(), Some(*name));
    }
}

#[test]
fn enter_presses_only_the_loose_button_that_tab_reached_and_an_arrow_leads_back() {
    let mut sample = Sample::default().shown();
    sample.keys(&[Nav::Next, Nav::Previous, Nav::Previous, Nav::Accept, Nav::Previous, Nav::Accept]);
    assert_eq!(sample.pressed, ["back", "undo"]);
    sample.keys(&[Nav::Down]);
    assert_eq!(sample.ui.focused_label(), Some("Left"));
}

#[test]
fn a_reader_works_each_kind_of_control_and_brings_it_into_view() {
    let mut sample = Sample { gap: 900.0, ..Sample::default() }.shown();
    sample.wish("Ghost", Action::Press);
    sample.wish("Level", Action::StepDown);
    assert_eq!((sample.item("Ghost").role, &*sample.item("Level").value), (Role::Switch(true), "3"));
    sample.wish("Level", Action::StepUp);
    assert_eq!(sample.level, 1);
    assert!(sample.item("Sprint").area.y > 600.0);
    ["Undo", "Back", "Sprint"].into_iter().for_each(|name| sample.wish(name, Action::Press));
    assert_eq!(sample.pressed, ["undo", "back", "last"]);
    assert!(sample.item("Sprint").area.bottom() < 600.0);
}

#[test]
fn in_a_game_enter_presses_what_tab_reached_until_another_key_plays_on() {
    let mut sample = Sample { is_game: true, ..Sample::default() }.shown();
    assert_eq!(sample.names(), ["Cairnfall", "LEVEL, 3", "Undo"]);
    sample.keys(&[Nav::Next, Nav::Accept]);
    assert_eq!(
        [KeyCode::Enter, KeyCode::Space, KeyCode::Enter].map(|key| sample.passes(key)),
        [false, true, true]
    );
    assert_eq!(sample.pressed, ["undo"]);
    sample.ui.is_tab_bound = true;
    sample.keys(&[Nav::Next]);
    assert_eq!(sample.ui.focused_label(), None);
}

#[test]
fn titles_toasts_and_events_are_each_announced_once() {
    let mut sample = Sample::default().shown();
    sample.ui.toast("Copied.");
    sample.keys(&[]);
    sample.ui.announce("Ann is here.");
    sample.has_dialog = true;
    sample.keys(&[]);
    assert_eq!(sample.heard, ["Result", "Copied.", "Ann is here.", "Sure?"]);
    assert_eq!(sample.names(), ["Sure?", "Yes", "Undo"]);
}
