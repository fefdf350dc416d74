//! Changing rules, a group of dials at a time.

use super::naming::{self, Naming};
use super::table::{self, Table};
use super::{GROUPS, listed, start_at_top, steps};
use crate::context::Context;
use crate::draw::{Text, theme};
use crate::play::choose_first_to;
use crate::ui::{Answer, Question, Ui};
use crate::words::rules as words;
use cairnfall_records::Rulebook;
use cairnfall_rules::{Dial, DialGroup, Preset, RuleSet, Unit};

pub struct Editor {
    /// It stays the same while the rules stray, so that the marks do too.
    preset: Preset,
    /// None for the number of wins.
    group: Option<DialGroup>,
    /// In the attack table, and in the combo table.
    picked: [Dial; 2],
    naming: Option<Naming>,
    is_asking_to_reset: bool,
}

impl Editor {
    pub fn new(rules: &RuleSet) -> Self {
        Self {
            preset: rules.nearest_preset(),
            group: Some(DialGroup::Falling),
            picked: [Dial::Quad, Dial::Combo(1)],
            naming: None,
            is_asking_to_reset: false,
        }
    }

    /// Returns whether it is done with. The name that `book` has is the one offered for it.
    pub fn show(&mut self, book: &mut Rulebook, context: &mut Context) -> bool {
        if let Some(naming) = &mut self.naming {
            let is_kept = naming.show(context);
            self.naming.take_if(|_| is_kept.is_some());
            return is_kept == Some(true);
        }
        let (is_new, ui) = (naming::is_new(book, context), &mut context.ui);
        if self.is_asking_to_reset {
            self.confirm_reset(&mut book.rules, ui);
            return false;
        }
        ui.hanging_page("rules-editor", say!(own_editor_title));
        start_at_top(ui);
        self.tabs(&book.rules, ui);
        match self.group {
            Some(group) => self.dials(group, &mut book.rules, ui),
            None => _ = choose_first_to(ui, &mut book.first_to),
        }
        ui.prose(
            &words::changes(&book.rules, self.preset),
            Text::NOTE.size(15.0).centered().color(theme::INK),
        );
        ui.columns(2);
        self.is_asking_to_reset = button_if(book.rules != self.preset.rules(), "reset", &self.way_back(), ui);
        if button_if(is_new, "keep", say!(own_keep), ui) {
            self.naming = Some(Naming::new(book.clone()));
        }
        ui.primary_button("done", say!(done)) | ui.back()
    }

    fn way_back(&self) -> String {
        say!(own_reset, preset = words::preset_title(self.preset))
    }

    fn confirm_reset(&mut self, rules: &mut RuleSet, ui: &mut Ui) {
        let answer = ui.ask(&Question {
            title: say!(own_reset_question),
            detail: &words::changes(rules, self.preset),
            safe: say!(own_reset_no),
            drastic: &self.way_back(),
        });
        self.is_asking_to_reset = answer.is_none();
        if answer == Some(Answer::Drastic) {
            *rules = self.preset.rules();
        }
    }

    /// Each says how many of its dials are changed.
    fn tabs(&mut self, rules: &RuleSet, ui: &mut Ui) {
        let groups = GROUPS.map(|(id, group)| (id, words::group_title(group), Some(group)));
        for (index, (id, title, group)) in
            groups.into_iter().chain([("match", say!(dials_match), None)]).enumerate()
        {
            if index % 3 == 0 {
                ui.columns(3);
            }
            let changes = rules.differences(&self.preset.rules());
            let label = match changes.filter(|dial| Some(dial.spec().group) == group).count() {
                0 => title.to_owned(),
                count => format!("{title} · {count}"),
            };
            if ui.tab(id, &label, group == self.group) {
                self.group = group;
            }
        }
    }

    fn dials(&mut self, group: DialGroup, rules: &mut RuleSet, ui: &mut Ui) {
        let (usual, picked) =
            (self.preset.rules(), &mut self.picked[usize::from(group == DialGroup::Combos)]);
        let has_table = Table { rules, usual: &usual, picked: Some(picked) }.show(group, ui);
        let picked = has_table.then(|| ("cell".to_owned(), *picked));
        for (id, dial) in picked.into_iter().chain(listed(group).map(|dial| (table::id(dial), dial))) {
            turn(&id, dial, rules, ui);
            if rules.get(dial) != usual.get(dial) {
                let (preset, value) =
                    (words::preset_title(self.preset), words::dial_value(dial, usual.get(dial)));
                ui.prose(&say!(own_changed, preset, value), Text::NOTE.color(theme::ACCENT));
            }
            words::dial_about(dial).into_iter().for_each(|about| ui.note(about));
        }
    }
}

/// A number stops at the ends of its range, and a choice goes round.
fn turn(id: &str, dial: Dial, rules: &mut RuleSet, ui: &mut Ui) {
    let (title, value) = (words::dial_title(dial), rules.get(dial));
    let shown = words::dial_value(dial, value);
    let wanted = match dial.spec().unit {
        Unit::Switch => {
            let mut is_on = value != 0;
            ui.toggle(id, &title, &mut is_on);
            is_on.into()
        }
        Unit::Choice(keys) => {
            let mut index = value.into();
            ui.cycle(id, &title, &shown, &mut index, keys.len());
            index as u16
        }
        _ => match ui.stepper(id, &title, &shown) {
            0 => value,
            way => steps::step(dial, value, way > 0),
        },
    };
    *rules = rules.with(dial, wanted).unwrap_or(*rules);
}

fn button_if(is_enabled: bool, id: &str, label: &str, ui: &mut Ui) -> bool {
    if !is_enabled {
        ui.disabled_button(id, label);
    }
    is_enabled && ui.button(id, label)
}
