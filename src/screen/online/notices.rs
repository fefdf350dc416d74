//! The pages on which there is only something to wait for, or a sentence and a way back.

use super::overlay::Overlay;
use super::room::RoomScreen;
use crate::context::Context;
use crate::draw::{Text, theme};
use crate::language::Told;
use crate::online::{Change, Failure, Purpose};
use crate::screen::{Modes, Next};
use crate::ui::Ui;
use cairnfall_invite::Invite;
use cairnfall_netplay::{Ending, Role};
use macroquad::math::vec2;

const SENTENCE: Text = Text::BODY.centered();

impl RoomScreen {
    /// A title and a sentence.
    pub(super) fn progress(&self) -> (&'static str, &'static str) {
        let online = &self.online;
        match online.room.role() {
            _ if self.is_looking_in() => (say!(connecting_title), say!(club_room_looking)),
            Role::Host => (say!(connecting_title), say!(connecting_opening)),
            _ if online.waiting.is_some() => (say!(connecting_waiting_title), say!(connecting_waiting)),
            _ if online.has_met_anyone => (say!(connecting_title), say!(connecting_found)),
            _ => (say!(connecting_title), say!(connecting_looking)),
        }
    }

    pub(super) fn show_connecting(&mut self, context: &mut Context) -> Next {
        let (ui, online) = (&mut context.ui, &self.online);
        let (title, sentence) = self.progress();
        ui.dialog("connecting", title);
        self.show_code(ui);
        ui.prose(sentence, SENTENCE);
        self.show_trouble(ui);
        dots(ui);
        let is_long_wait = self.trouble().is_some() || online.has_met_anyone;
        let mut next = Next::Stay;
        if is_long_wait {
            let lesson = self.offer_first_minute(context);
            next = play_meanwhile(context).or_else(|| lesson);
        }
        if context.ui.button("cancel", say!(cancel)) | context.ui.back() {
            self.begin_leaving();
        }
        next
    }

    /// So that a guest can compare it with the host's.
    fn show_code(&self, ui: &mut Ui) {
        let invite = self.online.place.invite().filter(|_| self.club.is_none());
        if let Some(invite) = invite.and_then(|invite| Invite::parse(invite, true).ok()) {
            ui.prose(&invite.code.to_string(), Text::sized(18.0).heavy().centered().color(theme::ACCENT));
        }
    }

    /// Why the host is not found, or why an invitation will not fully work.
    pub(super) fn trouble(&self) -> Option<&Failure> {
        let is_usual = |reason: &Failure| matches!(reason, Failure::NobodyThere | Failure::NobodyNearby);
        self.online.waiting.as_ref().filter(|reason| !(self.club.is_some() && is_usual(reason)))
    }

    pub(super) fn show_trouble(&self, ui: &mut Ui) {
        if let Some(reason) = self.trouble() {
            let color = if self.online.room.role() == Role::Host { theme::DANGER } else { theme::MUTED };
            ui.prose(&reason.told(), Text::NOTE.centered().color(color));
        }
    }

    /// The lobby of a host who has nobody to play yet.
    pub(super) fn show_inviting(&mut self, context: &mut Context) -> Next {
        if let Some(link) = self.club.as_ref().map(|club| club.link.clone()) {
            return self.show_first_here(&link, context);
        }
        context.ui.hanging_page("invite-a-friend", say!(invite_title));
        self.show_game(&mut context.ui);
        self.invitation.iter().for_each(|card| card.show(context, self.stage.invite.is_none()));
        let ui = &mut context.ui;
        self.show_door_trouble(ui);
        let waiting = match self.online.room.is_locked() {
            true => say!(room_is_locked),
            false if self.is_party() => say!(invite_waiting_for_many),
            false => say!(invite_waiting_for_one),
        };
        ui.prose(waiting, Text::NOTE.centered());
        dots(ui);
        self.rules_row(ui);
        if self.is_party() {
            ui.columns(2);
            self.opener(ui, "rules", say!(dials_match), Overlay::Match);
            self.side_button(ui);
        }
        ui.columns(2);
        let next = play_meanwhile(context);
        self.opener(&mut context.ui, "menu", say!(invite_more_options), Overlay::Menu);
        if context.ui.back() {
            self.ask_to_leave();
        }
        next
    }

    /// To the host: why someone did not get in, or may not.
    pub(super) fn door_trouble(&self) -> Option<String> {
        let refusal = self.refusal.map(|ending| match ending {
            Ending::OtherVersion { .. } => say!(invite_other_version_came).to_owned(),
            ending => ending.told(),
        });
        self.online.missed.as_ref().map(Told::told).or(refusal)
    }

    pub(super) fn show_door_trouble(&self, ui: &mut Ui) {
        if let Some(warning) = self.door_trouble() {
            ui.prose(&warning, Text::NOTE.centered().color(theme::DANGER));
        }
        self.show_trouble(ui);
    }

