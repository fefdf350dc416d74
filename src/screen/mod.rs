//! A file per screen: what happens there. The app keeps a stack of them, and runs the top one.

pub mod club;
pub mod first_minute;
pub mod online;
pub mod ornaments;
pub mod records;
pub mod rules;
pub mod settings;
pub mod training;

mod arrivals;
mod controls_card;
mod help;
mod languages;
mod link_card;
mod miniature;
mod modes;
mod name_field;
mod outcome;
mod solo;
mod start;
mod title;
mod unfinished;
mod versus;

pub use arrivals::{open_arrival, open_text};
pub use start::Start;
pub use title::Title;

use crate::context::Context;
use crate::draw::Canvas;
use help::Help;
use languages::Languages;
use link_card::LinkCard;
use modes::Modes;
use name_field::NameField;
use solo::SoloGame;
use versus::VersusSetup;

/// In each turn the top screen updates, then draws, then shows its menu.
pub trait Screen {
    /// How tests know it.
    fn name(&self) -> &'static str;

    /// Lets time pass and the player play. It draws nothing.
    fn update(&mut self, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// Its turn while another screen is over it. Returns whether those over it must close.
    fn update_below(&mut self, _context: &mut Context) -> bool {
        false
    }

    /// Draws what lies under the menu. It changes nothing but its own animations.
    fn draw(&mut self, _canvas: &mut Canvas) {}

    /// Names the widgets, and acts on the one that was used.
    fn menu(&mut self, context: &mut Context) -> Next;

    /// Whether it can wait while a link or a file is opened over it. A room cannot, since that may be another.
    fn can_wait(&self) -> bool {
        true
    }

    /// The screen over this one has closed.
    fn come_back(&mut self, _context: &mut Context) {}

    /// This screen, or the window, is closing: the last chance to save.
    fn leave(&mut self, _context: &mut Context) {}
}

/// Where a screen sends the player after a turn.
pub enum Next {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Pop,
    Quit,
}

impl Next {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }

    pub fn or_else(self, otherwise: impl FnOnce() -> Self) -> Self {
        if matches!(self, Self::Stay) { otherwise() } else { self }
    }

    /// How a page ends its menu.
    fn or_back(self, context: &mut Context) -> Self {
        if context.ui.back() { Self::Pop } else { self }
    }
}

impl<S: Screen + 'static> From<Option<S>> for Next {
    fn from(opened: Option<S>) -> Self {
        opened.map_or(Self::Stay, Self::push)
    }
}
