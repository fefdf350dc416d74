//! The first screen.

use super::{Next, Screen, Start};
use crate::app::Context;

pub struct Title;

impl Title {
    pub fn new() -> Self {
        Self
    }
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn frame(&mut self, context: &mut Context) -> Next {
        context.ui.dialog("Cairnfall");
        if context.ui.primary_button("Marathon") {
            return Next::Push(Start::Marathon.screen(None, context));
        }
        Next::Stay
    }
}
