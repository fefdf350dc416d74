//! Taking in a file of records, a little in each frame.

use crate::app::Context;
use crate::draw::theme;
use crate::platform;
use crate::screen::{Next, Screen};
use crate::words::count;
use cairnfall_records::{Backup, Imported, LibraryError};
use macroquad::math::Rect;

const MICROS_PER_FRAME: u64 = 25_000;

pub struct Import {
    backup: Backup,
    total: usize,
    tally: Imported,
    failure: Option<LibraryError>,
}

impl Import {
    pub fn new(backup: Backup) -> Self {
        Self { total: backup.remaining(), backup, tally: Imported::default(), failure: None }
    }

    fn is_working(&self) -> bool {
        self.backup.remaining() > 0 && self.failure.is_none()
    }
}

impl Screen for Import {
    fn name(&self) -> &'static str {
        "import"
    }

    fn frame(&mut self, context: &mut Context) -> Next {
        let deadline = platform::now() + MICROS_PER_FRAME;
        while self.is_working() && platform::now() < deadline {
            self.failure = context.library.import_next(&mut self.backup, &mut self.tally).err();
        }
        let ui = &mut context.ui;
        ui.dialog("Import");
        let bar = ui.row(6.0);
        let done = 1.0 - self.backup.remaining() as f32 / self.total.max(1) as f32;
        ui.canvas.panel(bar, 3.0, theme::EDGE);
        ui.canvas.panel(Rect { w: bar.w * done, ..bar }, 3.0, theme::ACCENT);
        ui.fact("Added", &[&self.tally.added.to_string()]);
        ui.fact("Already here", &[&self.tally.skipped.to_string()]);
        if let Some(first) = self.tally.refused.first() {
            ui.note(&format!("{} left out. {first}", count(self.tally.refused.len() as u64, "record")));
        }
        if let Some(failure) = &self.failure {
            ui.paragraph(&format!("{failure} What was added stays; import the file again for the rest."));
        }
        let is_closed = if self.is_working() { ui.button("Stop") } else { ui.primary_button("Done") };
        if is_closed || ui.back() { Next::Pop } else { Next::Stay }
    }
}
