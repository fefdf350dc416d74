//! One line of text and a caret.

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
        let previous = self.text.floor_char_boundary(self.caret.saturating_sub(1));
        let next = self.text.ceil_char_boundary(self.caret + 1);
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
    }

    fn insert(&mut self, text: &str) {
        let room = self.limit.saturating_sub(self.text.chars().count());
        let accepted: String = text.chars().filter(|letter| !letter.is_control()).take(room).collect();
        self.text.insert_str(self.caret, &accepted);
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
