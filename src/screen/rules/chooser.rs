//! The one place where rules are chosen: the presets, then the player's own, and the rest on request.

use super::editor::Editor;
use super::{Sheet, Use, naming, option, received};
use crate::context::{Arrival, Context};
use crate::platform::Request;
use crate::screen::{Next, Screen};
use crate::store::shelf::are_alike;
use crate::words::rules as words;
use cairnfall_records::Rulebook;
use cairnfall_rules::Preset;

enum Page {
    List,
    Editor(Editor),
    Details(Sheet),
    Received(Sheet),
}

/// Every choice is remembered at once, so a reload loses no change.
pub struct Chooser {
    purpose: Use,
    chosen: Rulebook,
    /// A preset was picked, though the player may also have a name for it with this many wins.
    is_preset_picked: bool,
    /// The latest rules with no name. They stay on the list while others are tried.
    unkept: Option<Rulebook>,
    page: Page,
}

impl Chooser {
    pub fn new(purpose: Use, chosen: Rulebook, context: &Context) -> Self {
        let is_preset_picked = chosen.rules.preset().is_some() && context.shelf().like(&chosen).is_none();
        Self { purpose, chosen, is_preset_picked, unkept: None, page: Page::List }
    }

    /// None while they are being edited.
    pub fn settled(&self) -> Option<&Rulebook> {
        Some(&self.chosen).filter(|_| !matches!(self.page, Page::Editor(_)))
    }

    /// Returns whether it is done with.
    pub fn show(&mut self, context: &mut Context) -> bool {
        let (before, mut is_done) = (self.chosen.clone(), false);
        let is_page_done = match &mut self.page {
            Page::List => {
                is_done = self.list(context);
                false
            }
            Page::Editor(editor) => editor.show(&mut self.chosen, context),
            Page::Details(sheet) => sheet.show(context),
            Page::Received(sheet) => {
                let mut is_taken = false;
                let is_closed = sheet.show_with(context, &mut |book, context| {
                    let is_new = naming::is_new(book, context);
                    let label = if is_new { say!(own_keep_and_use) } else { say!(own_play_by) };
                    if context.ui.primary_button("use", label) {
                        received::keep_if_new(book, context);
                        (self.chosen, self.is_preset_picked, is_taken) = (book.clone(), false, true);
                    }
                });
                is_closed || is_taken
            }
        };
        if is_page_done {
            self.page = Page::List;
        }
        if !are_alike(&before, &self.chosen) {
            self.purpose.remember(&self.chosen, context);
        }
        self.take_arrival(context);
        is_done
    }

    /// Rules that are opened here are for this choice, and so need not wait for a room to end.
    fn take_arrival(&mut self, context: &mut Context) {
        let bytes = match &context.arrival {
            Some(Arrival::Text(text)) => text.as_bytes(),
            Some(Arrival::File(bytes)) => bytes,
            None => return,
        };
        if Rulebook::is_file(bytes) {
            let book = Rulebook::from_file(bytes);
            context.arrival = None;
            if let Some(book) = context.or_toast(book) {
                self.page = Page::Received(Sheet::named(book));
            }
        }
    }

    fn list(&mut self, context: &mut Context) -> bool {
        let shelf = context.shelf();
        let is_custom = self.chosen.rules.preset().is_none();
        let own = shelf.like(&self.chosen).filter(|_| is_custom || !self.is_preset_picked);
        let own = own.or(shelf.with_rules(&self.chosen.rules).filter(|_| is_custom));
        if is_custom && own.is_none() {
            self.unkept = Some(self.chosen.clone());
        }
        self.unkept.take_if(|unkept| shelf.with_rules(&unkept.rules).is_some());

        context.ui.hanging_page("rules-chooser", say!(terms_rules));
        for preset in Preset::ALL {
            let book = Rulebook::new(words::preset_title(preset), preset.rules(), self.chosen.first_to);
            let is_chosen = own.is_none() && book.rules == self.chosen.rules;
            self.is_preset_picked |= self.offer(preset.key(), &book, false, is_chosen, context);
        }
        if !shelf.books().is_empty() || self.unkept.is_some() {
            context.ui.heading(say!(own_yours));
        }
        for (index, book) in shelf.books().iter().enumerate() {
            let is_picked = self.offer(&format!("own-{index}"), book, true, own == Some(book), context);
            self.is_preset_picked &= !is_picked;
        }
        if let Some(unkept) = &self.unkept {
            let book = Rulebook::new(say!(own_custom), unkept.rules, unkept.first_to);
            self.offer("custom", &book, true, book.rules == self.chosen.rules, context);
        }
        self.buttons(own, context)
    }

    /// A row of the list. Returns whether it was picked.
    fn offer(
        &mut self,
        id: &str,
        book: &Rulebook,
        is_own: bool,
        is_chosen: bool,
        context: &mut Context,
    ) -> bool {
        let about = match (is_own, self.purpose) {
            (false, _) => words::about(&book.rules),
            (true, Use::Alone) => words::changes(&book.rules, book.rules.nearest_preset()),
            (true, Use::Match) => {
                let changes = words::changes(&book.rules, book.rules.nearest_preset());
                format!("{changes} · {}", say!(terms_first_to, count = book.first_to))
            }
        };
        if is_chosen {
            context.ui.start_focus_here();
        }
        let is_picked = option::show(id, &book.name, &about, is_chosen, &mut context.ui);
        if is_picked {
            self.chosen = book.clone();
            context.ui.announce(say!(own_rules_named, name = book.name));
        }
        is_picked
    }

    /// `own` is the player's copy of what is chosen.
    fn buttons(&mut self, own: Option<&Rulebook>, context: &mut Context) -> bool {
        let ui = &mut context.ui;
        let is_done = ui.primary_button("done", say!(done));
        ui.columns(2);
        if ui.button("change", say!(own_change)) {
            self.chosen.name = own.map(|own| own.name.clone()).unwrap_or_default();
            (self.page, self.is_preset_picked) = (Page::Editor(Editor::new(&self.chosen.rules)), false);
        }
        if ui.button("details", say!(own_details)) {
            let first_to = (self.purpose == Use::Match).then_some(self.chosen.first_to);
            let of_chosen = || Sheet::of(self.chosen.rules, first_to);
            self.page = Page::Details(own.map_or_else(of_chosen, |own| Sheet::named(own.clone())));
        }
        if ui.button("open-file", say!(own_open_file)) {
            context.requests.push(Request::PickFile);
        }
        if self.purpose == Use::Alone {
            ui.note(say!(own_unranked));
        }
        is_done | ui.back()
    }
}

impl Screen for Chooser {
    fn name(&self) -> &'static str {
        "rules"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        if self.show(context) { Next::Pop } else { Next::Stay }
    }
}
