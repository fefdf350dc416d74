//! The rules that one person has named. They are stored as a version byte, and then each one's link on a line.

use cairnfall_identity::name;
use cairnfall_records::Rulebook;
use cairnfall_rules::RuleSet;

const VERSION: u8 = 1;
/// A full shelf takes less than a third of this. A larger file is not read.
const MAX_BYTES: usize = 64 << 10;

/// No two have the same name, or the same values.
#[derive(Default)]
pub struct Shelf {
    books: Vec<Rulebook>,
    /// Lines that this version cannot read. They are stored again as they were.
    others: String,
}

impl Shelf {
    pub const MOST: usize = 20;
    /// Joining may go past [`Self::MOST`], so that nothing is lost.
    const MOST_JOINED: usize = 3 * Self::MOST;

    /// None if it is a later version's.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut shelf = Self::default();
        let (&version, lines) = bytes.split_first().unwrap_or((&VERSION, &[]));
        if version != VERSION || bytes.len() > MAX_BYTES {
            return None;
        }
        for line in String::from_utf8_lossy(lines).lines() {
            match Rulebook::from_link(line) {
                Ok(book) if shelf.books.len() < Self::MOST_JOINED => shelf.books.push(book),
                _ => shelf.others.extend([line, "\n"]),
            }
        }
        Some(shelf)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let lines: String = self.books.iter().map(|book| book.link("") + "\n").collect();
        [&[VERSION], lines.as_bytes(), self.others.as_bytes()].concat()
    }

    /// Oldest first.
    pub fn books(&self) -> &[Rulebook] {
        &self.books
    }

    /// Whatever its name is.
    pub fn like(&self, book: &Rulebook) -> Option<&Rulebook> {
        self.books.iter().find(|own| are_alike(own, book))
    }

    pub fn with_rules(&self, rules: &RuleSet) -> Option<&Rulebook> {
        self.books.iter().find(|own| own.rules == *rules)
    }

    pub fn called(&self, name: &str) -> Option<&Rulebook> {
        self.books.iter().find(|own| is_same_name(&own.name, name))
    }

    /// `wanted`, with a number after it if it is taken or `is_reserved`.
    pub fn free_name(&self, wanted: &str, is_reserved: impl Fn(&str) -> bool) -> String {
        let (mut name, mut number) = (wanted.to_owned(), 1);
        while is_reserved(&name) || self.called(&name).is_some() {
            number += 1;
            let tail = format!(" {number}");
            name = [name::cut_before(wanted, &tail, Rulebook::MAX_NAME).trim_end(), &tail].concat();
        }
        name
    }

    /// It takes the place of any that has its name or its values. False if there is no room.
    pub fn keep(&mut self, book: &Rulebook) -> bool {
        let is_replaced = |own: &Rulebook| are_alike(own, book) || is_same_name(&own.name, &book.name);
        let place = self.books.iter().position(is_replaced).unwrap_or(self.books.len());
        let has_room = place < Self::MOST.max(self.books.len());
        if has_room {
            self.books.retain(|own| !is_replaced(own));
            self.books.insert(place, book.clone());
        }
        has_room
    }

    /// Adds the values that only `other` has, under free names. False if some found no room.
    pub fn join(&mut self, other: &Self) -> bool {
        for book in &other.books {
            if self.like(book).is_none() {
                if self.books.len() == Self::MOST_JOINED {
                    return false;
                }
                self.books.push(Rulebook::new(
                    &self.free_name(&book.name, |_| false),
                    book.rules,
                    book.first_to,
                ));
            }
        }
        true
    }

    pub fn remove(&mut self, book: &Rulebook) {
        self.books.retain(|own| !are_alike(own, book));
    }
}

pub fn are_alike(one: &Rulebook, other: &Rulebook) -> bool {
    (one.rules, one.first_to) == (other.rules, other.first_to)
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;
    use cairnfall_rules::Dial;

    fn book(name: &str, gravity: u16) -> Rulebook {
        Rulebook::new(name, RuleSet::SURGE.with(Dial::Gravity, gravity).unwrap(), 7)
    }

    fn shelf_of(books: &[Rulebook]) -> Shelf {
        let mut shelf = Shelf::default();
        books.iter().for_each(|book| assert!(shelf.keep(book)));
        shelf
    }

    #[test]
    fn the_same_values_rename_and_the_same_name_replaces() {
        let shelf = shelf_of(&[book("Été", 1), book("b", 2), book("c", 3), book("d", 2), book("éTÉ", 4)]);
        assert_eq!(shelf.books(), [book("éTÉ", 4), book("d", 2), book("c", 3)]);
    }

    #[test]
    fn a_full_shelf_of_long_names_is_read_back_and_takes_only_replacements() {
        let long = "स्त्री".repeat(Rulebook::MAX_NAME);
        let mut shelf = Shelf::default();
        for gravity in 1..=Shelf::MOST as u16 {
            assert!(shelf.keep(&book(&shelf.free_name(&long, |_| false), gravity)));
        }
        assert!(!shelf.keep(&book("more", 99)) && shelf.keep(&book(&long, 99)));
        assert!(shelf.books().len() == Shelf::MOST && shelf.books()[19].name.ends_with(" 20"));
        assert!(shelf.to_bytes().len() < MAX_BYTES / 3);
        assert_eq!(Shelf::from_bytes(&shelf.to_bytes()).unwrap().books(), shelf.books());
    }

    #[test]
    fn joining_loses_nothing_and_adds_nothing_twice() {
        let mut shelf = shelf_of(&[book("a", 1), book("b", 2)]);
        let other = shelf_of(&[book("A", 3), book("renamed", 2), book("c", 4)]);
        assert!(shelf.join(&other) && shelf.join(&other));
        assert_eq!(shelf.books(), [book("a", 1), book("b", 2), book("A 2", 3), book("c", 4)]);
    }

    #[test]
    fn three_full_shelves_can_be_joined_and_still_changed() {
        let full = |from: u16| {
            shelf_of(&(1..=20).map(|number| book(&number.to_string(), from + number)).collect::<Vec<_>>())
        };
        let mut shelf = full(0);
        assert!(shelf.join(&full(100)) && shelf.join(&full(200)) && !shelf.join(&full(300)));
        let mut shelf = Shelf::from_bytes(&shelf.to_bytes()).unwrap();
        assert!(shelf.keep(&book("renamed", 220)) && !shelf.keep(&book("more", 999)));
        assert_eq!(shelf.books()[59..], [book("renamed", 220)]);
    }

    #[test]
    fn what_a_later_version_wrote_is_not_lost() {
        let stored = [shelf_of(&[book("a", 1)]).to_bytes(), b"#rules=later\n".to_vec()].concat();
        let mut shelf = Shelf::from_bytes(&stored).unwrap();
        shelf.remove(&book("a", 1));
        assert_eq!(shelf.to_bytes(), b"\x01#rules=later\n");
        assert!(Shelf::from_bytes(b"\x02").is_none() && Shelf::from_bytes(&[1; MAX_BYTES + 1]).is_none());
    }
}
