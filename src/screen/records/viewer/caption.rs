//! What the coach says, over the buttons for the costly moves.

use crate::draw::{Text, theme};
use crate::screen::records::layout::{note_in, note_lines};
use crate::ui::Ui;

const STYLE: Text = Text::NOTE.centered();
const LINE_HEIGHT: f32 = 16.0;

#[derive(Clone, Copy)]
pub enum Caption {
    ChooseBoard,
    Better,
    BetterWithHold,
    /// With the percentage that has been read.
    Reading(u64),
    NoneFound,
    Costliest,
}

impl Caption {
    /// That of the longest, so that the buttons stay where they are.
    pub fn height(width: f32) -> f32 {
        use Caption::*;
        let all = [ChooseBoard, Better, BetterWithHold, Reading(100), NoneFound, Costliest];
        let lines = all.iter().map(|caption| note_lines(&caption.text(), width, STYLE).len());
        LINE_HEIGHT * lines.fold(1, usize::max) as f32
    }

    pub fn show(self, ui: &mut Ui) {
        let color =
            if matches!(self, Self::Better | Self::BetterWithHold) { theme::INK } else { theme::MUTED };
        let area = ui.row(Self::height(ui.row_width()));
        note_in(&mut ui.canvas, &self.text(), area, STYLE.color(color));
    }

    fn text(self) -> String {
        match self {
            Self::ChooseBoard => say!(coach_choose_board),
            Self::Better => say!(coach_better),
            Self::BetterWithHold => say!(coach_better_with_hold),
            Self::Reading(percent) => return say!(coach_reading, percent),
            Self::NoneFound => say!(coach_none_found),
            Self::Costliest => say!(coach_costliest),
        }
        .to_owned()
    }
}
