//! Which figures stand beside the well.

use super::stay_or_back;
use crate::context::Context;
use crate::screen::{Next, Screen};
use crate::settings::{Choice, Gauge};

#[derive(Default)]
pub struct FiguresPage {
    is_for_matches: bool,
}

impl Screen for FiguresPage {
    fn name(&self) -> &'static str {
        "figures settings"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let (ui, display) = (&mut context.ui, &mut context.settings.display);
        ui.page("figures", say!(display_figures));
        ui.columns(2);
        for (id, label, is_for_matches) in
            [("alone", say!(figures_alone), false), ("in-a-match", say!(figures_in_a_match), true)]
        {
            if ui.tab(id, label, self.is_for_matches == is_for_matches) {
                self.is_for_matches = is_for_matches;
            }
        }
        let chosen = if self.is_for_matches { &mut display.match_figures } else { &mut display.solo_figures };
        for &gauge in Gauge::ALL {
            let mut is_chosen = chosen.has(gauge);
            ui.toggle(gauge.name(), gauge.title(), &mut is_chosen);
            *chosen = chosen.with(gauge, is_chosen);
        }
        ui.note(say!(figures_note));
        stay_or_back(ui)
    }
}
