//! Everything else that can be done in a room, at any time. The room goes on underneath.

use super::notices::play_meanwhile;
use super::overlay::Overlay;
use super::room::RoomScreen;
use super::top_row::play_alone;
use crate::context::Context;
use crate::draw::{Text, theme};
use crate::screen::Next;
use crate::screen::settings::SettingsMenu;
use crate::ui::Ui;

impl RoomScreen {
    pub(super) fn show_room_menu(&mut self, context: &mut Context) -> Next {
        let (is_playing, ui, mut next) = (self.is_playing(), &mut context.ui, Next::Stay);
        ui.dialog("room-menu", say!(room_menu_title));
        if is_playing {
            ui.prose(say!(room_menu_no_pause), Text::NOTE.centered().color(theme::DANGER));
        }
        let is_done = ui.primary_button(
            "done",
            if self.is_in_round { say!(room_menu_back_to_round) } else { say!(done) },
        );
        ui.columns(2);
        self.opener(ui, "people", say!(room_people), Overlay::People);
        self.opener(ui, "scores", say!(room_scores), Overlay::Scores);
        ui.columns(2);
        self.opener(ui, "controls", say!(room_controls), Overlay::Controls);
        if is_playing {
            ui.disabled_button("settings", say!(settings));
        } else if ui.button("settings", say!(settings)) {
            next = Next::push(SettingsMenu);
        }
        if !is_playing {
            self.rules_row(ui);
        }
        if self.is_party() && !is_playing {
            ui.columns(2);
            self.side_button(ui);
            if !self.is_in_round {
                next = next.or_else(|| play_meanwhile(context));
            } else if ui.button("play-alone", say!(room_play_alone)) {
                next = play_alone(context);
            }
        }
        self.show_way_out(&mut context.ui);
        if is_done | context.ui.back() || !matches!(next, Next::Stay) {
            self.overlay = None;
        }
        next
    }

    /// With what only the host can do.
    fn show_way_out(&mut self, ui: &mut Ui) {
        if self.is_host() {
            self.lock_toggle(ui);
            let may_end = self.is_party() && self.online.room.is_mid_match();
            ui.columns(1 + usize::from(may_end));
            self.opener(ui, "invite", say!(online_invite), Overlay::Invite);
            if may_end {
                self.opener(ui, "end-match", say!(room_end_match), Overlay::AskToEndMatch);
            }
        } else if self.silent_host().is_some() && self.online.room.may_give_up(self.now) {
            self.show_trouble(ui);
            self.opener(ui, "stop-waiting", say!(room_stop_waiting_for_host), Overlay::AskToStopWaiting);
        }
        if ui.button("leave", say!(room_leave)) {
            self.ask_to_leave();
        }
    }

    pub(super) fn lock_toggle(&mut self, ui: &mut Ui) {
        let mut is_locked = self.online.room.is_locked();
        if ui.toggle("lock", say!(room_lock), &mut is_locked) {
            self.online.room.set_locked(is_locked);
        }
    }
}
