//! Leafing through a fumen, to practise from one of its pages.

use super::layout::Layout;
use super::{outline_piece, take_arrivals};
use crate::app::{Context, announce_board};
use crate::draw::{BoardScene, BoardView, Field, theme};
use crate::screen::{Next, Screen, SoloGame};
use crate::ui::ROW_HEIGHT;
use cairnfall_records::Diagram;
use cairnfall_rules::{Board, BoardRules};

/// In characters. A comment can run to thousands.
const LONGEST_COMMENT: usize = 400;
const BUTTONS_HEIGHT: f32 = 2.0 * ROW_HEIGHT + 8.0;
const HEIGHTS_WITH_COMMENT: [f32; 2] = [BUTTONS_HEIGHT + 94.0, BUTTONS_HEIGHT + 50.0];

pub struct FumenPages {
    diagram: Diagram,
    page: usize,
    has_comments: bool,
    view: BoardView,
}

impl FumenPages {
    pub fn new(diagram: Diagram) -> Self {
        let has_comments = diagram.pages().iter().filter_map(|page| page.comment.as_deref()).any(is_prose);
        Self { diagram, page: 0, has_comments, view: BoardView::default() }
    }

    /// A comment stands until the next one.
    fn comment(&self) -> String {
        let latest = self.diagram.pages()[..=self.page].iter().rev().find_map(|page| page.comment.as_deref());
        let words = latest.filter(|comment| is_prose(comment)).unwrap_or_default();
        words.chars().filter(|letter| !letter.is_control()).take(LONGEST_COMMENT).collect()
    }
}

/// A quiz's list of pieces is shown as the previews instead.
fn is_prose(comment: &str) -> bool {
    !comment.is_empty() && !comment.starts_with("#Q=")
}

impl Screen for FumenPages {
    fn name(&self) -> &'static str {
        "fumen"
    }

    fn frame(&mut self, context: &mut Context) -> Next {
        let heights = if self.has_comments { HEIGHTS_WITH_COMMENT } else { [BUTTONS_HEIGHT; 2] };
        let layout = Layout::new(context.ui.safe_area, Layout::ONE_BOARD, heights);
        let position = self.diagram.position(self.page).unwrap_or_default();
        // Past the pieces that the fumen names, practice deals at random, so there is nothing to preview.
        let previews =
            position.queue.len().saturating_sub(1).min(BoardRules::default().previews.into()) as u8;
        let board = Board::from_position(BoardRules { previews, ..BoardRules::default() }, &position, 0);
        let canvas = &mut context.ui.canvas;
        let (field, shows_ghost) =
            (Field::fit(canvas, layout.boards), std::mem::take(&mut canvas.look.ghost));
        self.view.draw(canvas, field, BoardScene::of(&board));
        canvas.look.ghost = shows_ghost;
        if let Some(piece) = self.diagram.pages()[self.page].piece {
            outline_piece(canvas, field, piece, theme::INK, 0.25);
        }
        announce_board(&board, true, board.is_over());

        if layout.open_controls("fumen pages", context) {
            return Next::Pop;
        }
        let pages = self.diagram.pages().len();
        context.ui.cycle("", &format!("Page {} of {pages}", self.page + 1), &mut self.page, pages);
        if board.is_over() {
            context.ui.disabled_button("No room for a piece");
        } else if context.ui.primary_button("Practise from here") {
            return Next::push(SoloGame::practice(position, context));
        }
        if self.has_comments {
            context.ui.note(&self.comment());
        }
        take_arrivals(context).map_or(Next::Stay, Next::Replace)
    }
}