    /// What there is to do while the other player is away, outside a round.
    pub(super) fn show_absence(&mut self, context: &mut Context) -> Next {
        if !self.is_host() {
            self.show_trouble(&mut context.ui);
        }
        if !self.online.room.may_give_up(self.now) {
            return Next::Stay;
        }
        let may_stop = self.is_host() || self.is_party();
        context.ui.columns(1 + usize::from(may_stop));
        let next = play_meanwhile(context);
        if may_stop {
            self.opener(&mut context.ui, "stop-waiting", say!(room_stop_waiting), Overlay::AskToStopWaiting);
        }
        next
    }

    pub(super) fn show_ending(&mut self, context: &mut Context) -> Next {
        let (ui, room) = (&mut context.ui, &self.online.room);
        let (role, ending) = (room.role(), self.parting.as_ref().map(|parting| parting.ending));
        let was_in = self.online.failure.is_none() && room.me().is_some();
        let is_open = was_in && room.ending().is_none();
        let title = match ending {
            _ if !was_in && role == Role::Host => say!(ended_cannot_host),
            Some(Ending::Locked) => say!(room_is_locked),
            Some(Ending::Kicked) => say!(ended_removed),
            _ if !was_in => say!(ended_cannot_join),
            Some(Ending::OpponentLeft { forfeit: true }) if role != Role::Spectator => say!(ended_you_win),
            Some(Ending::HostLeft) => say!(ended_room_closed),
            _ if role == Role::Spectator && is_open => say!(ended_player_gone),
            _ => say!(ended_disconnected),
        };
        ui.dialog("ended", title);
        if !was_in {
            self.show_code(ui);
        }
        ui.prose(&self.problem().unwrap_or_default(), SENTENCE);
        let is_final = matches!(
            ending,
            Some(Ending::OpponentLeft { .. } | Ending::HostLeft | Ending::Replaced | Ending::Kicked)
        );
        let invite = self.online.place.invite().filter(|_| !is_open && !is_final).map(str::to_owned);
        if is_open
            && ui.primary_button(
                "go-on",
                if role == Role::Host { say!(ended_keep_open) } else { say!(room_stay) },
            )
        {
            self.dismiss();
        } else if self.club.is_some() {
            let may_go_on = !is_open && !matches!(ending, Some(Ending::Replaced | Ending::Kicked));
            if may_go_on && ui.primary_button("go-on", if was_in { say!(room_stay) } else { say!(try_again) })
            {
                self.change_part(Change::Join, context);
                return Next::Stay;
            }
        } else if let Some(invite) = invite.filter(|_| ui.primary_button("go-on", say!(try_again))) {
            let purpose = Purpose::Join { invite, watches: role == Role::Spectator, waits: true };
            let again = self.visitor.clone().enter(purpose, context);
            return context.or_toast(again).map_or(Next::Stay, Next::replace);
        }
        let has_lost_host = matches!(ending, Some(Ending::HostLeft | Ending::ConnectionLost { .. }));
        let may_go_on = has_lost_host && was_in && self.is_party() && self.club.is_none();
        if may_go_on {
            let words = say!(ended_new_room_about);
            context.ui.prose(words, Text::NOTE.centered());
            if context.ui.button("new-room", say!(ended_new_room)) {
                return self.open_new_room(context);
            }
        }
        let (leaves, goes_back) = (context.ui.button("back", say!(back)), context.ui.back());
        if may_go_on {
            self.show_scores(&mut context.ui);
        }
        if goes_back && is_open {
            self.ask_to_leave();
        } else if leaves || goes_back {
            self.begin_leaving();
        }
        Next::Stay
    }

    /// With the same terms, and the evening's scores.
    fn open_new_room(&self, context: &mut Context) -> Next {
        let hosted = self.visitor.clone().enter(super::hosting(self.online.room.terms(), context), context);
        let Some(mut screen) = context.or_toast(hosted) else { return Next::Stay };
        screen.online.room.carry_over(self.online.room.scoreboard());
        Next::replace(screen)
    }
}

/// The room goes on underneath, and comes back up when someone arrives.
pub fn play_meanwhile(context: &mut Context) -> Next {
    context.ui.button("play-meanwhile", say!(room_play_meanwhile)).then(|| Modes::new(context)).into()
}

pub fn dots(ui: &mut Ui) {
    let center = ui.row(12.0).center();
    for place in [-1.0, 0.0, 1.0] {
        let glow = ui.canvas.wave(1.2, -0.2 * place);
        ui.canvas.disc(center + vec2(14.0 * place, 0.0), 3.5, theme::ACCENT.fade(0.3 + 0.7 * glow));
    }
}
