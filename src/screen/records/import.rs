//! Taking in a file of records, a little in each frame.

use crate::context::{Context, Demand};
use crate::draw::theme;
use crate::language::Told;
use crate::screen::{Next, Screen};
use crate::words;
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

    fn update(&mut self, context: &mut Context) -> Next {
        while self.is_working() && context.clock.now() < context.now + MICROS_PER_FRAME {
            context.demand = Demand::Turns;
            self.failure = context.library.import_next(&mut self.backup, &mut self.tally).err();
            context.follow_import();
        }
        if context.demand == Demand::Turns {
            context.join_imported_rules(&mut self.tally);
            context.keep_storage();
        }
        Next::Stay
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let ui = &mut context.ui;
        ui.dialog("import", say!(records_import));
        let bar = ui.row(6.0);
        let done = 1.0 - self.backup.remaining() as f32 / self.total.max(1) as f32;
        ui.canvas.panel(bar, 3.0, theme::EDGE);
        ui.canvas.panel(Rect { w: bar.w * done, ..bar }, 3.0, theme::ACCENT);
        ui.fact(say!(import_added), &[&self.tally.added.to_string()]);
        ui.fact(say!(import_already_here), &[&self.tally.skipped.to_string()]);
        if self.tally.too_old > 0 {
            ui.fact(say!(import_too_old), &[&self.tally.too_old.to_string()]);
        }
        if !self.tally.people.is_empty() {
            let names: Vec<_> = self.tally.people.iter().map(|name| words::shown_name(name)).collect();
            ui.note(&say!(import_people, names = words::list(&names)));
        }
        if let Some(first) = self.tally.refused.first() {
            let left_out = say!(import_left_out, count = self.tally.refused.len());
            ui.note(&say!(sentences, first = left_out, second = first.told()));
        }
        if let Some(failure) = &self.failure {
            ui.paragraph(&say!(sentences, first = failure.told(), second = say!(import_broke_off)));
        }
        let is_closed = if self.is_working() {
            ui.button("stop", say!(import_stop))
        } else {
            ui.primary_button("done", say!(done))
        };
        if is_closed || ui.back() { Next::Pop } else { Next::Stay }
    }
}
