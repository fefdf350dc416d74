//! The rules in a room: the host chooses them between matches, and everyone can read and keep them.

use super::overlay::Overlay;
use super::page::Page;
use super::room::RoomScreen;
use crate::context::Context;
use crate::screen::rules::{self, Chooser, Sheet, Use};
use crate::store::shelf::are_alike;
use crate::ui::Ui;
use cairnfall_records::Rulebook;
use cairnfall_rules::{DuelRules, RuleSet};

enum Open {
    Chooser(Box<Chooser>),
    Sheet(Box<Sheet>),
}

#[derive(Default)]
pub struct RulePages {
    /// The wire has no name for them, so it is this player's own.
    pub name: String,
    known: RuleSet,
    open: Option<Open>,
}

impl RoomScreen {
    /// In every turn, seen or not.
    pub(super) fn follow_rules(&mut self, context: &mut Context) {
        let book = rules::of_terms(&self.online.room.terms());
        let has_changed = std::mem::replace(&mut self.rules.known, book.rules) != book.rules;
        // Naming them reads the disk.
        if has_changed || !self.is_playing() {
            self.rules.name = context.match_rules_name(&book);
        }
        if has_changed && !self.is_host() && self.page != Page::Connecting {
            context.ui.toast(say!(own_host_changed, name = self.rules.name));
        }
        self.rules.open.take_if(|_| self.overlay != Some(Overlay::Rules));
    }

    pub(super) fn rules_row(&mut self, ui: &mut Ui) {
        if rules::row(ui, &self.rules.name, &self.rules.known) {
            self.overlay = Some(Overlay::Rules);
        }
    }

    /// Returns whether it is done with.
    pub(super) fn show_rules(&mut self, context: &mut Context) -> bool {
        let (book, may_choose) =
            (rules::of_terms(&self.online.room.terms()), self.is_host() && !self.online.room.is_mid_match());
        // A Duel would otherwise start under a host who is still choosing.
        if may_choose && self.rules.open.is_none() && !self.is_party() {
            self.online.room.set_ready(false);
        }
        let open = self.rules.open.get_or_insert_with(|| match may_choose {
            true => Open::Chooser(Box::new(Chooser::new(Use::Match, book.clone(), context))),
            false => Open::Sheet(Box::new(Sheet::of(book.rules, Some(book.first_to)))),
        });
        match open {
            Open::Sheet(sheet) => {
                sheet.follow(&book);
                sheet.show(context)
            }
            Open::Chooser(chooser) => {
                let is_done = chooser.show(context);
                // Guests hear of the editor's result, and not of each step to it.
                if let Some(chosen) = chooser.settled().filter(|chosen| !are_alike(chosen, &book)).cloned() {
                    self.set_rules(&chosen);
                }
                is_done
            }
        }
    }

    fn set_rules(&mut self, book: &Rulebook) {
        let (mut terms, usual) = (self.online.room.terms(), DuelRules::default());
        (terms.rule_set, terms.first_to) = (book.rules, book.first_to);
        (terms.rules.previews, terms.rules.half_turns) = (usual.previews, usual.half_turns);
        self.online.room.set_terms(terms);
    }
}
