//! Pausing a game on this device, and the menu that every mode shows then.

use super::{Autosave, top_button};
use crate::context::Context;
use crate::draw::{Text, icon, theme};
use crate::input::Command;
use crate::ui::{Answer, Question};

/// For a running game: whether it must pause, by the player's wish or because they cannot be playing.
pub fn must_pause(context: &mut Context) -> bool {
    let must = context.is_commanded(Command::Pause) || context.was_interrupted;
    if must {
        context.ui.ignore_back();
    }
    must
}

pub fn pause_button(context: &mut Context) -> bool {
    top_button(context, 0, "pause", say!(pause_button), icon::PAUSE)
}

#[derive(Clone, Copy, PartialEq)]
pub enum PauseChoice {
    Resume,
    Restart { same_pieces: bool },
    Settings,
    GiveUp,
    Leave,
}

#[derive(Default)]
pub struct PauseMenu {
    /// The choice that is being confirmed.
    asking: Option<PauseChoice>,
    /// The key that paused must not also resume.
    is_open: bool,
}

impl PauseMenu {
    /// Opens on the question for `choice`.
    pub fn asking(choice: PauseChoice) -> Self {
        Self { asking: Some(choice), is_open: false }
    }

    /// `more` adds the game's own rows. With `has_play`, what would end the game is confirmed first.
    pub fn show(
        &mut self,
        context: &mut Context,
        autosave: &Autosave,
        has_play: bool,
        more: impl FnOnce(&mut Context) -> Option<PauseChoice>,
    ) -> Option<PauseChoice> {
        let was_open = std::mem::replace(&mut self.is_open, true);
        if let Some(choice) = self.asking {
            let answer = context.ui.ask(&question(choice))?;
            self.asking = None;
            return (answer == Answer::Drastic).then_some(choice);
        }
        context.ui.dialog("paused", say!(pause_title));
        let is_toggled = was_open && context.is_commanded(Command::Pause);
        let mut choice = (context.ui.primary_button("resume", say!(pause_resume)) || is_toggled)
            .then_some(PauseChoice::Resume);
        choice = choice.or(more(context));
        context.ui.columns(2);
        for (id, label, meaning) in [
            ("settings", say!(settings), PauseChoice::Settings),
            ("give-up", say!(pause_give_up), PauseChoice::GiveUp),
            ("leave", say!(pause_leave), PauseChoice::Leave),
        ] {
            choice = choice.or(context.ui.button(id, label).then_some(meaning));
        }
        if context.ui.back() {
            choice = Some(if context.input.went_back() { PauseChoice::Leave } else { PauseChoice::Resume });
        }
        if autosave.has_new_play() {
            context.ui.prose(say!(pause_not_saved), Text::NOTE.centered().color(theme::DANGER));
        } else if has_play {
            context.ui.prose(say!(pause_saved), Text::NOTE.centered());
        }
        self.asking = choice.filter(|choice| match choice {
            PauseChoice::Restart { .. } | PauseChoice::GiveUp => has_play,
            PauseChoice::Leave => autosave.has_new_play(),
            PauseChoice::Resume | PauseChoice::Settings => false,
        });
        choice.filter(|_| self.asking.is_none())
    }
}

fn question(choice: PauseChoice) -> Question<'static> {
    let (title, drastic) = match choice {
        PauseChoice::Restart { .. } => (say!(pause_ask_restart), say!(pause_restart)),
        PauseChoice::GiveUp => (say!(pause_ask_give_up), say!(pause_give_up)),
        _ => (say!(pause_ask_leave), say!(pause_leave)),
    };
    let detail = match choice {
        PauseChoice::Leave => say!(pause_leave_warning),
        _ => say!(pause_end_warning),
    };
    Question { title, detail, safe: say!(pause_keep), drastic }
}
