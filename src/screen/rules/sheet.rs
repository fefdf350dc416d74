//! Some rules in full, and what can be done with them: keeping, sending, renaming and deleting.

use super::naming::{self, Naming};
use super::table::Table;
use super::{GROUPS, listed, start_at_top};
use crate::context::Context;
use crate::platform::Request;
use crate::screen::records::file_stem;
use crate::screen::{Next, Screen};
use crate::ui::{Answer, Question, Ui};
use crate::words::rules as words;
use cairnfall_records::Rulebook;
use cairnfall_rules::RuleSet;

pub struct Sheet {
    /// It has a name only if it came with one.
    book: Rulebook,
    /// A replay and a game for one do not say how many wins are needed.
    has_first_to: bool,
    naming: Option<Naming>,
    is_asking_to_delete: bool,
}

impl Sheet {
    pub fn of(rules: RuleSet, first_to: Option<u8>) -> Self {
        let book = Rulebook::new("", rules, first_to.unwrap_or(Rulebook::default().first_to));
        Self { has_first_to: first_to.is_some(), ..Self::named(book) }
    }

    pub(super) fn named(book: Rulebook) -> Self {
        Self { book, has_first_to: true, naming: None, is_asking_to_delete: false }
    }

    /// For rules that someone else may change while they are being read.
    pub fn follow(&mut self, book: &Rulebook) {
        self.book.clone_from(book);
    }

    pub(super) fn title(&self, context: &Context) -> String {
        match self.own(context) {
            Some(own) => own.name,
            None if self.book.name.is_empty() || naming::is_reserved(&self.book.name) => {
                context.rules_name(&self.book.rules)
            }
            None => self.book.name.clone(),
        }
    }

    /// The player's own copy.
    fn own(&self, context: &Context) -> Option<Rulebook> {
        let (shelf, rules) = (context.shelf(), &self.book.rules);
        let with_any_wins =
            || shelf.with_rules(rules).filter(|_| !self.has_first_to && rules.preset().is_none());
        shelf.like(&self.book).or_else(with_any_wins).cloned()
    }

    /// Returns whether it is done with.
    pub fn show(&mut self, context: &mut Context) -> bool {
        self.show_with(context, &mut |_, _| {})
    }

    /// `lead` adds buttons before its own.
    pub(super) fn show_with(
        &mut self,
        context: &mut Context,
        lead: &mut dyn FnMut(&Rulebook, &mut Context),
    ) -> bool {
        if let Some(naming) = &mut self.naming {
            let is_kept = naming.show(context);
            self.naming.take_if(|_| is_kept.is_some());
            return false;
        }
        let own = self.own(context);
        self.is_asking_to_delete &= own.is_some();
        if let Some(own) = own.as_ref().filter(|_| self.is_asking_to_delete) {
            return self.confirm_deletion(own, context);
        }
        let name = self.title(context);
        context.ui.page("rules-sheet", &say!(own_rules_named, name));
        start_at_top(&mut context.ui);
        context.ui.paragraph(&words::about(&self.book.rules));
        self.differences(&mut context.ui);
        lead(&self.book, context);
        self.buttons(own, &name, context);
        self.values(&mut context.ui);
        context.ui.back()
    }

    fn buttons(&mut self, own: Option<Rulebook>, name: &str, context: &mut Context) {
        if let Some(own) = &own {
            context.ui.columns(2);
            if context.ui.button("rename", say!(own_rename)) {
                self.naming = Some(Naming::new(own.clone()));
            }
            self.is_asking_to_delete = context.ui.button("delete", say!(replay_delete));
        } else if naming::is_new(&self.book, context) && context.ui.button("keep", say!(own_keep)) {
            let is_nameless = self.book.name.is_empty();
            let book =
                if is_nameless { self.book.clone() } else { naming::with_free_name(&self.book, context) };
            self.naming = Some(Naming::new(book));
        }
        let book = own.as_ref().unwrap_or(&self.book);
        context.ui.columns(2);
        if context.ui.button("share-link", say!(replay_share_link)) {
            match context.site() {
                Some(site) => context.share(&book.link(&site), say!(share_link_copied)),
                None => context.copy(&book.link(""), say!(own_copied)),
            }
        }
        if context.ui.button("save-file", say!(replay_save_file)) {
            let name = format!("{}.{}", file_stem(&format!("cairnfall rules {name}")), Rulebook::EXTENSION);
            context.requests.push(Request::SaveFile { name, bytes: book.to_json().into_bytes() });
        }
    }

    fn confirm_deletion(&mut self, own: &Rulebook, context: &mut Context) -> bool {
        let answer = context.ui.ask(&Question {
            title: &say!(own_delete_question, name = own.name),
            detail: say!(own_delete_detail),
            safe: say!(cancel),
            drastic: say!(replay_delete),
        });
        self.is_asking_to_delete = answer.is_none();
        answer == Some(Answer::Drastic) && context.delete_rules(own)
    }

    /// What sets them apart comes before any button that agrees to them.
    fn differences(&self, ui: &mut Ui) {
        let (rules, usual) = (&self.book.rules, self.book.rules.nearest_preset().rules());
        for dial in rules.differences(&usual) {
            let [value, usual] = [rules, &usual].map(|rules| words::dial_value(dial, rules.get(dial)));
            ui.fact(&words::dial_title(dial), &[&say!(own_instead, value, usual)]);
        }
        if self.has_first_to {
            ui.fact(say!(terms_first_to_label), &[&say!(count_wins, count = self.book.first_to)]);
        }
    }

    fn values(&self, ui: &mut Ui) {
        let (rules, usual) = (&self.book.rules, &self.book.rules.nearest_preset().rules());
        for (_, group) in GROUPS {
            ui.heading(words::group_title(group));
            Table { rules, usual, picked: None }.show(group, ui);
            for dial in listed(group) {
                ui.fact(&words::dial_title(dial), &[&words::dial_value(dial, rules.get(dial))]);
            }
        }
    }
}

impl Screen for Sheet {
    fn name(&self) -> &'static str {
        "rules sheet"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        if self.show(context) { Next::Pop } else { Next::Stay }
    }
}
