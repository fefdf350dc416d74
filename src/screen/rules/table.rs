//! The attack table and the combo table, as grids of small cells.

use crate::draw::{Text, theme};
use crate::ui::{Block, ROW_HEIGHT, Ui};
use crate::words::rules as words;
use cairnfall_rules::{Dial, DialGroup, RuleSet};
use macroquad::math::{Rect, vec2};

const GAP: f32 = 4.0;
const RADIUS: f32 = 10.0;
/// In a narrower pane, the name of a kind of clear stands above its cells.
const NAMES_BESIDE: f32 = 260.0;
/// From this width, the combos go eight across.
const WIDE: f32 = 330.0;
const NAME: Text = Text::NOTE.size(15.0);
const CAPTION: Text = Text::NOTE.size(11.0).centered();
const VALUE: Text = Text::sized(17.0).heavy().centered().tabular();

pub fn has(dial: Dial) -> bool {
    matches!(dial, Dial::Combo(_)) || words::clears().iter().any(|(_, dials)| dials.contains(&dial))
}

/// Such as `gravity` or `combo-3`.
pub fn id(dial: Dial) -> String {
    if let Dial::Combo(number) = dial { format!("combo-{number}") } else { dial.spec().key.replace('_', "-") }
}

pub struct Table<'a> {
    pub rules: &'a RuleSet,
    /// What differs from these is marked.
    pub usual: &'a RuleSet,
    /// In the editor, the cell that is being changed. With None, no cell can be pressed.
    pub picked: Option<&'a mut Dial>,
}

impl Table<'_> {
    /// Returns whether the group has a table.
    pub fn show(&mut self, group: DialGroup, ui: &mut Ui) -> bool {
        match group {
            DialGroup::Attack => self.clears(ui),
            DialGroup::Combos => self.combos(ui),
            _ => return false,
        }
        true
    }

    fn clears(&mut self, ui: &mut Ui) {
        ui.note(say!(dial_table_about));
        let indent = if ui.row_width() < NAMES_BESIDE { 0.0 } else { 0.3 * ui.row_width() };
        for (name, dials) in words::clears() {
            if indent == 0.0 {
                ui.prose(name, NAME);
            }
            let row = self.row(dials, ui);
            if indent > 0.0 {
                Block::new(name, NAME, indent - GAP).draw(&mut ui.canvas, Rect { w: indent - GAP, ..row });
            }
            self.cells(dials, 1, 4, Rect { x: row.x + indent, w: row.w - indent, ..row }, ui);
        }
    }

    fn combos(&mut self, ui: &mut Ui) {
        ui.note(match self.rules.get(Dial::CombosMultiply) {
            0 => say!(dial_combos_add_about),
            _ => say!(dial_combos_least_about),
        });
        let combos: Vec<_> = Dial::all().filter(|dial| matches!(dial, Dial::Combo(_))).collect();
        let across = if ui.row_width() < WIDE { 4 } else { 8 };
        for (index, dials) in combos.chunks(across).enumerate() {
            let row = self.row(dials, ui);
            self.cells(dials, 1 + index * across, across, row, ui);
        }
    }

    /// Cells that are no buttons are read out a row at a time.
    fn row(&self, dials: &[Dial], ui: &mut Ui) -> Rect {
        if self.picked.is_some() {
            return ui.row(ROW_HEIGHT);
        }
        let cell = |&dial: &Dial| [words::dial_title(dial), self.value(dial)].join(", ");
        ui.picture(&dials.iter().map(cell).collect::<Vec<_>>().join("; "), ROW_HEIGHT)
    }

    fn value(&self, dial: Dial) -> String {
        words::dial_value(dial, self.rules.get(dial))
    }

    /// They are numbered from `first`, in a row that has room for `across`.
    fn cells(&mut self, dials: &[Dial], first: usize, across: usize, row: Rect, ui: &mut Ui) {
        let pitch = (row.w + GAP) / across as f32;
        for (column, &dial) in dials.iter().enumerate() {
            let cell = Rect { x: row.x + column as f32 * pitch, w: pitch - GAP, ..row };
            let (value, description) = (self.rules.get(dial), self.value(dial));
            let is_picked = self.picked.as_deref() == Some(&dial);
            ui.canvas.panel(cell, RADIUS, if is_picked { theme::ACCENT.fade(0.22) } else { theme::CONTROL });
            if is_picked {
                ui.canvas.outline(cell, RADIUS, 1.0, theme::ACCENT);
            }
            if let Some(picked) = &mut self.picked
                && ui.button_at(&id(dial), &words::dial_title(dial), description, cell)
            {
                **picked = dial;
            }
            let is_changed = value != self.usual.get(dial);
            if is_changed {
                ui.canvas.disc(vec2(cell.right() - 7.0, cell.y + 8.0), 2.5, theme::ACCENT);
            }
            let ink = if is_changed { theme::ACCENT } else { theme::INK };
            ui.canvas.text_in(
                &(first + column).to_string(),
                Rect { y: cell.y + 3.0, h: 14.0, ..cell },
                CAPTION,
            );
            ui.canvas.text_in(
                &value.to_string(),
                Rect { y: cell.y + 18.0, h: 22.0, ..cell },
                VALUE.color(ink),
            );
        }
    }
}
