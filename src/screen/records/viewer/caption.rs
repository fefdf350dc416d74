//! What the coach says, over the buttons for the costly moves.

use crate::draw::{Block, Text, theme};
use crate::ui::Ui;
use crate::words;
use cairnfall_bot::Objective;
use macroquad::math::Rect;

const STYLE: Text = Text::NOTE.centered();
/// In hundredths. Its sentence is as long as any.
const LARGE_COST: u32 = 9_000_000;

#[derive(Clone, Copy)]
pub enum Caption {
    ChooseBoard,
    Better {
        holds: bool,
        cost: u32,
    },
    /// With the percentage that has been read.
    Reading(u64),
    NoneFound,
    Costliest,
}

impl Caption {
    /// That of the longest, so that the buttons stay where they are.
    pub fn height(width: f32, objective: Objective) -> f32 {
        use Caption::*;
        let [dropped, held] = [false, true].map(|holds| Better { holds, cost: LARGE_COST });
        let height = |caption: Self| caption.text(objective).iter().map(|it| height(it, width)).sum();
        [ChooseBoard, dropped, held, Reading(100), NoneFound, Costliest]
            .map(height)
            .into_iter()
            .fold(0.0, f32::max)
    }

    pub fn show(self, ui: &mut Ui, objective: Objective) {
        let color = if matches!(self, Self::Better { .. }) { theme::INK } else { theme::MUTED };
        let (area, text) = (ui.row(Self::height(ui.row_width(), objective)), self.text(objective));
        let mut y = area.center().y - text.iter().map(|it| height(it, area.w)).sum::<f32>() / 2.0;
        for sentence in text {
            let h = height(&sentence, area.w);
            Block::new(&sentence, STYLE.color(color), area.w).draw(&mut ui.canvas, Rect { y, h, ..area });
            y += h;
        }
    }

    fn text(self, objective: Objective) -> Vec<String> {
        let judged = |first: &str| vec![first.to_owned(), words::objective(objective).to_owned()];
        match self {
            Self::ChooseBoard => vec![say!(coach_choose_board).to_owned()],
            Self::Better { holds, cost } => {
                let better = if holds { say!(coach_better_with_hold) } else { say!(coach_better) };
                vec![better.to_owned(), words::cost(objective, cost)]
            }
            Self::Reading(percent) => judged(&say!(coach_reading, percent)),
            Self::NoneFound => judged(say!(coach_none_found)),
            Self::Costliest => judged(say!(coach_costliest)),
        }
    }
}

fn height(sentence: &str, width: f32) -> f32 {
    Block::new(sentence, STYLE, width).height()
}
