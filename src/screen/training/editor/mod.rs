//! Making a challenge: paint its well, choose its pieces and its goal, try it, and send it.

mod draft;
mod forms;
mod grid;
mod sending;

use super::ChallengeScreen;
use crate::context::{Arrival, Context};
use crate::draw::{Canvas, Text, icon, inset, theme};
use crate::input::{Command, Device};
use crate::language::Told;
use crate::platform::{TextField, TextKind};
use crate::play::top_button;
use crate::screen::{Next, Screen};
use crate::ui::{Answer, Question, ROW_HEIGHT};
use cairnfall_records::{Diagram, FumenError};
use cairnfall_rules::Position;
use cairnfall_training::Challenge;
use draft::{Draft, Trial};
use grid::Grid;
use macroquad::math::Rect;

const MARGIN: f32 = 8.0;
const PADDING: f32 = 10.0;
const PANEL_WIDTH: f32 = 400.0;
/// The tabs, two rows of brushes and one of buttons.
const PALETTE_HEIGHT: f32 = 4.0 * (ROW_HEIGHT + 8.0) - 8.0 + 2.0 * PADDING;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Paint,
    Pieces,
    Goal,
    Send,
}

pub struct Editor {
    draft: Draft,
    part: Part,
    grid: Grid,
    queue: TextField,
    title: TextField,
    is_asking_to_clear: bool,
    panel: Rect,
}

impl Editor {
    /// On the draft of whoever is playing.
    pub fn new(context: &mut Context) -> Self {
        let mut editor = Self {
            draft: Draft::stored(context),
            part: Part::Paint,
            grid: Grid::default(),
            queue: TextField::new(TextKind::Code, say!(editor_queue), 3 * Challenge::MAX_QUEUE),
            title: TextField::new(TextKind::Name, say!(editor_name), Challenge::MAX_TITLE),
            is_asking_to_clear: false,
            panel: Rect::default(),
        };
        editor.fill_fields();
        editor
    }

    /// Undo brings back the draft that this replaces.
    pub fn of(position: &Position, context: &mut Context) -> Self {
        let mut editor = Self::new(context);
        editor.take_position(position);
        editor
    }

    fn take_position(&mut self, position: &Position) {
        self.draft.take_position(position);
        self.fill_fields();
    }

    fn fill_fields(&mut self) {
        self.fill_queue_field();
        self.title.set_text(&self.draft.challenge.title);
    }

    fn fill_queue_field(&mut self) {
        self.queue.set_text(&self.draft.challenge.queue.iter().map(|kind| kind.letter()).collect::<String>());
    }

    fn undo(&mut self) {
        self.draft.undo();
        self.fill_fields();
    }

    /// Beside the grid on a wide screen. On a tall one the grid is under the brushes, and the forms do without it.
    fn lay_out(&mut self, context: &Context) {
        let screen = context.ui.safe_area;
        let room = Rect::new(
            screen.x + MARGIN,
            screen.y + ROW_HEIGHT,
            screen.w - 2.0 * MARGIN,
            screen.h - ROW_HEIGHT - MARGIN,
        );
        let grid = if room.w > room.h {
            let width = PANEL_WIDTH.min(0.6 * room.w);
            let beside = (room.w - width - MARGIN).min(0.55 * room.h + 60.0);
            let x = room.center().x - (beside + MARGIN + width) / 2.0;
            let height =
                if self.part == Part::Paint { room.h.min(PALETTE_HEIGHT + 2.0 * ROW_HEIGHT) } else { room.h };
            self.panel = Rect::new(x + beside + MARGIN, room.y, width, height);
            Some(Rect { x, w: beside, ..room })
        } else {
            let has_keys = context.input.last_device() != Device::Touch && room.h > 650.0;
            let wanted = PALETTE_HEIGHT + if has_keys { ROW_HEIGHT + 8.0 } else { 0.0 };
            let height = if self.part == Part::Paint { wanted.min(0.5 * room.h) } else { room.h };
            self.panel = Rect { h: height, ..room };
            (self.part == Part::Paint).then_some(Rect {
                y: room.y + height + MARGIN,
                h: room.h - height - MARGIN,
                ..room
            })
        };
        self.grid.lay_out(grid, &self.draft.challenge, &context.ui.canvas);
    }

