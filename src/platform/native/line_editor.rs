//! One line of text and a caret. A character is one as a reader sees it: an extended grapheme cluster.

use cairnfall_identity::name::cut_before;
use unicode_segmentation::UnicodeSegmentation;

pub enum Edit<'a> {
    Insert(&'a str),
    Backspace,
    Delete,
    Left,
    Right,
    Home,
    End,
    SelectAll,
}

#[derive(Default)]
pub struct LineEditor {
    pub text: String,
    /// A byte offset, always between two characters.
    pub caret: usize,
    pub selected: bool,
    /// The most characters it holds.
    limit: usize,
}

impl LineEditor {
    pub fn new(limit: usize) -> Self {
        Self { limit, ..Self::default() }
    }

    pub fn apply(&mut self, edit: Edit) {
        let was_selected = std::mem::take(&mut self.selected);
        if was_selected && matches!(edit, Edit::Insert(_) | Edit::Backspace | Edit::Delete) {
            self.text.clear();
            self.caret = 0;
        }
        let previous = self.starts().rfind(|&start| start < self.caret).unwrap_or(0);
        let next = self.start_from(self.caret + 1);
        match edit {
            Edit::Insert(text) => self.insert(text),
            Edit::Backspace => {
                self.text.drain(previous..self.caret);
                self.caret = previous;
            }
            Edit::Delete => drop(self.text.drain(self.caret..next)),
            Edit::Left => self.caret = previous,
            Edit::Right => self.caret = next,
            Edit::Home => self.caret = 0,
            Edit::End => self.caret = self.text.len(),
            Edit::SelectAll => self.selected = true,
        }
        // An edit can join what was on either side of the caret into one character.
        self.caret = self.start_from(self.caret);
    }

    fn starts(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.text.grapheme_indices(true).map(|(start, _)| start)
    }

    /// Of the first character at or after `offset`, or else the end.
    fn start_from(&self, offset: usize) -> usize {
        self.starts().find(|&start| start >= offset).unwrap_or(self.text.len())
    }

    fn insert(&mut self, text: &str) {
        let (head, tail) = self.text.split_at(self.caret);
        let longer = head.to_owned() + &text.replace(char::is_control, "");
        let accepted = cut_before(&longer, tail, self.limit).get(self.caret..).unwrap_or_default();
        self.text.insert_str(self.caret, accepted);
        self.caret += accepted.len();
    }
}

#[cfg(test)]
mod tests {
    use super::Edit::*;
    use super::*;

    fn after<const N: usize>(edits: [Edit; N]) -> String {
        let mut editor = LineEditor::new(6);
        edits.into_iter().for_each(|edit| editor.apply(edit));
        editor.text
    }

    #[test]
    fn the_caret_moves_by_whole_characters() {
        assert_eq!(after([Insert("Zoë石"), Left, Backspace, Insert("é"), Right, Insert("!")]), "Zoé石!");
        assert_eq!(after([Insert("ëa"), Home, Delete, End, Insert("b")]), "ab");
    }

    #[test]
    fn a_letter_with_its_marks_and_a_joined_emoji_are_each_one_character() {
        let text = "e\u{302}\u{303}स्त्री👩🏽\u{200d}🚀🇧🇷";
        assert_eq!(after([Insert(text), Left, Backspace, Left, Insert("-")]), "e\u{302}\u{303}-स्त्री🇧🇷");
        assert_eq!(after([Insert(text), Home, Delete, Right, Delete]), "स्त्री🇧🇷");
        assert_eq!(after([Insert("🇧x🇷"), Left, Backspace, Insert("!")]), "🇧🇷!");
    }

    #[test]
    fn a_full_field_takes_a_mark_but_no_further_character_and_loses_none() {
        assert_eq!(after([Insert("abcdeผ"), Insert("ึ"), Insert("้"), Insert("ง")]), "abcdeผึ้");
        assert_eq!(after([Insert("abcde"), Home, Insert("👍🏽👍🏽")]), "👍🏽abcde");
        assert_eq!(after([Insert("ab"), Insert(&"\u{301}".repeat(99))]), "ab");
    }

    #[test]
    fn edits_past_either_end_do_nothing() {
        assert_eq!(after([Backspace, Delete, Left, Insert("a"), Right, Delete, Home, Backspace]), "a");
    }

    #[test]
    fn a_paste_loses_its_line_ends_and_stops_at_the_limit() {
        assert_eq!(after([Insert("abc\r\ndefgh")]), "abcdef");
    }

    #[test]
    fn typing_replaces_a_selection_and_moving_ends_it() {
        assert_eq!(after([Insert("old"), SelectAll, Insert("new")]), "new");
        assert_eq!(after([Insert("old"), SelectAll, End, Insert("er")]), "older");
    }
}
