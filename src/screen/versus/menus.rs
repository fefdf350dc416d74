//! What can be done around a match on this device: pausing, skipping, and going on from a result.

use super::LocalMatch;
use crate::context::Context;
use crate::draw::Text;
use crate::play::PauseChoice;
use crate::play::party::{match_order, podium, scoreboard_table};
use crate::play::versus::LocalRound;
use crate::screen::settings::SettingsMenu;
use crate::screen::{Next, records, rules};
use crate::ui::ROW_HEIGHT;
use cairnfall_netplay::Terms;
use macroquad::math::Rect;

/// Kept along the bottom once every person is out.
pub const SKIP_HEIGHT: f32 = ROW_HEIGHT + 16.0;
const LEAST_SKIP_WIDTH: f32 = 220.0;

impl LocalMatch {
    pub(super) fn pause_menu(&mut self, context: &mut Context) -> Next {
        let (has_play, mut next) = (self.has_play(), Next::Stay);
        let more = |context: &mut Context| {
            next = rules_line(&self.lineup.terms, context);
            None
        };
        match self.pause.as_mut().and_then(|menu| menu.show(context, &self.autosave, has_play, more)) {
            Some(PauseChoice::Resume) => {
                self.pause = None;
                self.round.start(context.now);
            }
            Some(PauseChoice::Settings) => return Next::push(SettingsMenu),
            Some(PauseChoice::GiveUp) => {
                self.autosave.give_up(self.replay(context), context);
                return Next::Pop;
            }
            Some(PauseChoice::Leave) => return Next::Pop,
            Some(PauseChoice::Restart { .. }) | None => {}
        }
        next
    }

    pub(super) fn offer_skip(&mut self, context: &mut Context) {
        let (screen, ui) = (context.ui.safe_area, &mut context.ui);
        let top = screen.bottom() - (SKIP_HEIGHT + ROW_HEIGHT) / 2.0;
        let width =
            (Text::BODY.heavy().width(say!(local_skip)) + ROW_HEIGHT).max(LEAST_SKIP_WIDTH).min(screen.w);
        let place = Rect::new(screen.center().x - width / 2.0, top, width, ROW_HEIGHT);
        ui.area("skip", place);
        let label = if self.round.is_skipping { say!(local_skipping) } else { say!(local_skip) };
        self.round.is_skipping |= ui.primary_button_if(!self.round.is_skipping, "skip", label);
        ui.close();
    }

    pub(super) fn result_menu(&mut self, context: &mut Context) -> Next {
        let (ui, is_over, lineup) = (&mut context.ui, self.game.is_over(), &self.lineup);
        self.game.open_result(ui, [None; 2]);
        if is_over && lineup.is_party() {
            podium(ui, &lineup.evening(), &match_order(&lineup.evening(), self.game.party_winners()));
        }
        let goes_on =
            ui.primary_button("go-on", if is_over { say!(rematch) } else { say!(local_next_round) });
        ui.columns(2);
        let (watches, leaves, goes_back) =
            (ui.button("watch", say!(local_watch)), ui.button("leave", say!(match_leave)), ui.back());
        self.game.report(ui);
        if lineup.is_party() {
            ui.heading(say!(scores_evening));
            scoreboard_table(ui, &lineup.evening(), &lineup.terms, lineup.me());
        }
        let sheet = if is_over { rules_line(&lineup.terms, context) } else { Next::Stay };
        if watches {
            return records::watch(self.replay(context), context).map_or(Next::Stay, Next::Push);
        } else if leaves || (goes_back && (is_over || context.input.went_back())) {
            return Next::Pop;
        } else if goes_back {
            self.pause(context);
        } else if goes_on && is_over {
            *self = Self::begin(self.lineup.clone(), None, context);
        } else if goes_on {
            self.lineup.seat(&mut self.game);
            self.round = LocalRound::new(self.lineup.new_round(context.random_seed()));
            self.round.start(context.now);
            context.audio.rewind();
        }
        sheet
    }
}

fn rules_line(terms: &Terms, context: &mut Context) -> Next {
    let book = rules::of_terms(terms);
    rules::settled_line(&book.rules, Some(book.first_to), context)
}
