//! A file per screen: what happens there. The app keeps a stack of them, and runs the top one.

pub mod online;
pub mod ornaments;
pub mod records;
pub mod settings;

mod controls_card;
mod help;
mod modes;
mod name_field;
mod solo;
mod start;
mod title;
mod versus;

pub use solo::SoloGame;
pub use start::Start;
pub use title::Title;

use crate::app::Context;
use help::Help;
use modes::Modes;
use name_field::NameField;
use versus::VersusSetup;

pub trait Screen {
    /// How tests know it.
    fn name(&self) -> &'static str;

    /// Reads input, advances, draws, and says where to go.
    fn frame(&mut self, context: &mut Context) -> Next;

    /// The screen over this one has closed.
    fn come_back(&mut self, _context: &mut Context) {}

    /// This screen, or the window, is closing: the last chance to save.
    fn leave(&mut self, _context: &mut Context) {}
}

/// Where a screen sends the player after a frame.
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
}
