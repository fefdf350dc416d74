//! The pages that a member can open over the lobby, a round or a result.

use super::emotes;
use super::page::Page;
use super::room::RoomScreen;
use super::who::own_card;
use crate::context::Context;
use crate::draw::Text;
use crate::screen::{Next, controls_card};
use crate::ui::{Answer, Question, Ui};
use cairnfall_netplay::MemberId;

#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    AskToLeave,
    AskToStopWaiting,
    AskToEndMatch,
    AskToKick(MemberId),
    Menu,
    Speak,
    /// The host's page for the terms.
    Match,
    Rules,
    Invite,
    Controls,
    Scores,
    People,
    Person(MemberId),
}

impl RoomScreen {
    /// A button that opens `overlay`.
    pub(super) fn opener(&mut self, ui: &mut Ui, id: &str, label: &str, overlay: Overlay) {
        if ui.button(id, label) {
            self.overlay = Some(overlay);
        }
    }

    /// One who came only to watch has nothing to lose by it, and is not asked.
    pub(super) fn ask_to_leave(&mut self) {
        let room = &self.online.room;
        if room.seat().is_some() || own_card(room).is_some_and(|card| card.plays) {
            self.overlay = Some(Overlay::AskToLeave);
        } else {
            self.begin_leaving();
        }
    }

    pub(super) fn show_overlay(&mut self, overlay: Overlay, context: &mut Context) -> Next {
        let (ui, now) = (&mut context.ui, self.now);
        let is_done = match overlay {
            Overlay::Menu => return self.show_room_menu(context),
            Overlay::AskToLeave => self.confirm(ui, &self.question_of_leaving(), Self::begin_leaving),
            Overlay::AskToStopWaiting => {
                self.confirm(ui, &self.question_of_waiting(), |screen| {
                    screen.online.room.give_up_waiting(now)
                }) || !self.online.room.may_give_up(now)
            }
            Overlay::AskToEndMatch => {
                let detail = say!(ask_end_match_about);
                let question = Question {
                    title: say!(ask_end_match),
                    detail,
                    safe: say!(ask_end_match_no),
                    drastic: say!(ask_end_match_yes),
                };
                self.confirm(ui, &question, |screen| screen.online.room.end_match(now))
            }
            Overlay::AskToKick(id) => self.ask_to_kick(id, ui),
            Overlay::Speak => emotes::dialog(context, &mut self.online.room),
            Overlay::Match => self.edit_terms(context),
            Overlay::Rules => self.show_rules(context),
            Overlay::Invite => {
                ui.page("invite-more", say!(room_invite_more));
                if self.club.is_some() {
                    ui.paragraph(say!(club_room_guest_about));
                }
                self.invitation.iter().for_each(|card| card.show(context, true));
                let ui = &mut context.ui;
                self.show_door_trouble(ui);
                self.lock_toggle(ui);
                ui.note(say!(room_invite_more_about));
                ui.back()
            }
            Overlay::Controls => {
                ui.dialog("controls", say!(room_controls));
                controls_card::list(context);
                context.ui.note(say!(room_controls_about));
                context.ui.primary_button("done", say!(done)) | context.ui.back()
            }
            Overlay::Scores => {
                ui.page("scores", say!(room_scores));
                self.show_scores(ui);
                ui.back()
            }
            Overlay::People => self.show_people(ui),
            Overlay::Person(id) => self.show_person(id, ui),
        };
        self.overlay.take_if(|open| is_done && *open == overlay);
        Next::Stay
    }

    /// Returns whether it has been answered.
    pub(super) fn confirm(&mut self, ui: &mut Ui, question: &Question, act: impl FnOnce(&mut Self)) -> bool {
        let answer = ui.ask(question);
        if answer == Some(Answer::Drastic) {
            act(self);
        }
        answer.is_some()
    }

    /// A Duel's players and the host have a field in the lobby instead.
    pub(super) fn must_ask_name(&self) -> bool {
        let room = &self.online.room;
        let is_one_of_many =
            own_card(room).is_some_and(|card| self.is_party() || card.plays && room.seat().is_none());
        let is_in = matches!(self.page, Page::Lobby | Page::Round | Page::Intermission);
        self.name.is_some() && self.may_ask_name && is_one_of_many && is_in && !self.is_playing()
    }

    pub(super) fn ask_name(&mut self, context: &mut Context) {
        context.ui.dialog("your-name", say!(ask_name));
        let is_entered = self.name.as_mut().is_some_and(|field| field.show(context));
        let has_name = !context.person().name().is_empty();
        let ui = &mut context.ui;
        ui.prose(say!(ask_name_about), Text::NOTE.centered());
        let is_pressed = if has_name {
            ui.primary_button("done", say!(done))
        } else {
            ui.button("done", say!(ask_name_skip))
        };
        if is_entered | is_pressed | ui.back() {
            self.name = None;
        }
    }

    fn question_of_leaving(&self) -> Question<'static> {
        let room = &self.online.room;
        let detail = match self.page {
            _ if self.club.is_some() && !room.is_mid_match() => say!(club_room_leave_about),
            _ if self.club.is_some() && self.is_party() && self.is_host() => say!(club_room_leave_ends_match),
            _ if self.is_party() && self.is_host() => {
                say!(ask_leave_party_host)
            }
            _ if self.is_party() => say!(ask_leave_party_guest),
            _ if room.would_forfeit(self.now) => say!(ask_leave_forfeits),
            Page::Round | Page::Intermission if room.seat().is_some() => {
                say!(ask_leave_no_forfeit)
            }
            _ if self.is_host() => say!(ask_leave_host),
            _ => say!(ask_leave_guest),
        };
        Question { title: say!(ask_leave), detail, safe: say!(room_stay), drastic: say!(room_leave) }
    }

    fn question_of_waiting(&self) -> Question<'static> {
        let (detail, drastic) = match self.is_host() {
            true => (say!(ask_stop_waiting_host), say!(ask_stop_waiting_free_seat)),
            false => (say!(ask_stop_waiting_guest), say!(room_stop_waiting)),
        };
        Question { title: say!(ask_stop_waiting), detail, safe: say!(ask_stop_waiting_no), drastic }
    }
}
