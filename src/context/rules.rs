//! The rules that are chosen on this device, and those that whoever is playing has named.

use super::Context;
use crate::language::Told;
use crate::platform::SECOND;
use crate::store::shelf::Shelf;
use crate::words;
use cairnfall_identity::PublicKey;
use cairnfall_netplay::Terms;
use cairnfall_records::Rulebook;
use cairnfall_rules::RuleSet;
use std::cell::RefCell;
use std::rc::Rc;

/// It is kept beside a person's training, and so goes into a file of records with them.
const TOPIC: &str = "rules";
/// What another tab has changed is seen after this long.
const FRESH_FOR: u64 = SECOND;

/// Whose it is, and when it was read.
pub type ShelfCopy = RefCell<Option<(PublicKey, u64, Rc<Shelf>)>>;

impl Context {
    /// For playing alone.
    pub fn rules(&self) -> RuleSet {
        self.settings.remembered.solo_rules
    }

    /// For a match: the rules and the wins that were last chosen.
    pub fn usual_terms(&self) -> Terms {
        let (last, mut terms) = (&self.settings.remembered, Terms::default());
        (terms.rule_set, terms.first_to) = (last.match_rules, last.first_to.unwrap_or(terms.first_to));
        terms
    }

    /// A preset's name, or else the player's own for such rules, or else `Custom`.
    pub fn rules_name(&self, rules: &RuleSet) -> String {
        match rules.preset() {
            Some(preset) => words::rules::preset_title(preset).to_owned(),
            None => self.shelf().with_rules(rules).map_or(say!(own_custom), |own| &own.name).to_owned(),
        }
    }

    /// The same for a match, where the player may have named a preset with its number of wins.
    pub fn match_rules_name(&self, book: &Rulebook) -> String {
        self.shelf().like(book).map_or_else(|| self.rules_name(&book.rules), |own| own.name.clone())
    }

    /// Cheap enough for every frame.
    pub fn shelf(&self) -> Rc<Shelf> {
        let (mut copy, person) = (self.shelf.borrow_mut(), self.person.key());
        copy.take_if(|(owner, read_at, _)| *owner != person || self.now >= *read_at + FRESH_FOR);
        let read = || (person, self.now, Rc::new(self.stored_shelf().unwrap_or_default()));
        copy.get_or_insert_with(read).2.clone()
    }

    /// Tells the player how it went, and returns whether they are stored.
    pub fn keep_rules(&mut self, book: &Rulebook) -> bool {
        let is_kept = self.change_shelf(&|shelf| shelf.keep(book));
        if is_kept {
            self.ui.toast(say!(own_kept, name = book.name));
            self.keep_storage();
        }
        is_kept
    }

    pub fn delete_rules(&mut self, book: &Rulebook) -> bool {
        self.change_shelf(&|shelf| {
            shelf.remove(book);
            true
        })
    }

    /// It starts from what is stored now, so two tabs build on each other. `change` is false for want of room.
    fn change_shelf(&mut self, change: &dyn Fn(&mut Shelf) -> bool) -> bool {
        self.shelf.take();
        let changed = self.stored_shelf().and_then(|mut shelf| {
            if !change(&mut shelf) {
                return Err(say!(own_too_many, count = Shelf::MOST));
            }
            // On a disk that was full, their owner may have yet to be stored.
            if !self.library.people().iter().any(|person| person.key() == self.person.key()) {
                self.library.play_as(&mut self.person).map_err(|error| error.told())?;
            }
            let stored = self.library.keep_training(self.person.key(), TOPIC, &shelf.to_bytes());
            stored.map_err(|error| error.told())
        });
        self.or_toast(changed).is_some()
    }

    fn stored_shelf(&self) -> Result<Shelf, String> {
        let bytes = self.library.training(self.person.key(), TOPIC).map_err(|error| error.told())?;
        Shelf::from_bytes(&bytes.unwrap_or_default()).ok_or_else(|| say!(own_unreadable).to_owned())
    }
}
