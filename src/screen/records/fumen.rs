//! Leafing through a fumen, to practise from one of its pages.

use super::layout::Layout;
use super::outline_piece;
use crate::context::Context;
use crate::draw::{BoardScene, BoardView, Canvas, Field, theme};
use crate::play::announce_board;
use crate::screen::training::Editor;
use crate::screen::{Next, Screen, SoloGame};
use crate::ui::ROW_HEIGHT;
use cairnfall_records::Diagram;
use cairnfall_rules::{Board, BoardRules, Position};
use unicode_segmentation::UnicodeSegmentation;

/// In characters as a reader sees them. A comment can run to thousands.
const LONGEST_COMMENT: usize = 400;
const BUTTONS_HEIGHT: f32 = 2.0 * ROW_HEIGHT + 8.0;
const HEIGHTS_WITH_COMMENT: [f32; 2] = [BUTTONS_HEIGHT + 94.0, BUTTONS_HEIGHT + 50.0];

pub struct FumenPages {
    diagram: Diagram,
    page: usize,
    has_comments: bool,
    layout: Layout,
    view: BoardView,
}

impl FumenPages {
    pub fn new(diagram: Diagram) -> Self {
        let mut commented = diagram.pages().iter().enumerate().filter(|(_, page)| page.comment.is_some());
        let has_comments = commented.any(|(page, _)| !diagram.caption(page).is_empty());
        Self { diagram, page: 0, has_comments, layout: Layout::default(), view: BoardView::default() }
    }

    fn position(&self) -> Position {
        self.diagram.position(self.page).unwrap_or_default()
    }

    fn board(&self) -> Board {
        let position = self.position();
        // Past the pieces that the fumen names, practice deals at random, so there is nothing to preview.
        let previews =
            position.queue.len().saturating_sub(1).min(BoardRules::default().previews.into()) as u8;
        Board::from_position(BoardRules { previews, ..BoardRules::default() }, &position, 0)
    }
}

impl Screen for FumenPages {
    fn name(&self) -> &'static str {
        "fumen"
    }

    fn update(&mut self, context: &mut Context) -> Next {
        let heights = if self.has_comments { HEIGHTS_WITH_COMMENT } else { [BUTTONS_HEIGHT; 2] };
        self.layout = Layout::new(context.ui.safe_area, Layout::ONE_BOARD, heights);
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (board, field) = (self.board(), Field::fit(canvas, self.layout.boards));
        let shows_ghost = std::mem::take(&mut canvas.look.ghost);
        self.view.draw(canvas, field, BoardScene::of(&board));
        canvas.look.ghost = shows_ghost;
        if let Some(piece) = self.diagram.pages()[self.page].piece {
            outline_piece(canvas, field, piece, theme::INK, 0.25);
        }
        announce_board(&board, true, board.is_over());
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        if self.layout.open_controls("fumen-pages", context) {
            return Next::Pop;
        }
        let pages = self.diagram.pages().len();
        context.ui.cycle("page", "", &say!(fumen_page, page = self.page + 1, pages), &mut self.page, pages);
        context.ui.columns(2);
        if self.board().is_over() {
            context.ui.disabled_button("practise", say!(fumen_no_room));
        } else if context.ui.primary_button("practise", say!(fumen_practise)) {
            return Next::push(SoloGame::practice(self.position(), context));
        }
        if context.ui.button("edit", say!(editor_edit)) {
            return Next::push(Editor::of(&self.position(), context));
        }
        if self.has_comments {
            context.ui.note(&shown_comment(&self.diagram.caption(self.page)));
        }
        Next::Stay
    }
}

/// As it was typed, with its line ends, but without what cannot be drawn.
fn shown_comment(comment: &str) -> String {
    let comment =
        comment.replace('\t', " ").replace(|letter: char| letter.is_control() && letter != '\n', "");
    match comment.grapheme_indices(true).nth(LONGEST_COMMENT) {
        Some((end, _)) => format!("{}…", &comment[..end]),
        None => comment,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_is_shown_as_typed() {
        let typed = "開幕TSD\nمی\u{200c}خواهم 👩‍👩‍👧";
        assert_eq!(shown_comment(typed), typed);
        assert_eq!(shown_comment("one\ttwo\r\nthree\u{1b}"), "one two\nthree");
    }

    #[test]
    fn a_long_comment_is_cut_between_whole_characters() {
        for character in ["👩‍👩‍👧", "🇧🇷", "क्षि", "e\u{302}\u{303}"] {
            let longest = character.repeat(LONGEST_COMMENT);
            assert_eq!(shown_comment(&longest), longest);
            assert_eq!(shown_comment(&(longest.clone() + character)), longest + "…");
        }
    }
}
