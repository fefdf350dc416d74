//! The rules that are chosen on this device, and those that whoever is playing has named.

use super::Context;
use crate::language::Told;
use crate::platform::SECOND;
use crate::store::shelf::Shelf;
use crate::words;
use cairnfall_identity::PublicKey;
use cairnfall_netplay::Terms;
use cairnfall_records::{Imported, Rulebook};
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
        let read = || (person, self.now, Rc::new(self.stored_shelf(person).unwrap_or_default()));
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

    /// Takes the rules among the training that an import has left, for whoever they belong to.
    pub fn join_imported_rules(&mut self, tally: &mut Imported) {
        for (owner, topic, bytes) in std::mem::take(&mut tally.other_training) {
            if topic == TOPIC {
                self.join_rules(owner, &bytes);
            }
        }
    }

    /// A new device's first person gives way to one who is brought back, but may have kept rules by then.
    pub(super) fn inherit_rules(&mut self, from: PublicKey) {
        if !self.is_stored(from)
            && let Ok(Some(bytes)) = self.library.training(from, TOPIC)
        {
            self.join_rules(self.person.key(), &bytes);
        }
    }

    fn join_rules(&mut self, owner: PublicKey, bytes: &[u8]) {
        self.shelf.take();
        let joined = self.stored_shelf(owner).and_then(|mut shelf| {
            let has_all = shelf.join(&Shelf::from_bytes(bytes).ok_or(say!(own_unreadable))?);
            self.store_shelf(owner, &shelf)?;
            if has_all { Ok(()) } else { Err(say!(own_too_many, count = Shelf::MOST)) }
        });
        self.or_toast(joined);
    }

    /// It starts from what is stored now, so two tabs build on each other. `change` is false for want of room.
    fn change_shelf(&mut self, change: &dyn Fn(&mut Shelf) -> bool) -> bool {
        self.shelf.take();
        let changed = self.stored_shelf(self.person.key()).and_then(|mut shelf| {
            if !change(&mut shelf) {
                return Err(say!(own_too_many, count = Shelf::MOST));
            }
            // On a disk that was full, their owner may have yet to be stored.
            if !self.is_stored(self.person.key()) {
                self.library.play_as(&mut self.person).map_err(|error| error.told())?;
            }
            self.store_shelf(self.person.key(), &shelf)
        });
        self.or_toast(changed).is_some()
    }

    fn store_shelf(&mut self, owner: PublicKey, shelf: &Shelf) -> Result<(), String> {
        self.library.keep_training(owner, TOPIC, &shelf.to_bytes()).map_err(|error| error.told())
    }

    fn stored_shelf(&self, owner: PublicKey) -> Result<Shelf, String> {
        let bytes = self.library.training(owner, TOPIC).map_err(|error| error.told())?;
        Shelf::from_bytes(&bytes.unwrap_or_default()).ok_or_else(|| say!(own_unreadable).to_owned())
    }
}