    /// Any other paste is left for whatever opens it.
    fn take_pasted_fumen(&mut self, context: &mut Context) {
        let Some(Arrival::Text(text)) = &context.arrival else { return };
        let parsed = Diagram::parse(text);
        if parsed != Err(FumenError::Missing) {
            context.arrival = None;
            if let Some(position) = context.or_toast(parsed).and_then(|diagram| diagram.position(0)) {
                self.take_position(&position);
                self.part = Part::Paint;
            }
        }
    }

    fn ask_to_clear(&mut self, context: &mut Context) {
        let (title, detail) = (say!(editor_ask_clear), say!(editor_clear_warning));
        let answer =
            context.ui.ask(&Question { title, detail, safe: say!(pause_keep), drastic: say!(editor_clear) });
        self.is_asking_to_clear = answer.is_none();
        if answer == Some(Answer::Drastic) {
            (self.draft.challenge, self.part) = (draft::blank(), Part::Paint);
            self.fill_fields();
        }
    }

    fn tabs(&mut self, context: &mut Context) {
        context.ui.columns(4);
        for (part, id, label) in [
            (Part::Paint, "paint", say!(editor_paint)),
            (Part::Pieces, "pieces", say!(editor_pieces)),
            (Part::Goal, "goal", say!(editor_goal)),
            (Part::Send, "send", say!(editor_send)),
        ] {
            if context.ui.tab(id, label, self.part == part) {
                self.part = part;
            }
        }
    }

    /// False, with a message, if the draft cannot be played.
    fn is_playable(&self, context: &mut Context) -> bool {
        self.draft.flaw.inspect(|flaw| context.ui.toast(flaw)).is_none()
    }

    fn play_button(&mut self, context: &mut Context) -> Next {
        if !context.ui.primary_button("play", say!(editor_play)) || !self.is_playable(context) {
            return Next::Stay;
        }
        self.draft.save(context);
        Next::push(ChallengeScreen::new(Trial(self.draft.challenge.clone()), context))
    }

    fn part(&mut self, context: &mut Context) -> Next {
        self.tabs(context);
        match self.part {
            Part::Paint => {
                self.grid.palette(&mut context.ui);
                let next = self.play_button(context);
                self.grid.keys_button(context);
                return next;
            }
            Part::Pieces => self.pieces_form(&mut context.ui),
            Part::Goal => forms::goal(&mut self.draft.challenge, &mut context.ui),
            Part::Send => self.sending(context),
        }
        if let Some(flaw) = self.draft.flaw {
            context.ui.prose(&flaw.told(), Text::NOTE.centered().color(theme::DANGER));
        }
        self.play_button(context)
    }
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn update(&mut self, context: &mut Context) -> Next {
        self.lay_out(context);
        self.take_pasted_fumen(context);
        if !self.is_asking_to_clear && !context.shows_uncopied_text() {
            self.grid.follow_pointer(&mut self.draft.challenge, context);
            if context.is_commanded(Command::Undo) {
                self.undo();
            }
        }
        // A stroke is one change, however many cells it crosses.
        if !self.grid.is_in_stroke() || context.was_interrupted {
            self.draft.note_change(context);
        }
        crate::platform::announce(
            || serde_json::json!({ "well": self.draft.challenge.well.to_rows(), "grid": self.grid.place(), "solved": self.draft.is_solved }),
        );
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.grid.draw(canvas, &self.draft.challenge);
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        if self.is_asking_to_clear {
            self.ask_to_clear(context);
            return Next::Stay;
        }
        let goes_back = top_button(context, 0, "back", say!(back), icon::LEFT);
        if self.draft.can_undo() && top_button(context, 1, "undo", say!(solo_undo), icon::UNDO) {
            self.undo();
        }
        context.ui.canvas.card(self.panel);
        context.ui.area("editor", inset(self.panel, PADDING));
        let goes_back = goes_back | context.ui.back();
        if self.grid.has_cursor() {
            self.grid.follow_keys(&mut self.draft.challenge, goes_back, context);
            return Next::Stay;
        }
        if goes_back { Next::Pop } else { self.part(context) }
    }

    fn come_back(&mut self, context: &mut Context) {
        self.draft.take_stored_solution(context);
        if self.draft.is_solved {
            self.part = Part::Send;
        }
    }

    fn leave(&mut self, context: &mut Context) {
        self.draft.note_change(context);
        self.draft.save(context);
    }
}
