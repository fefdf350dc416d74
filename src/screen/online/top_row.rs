//! Along the top of a round: two buttons, and beside them what matters most just now.

use super::overlay::Overlay;
use super::page::Page;
use super::room::RoomScreen;
use super::who::own_card;
use super::{emotes, link_meter};
use crate::context::Context;
use crate::draw::shape::path;
use crate::draw::{Canvas, Color, Figure, Text, icon, theme};
use crate::input::Command;
use crate::play::party::emote_words;
use crate::play::top_button;
use crate::screen::{Next, Start};
use crate::ui::{ROW_HEIGHT, Ui};
use cairnfall_netplay::{Game, MemberId};
use macroquad::math::{Rect, vec2};

const MENU_ICON: Figure = Figure::Flat(|at| {
    let from_bar = at.y.abs().min((at.y.abs() - 0.55).abs());
    path(vec2(at.x, from_bar), &[(-0.7, 0.0), (0.7, 0.0)]) - 0.11
});
const WIDEST_STATUS: f32 = 260.0;

/// Two short lines, the first in this colour.
type Status = (String, String, Color);

impl RoomScreen {
    /// A Duel's players have only the way out, since a menu would cost them the round.
    pub(super) fn show_top_row(&mut self, context: &mut Context) -> Next {
        let has_menu = self.duel_seat().is_none();
        let is_pressed = match has_menu {
            true => top_button(context, 0, "menu", say!(round_menu), MENU_ICON),
            false => top_button(context, 0, "leave", say!(match_leave), icon::LEFT),
        };
        if is_pressed | context.is_commanded(Command::Pause) | context.input.went_back() {
            context.ui.ignore_back();
            self.overlay = Some(if has_menu { Overlay::Menu } else { Overlay::AskToLeave });
        }
        if top_button(context, 1, "say", say!(emotes_open), emotes::ICON) {
            self.overlay = Some(Overlay::Speak);
        }

        let (screen, ui) = (context.ui.safe_area, &mut context.ui);
        let width = (screen.w - 4.0 * ROW_HEIGHT - 8.0).min(WIDEST_STATUS);
        let place = Rect::new(screen.x + 2.0 * ROW_HEIGHT + 6.0, screen.y, width, ROW_HEIGHT);
        if let Some(status) = self.status() {
            draw_status(&mut ui.canvas, place, status);
        } else if self.page == Page::Round && self.game.is_out() {
            let label = say!(round_play_alone);
            if ui.loose_button("play-alone", label, Rect { w: loose_width(label).min(width), ..place }) {
                return play_alone(context);
            }
        } else if self.game.own_seat().is_some() && !(self.is_party() && self.is_host()) {
            link_meter::draw(&mut ui.canvas, place, &self.online.room, self.now, true);
        }
        Next::Stay
    }

    /// For a page with no buttons along the top.
    pub(super) fn show_remark(&self, ui: &mut Ui) {
        ui.close();
        let place = Rect::new(ui.safe_area.x + ROW_HEIGHT / 4.0, ui.safe_area.y, WIDEST_STATUS, ROW_HEIGHT);
        self.remark().into_iter().for_each(|remark| draw_status(&mut ui.canvas, place, remark));
    }

    fn status(&self) -> Option<Status> {
        self.word_of_the_host().or_else(|| self.remark()).or_else(|| self.outlook_of_a_watcher())
    }

    fn word_of_the_host(&self) -> Option<Status> {
        let (host, room) = (self.silent_host().filter(|_| self.page == Page::Round)?, &self.online.room);
        let effect = match room.terms().game {
            Game::Battle if self.is_playing() => say!(status_attacks_wait),
            Game::Race { .. } if self.is_playing() => say!(status_all_counts),
            _ if room.may_give_up(self.now) => say!(status_way_out),
            _ => say!(status_waiting_for_host),
        };
        Some((say!(status_no_word, host), effect.to_owned(), theme::DANGER))
    }

    /// Of someone who has no board in sight to say it on.
    fn remark(&self) -> Option<Status> {
        let room = &self.online.room;
        let has_board =
            |id| self.game.seat_of(id).is_some() && (self.page == Page::Round || !self.is_party());
        let mut unseen = room.members().iter().map(|member| member.id).filter(|&id| !has_board(id));
        let (emote, speaker) = unseen.find_map(|id| Some((room.emote_of(id, self.now)?, id)))?;
        Some((emote_words(emote).to_owned(), say!(status_says, name = self.label(speaker)), theme::ACCENT))
    }

    fn outlook_of_a_watcher(&self) -> Option<Status> {
        let room = &self.online.room;
        own_card(room).filter(|card| card.plays && self.page == Page::Round && !self.is_seated())?;
        let outlook = match room.terms().game {
            Game::Duel => say!(status_party_next, host = self.label(MemberId::HOST)),
            Game::Turns(_) => self.own_turn()?,
            Game::Battle | Game::Race { .. } => say!(status_next_round).to_owned(),
        };
        Some((say!(status_watching).to_owned(), outlook, theme::INK))
    }

    /// In Take turns, when we play.
    fn own_turn(&self) -> Option<String> {
        let (schedule, me) = self.online.room.schedule().zip(self.online.room.me())?;
        Some(match schedule.queue().iter().position(|&id| id == me) {
            Some(0) => say!(status_next).to_owned(),
            Some(ahead) => say!(status_ahead, count = ahead),
            None if self.is_latecomer() => say!(status_queue_next).to_owned(),
            None => say!(status_next_tournament).to_owned(),
        })
    }
}

fn draw_status(canvas: &mut Canvas, place: Rect, (first, second, color): Status) {
    let (plain, small) = (Text::NOTE.size(12.0), Text::NOTE.size(10.0));
    let (style, lines) = if plain.width(&second) <= 1.2 * place.w {
        (plain, vec![&*second])
    } else {
        (small, small.wrap(&second, place.w))
    };
    let (top, pitch) = if lines.len() > 1 { (1.0, 13.0) } else { (6.0, 16.0) };
    let line = |index: usize| Rect { y: place.y + top + index as f32 * pitch, h: 16.0, ..place };
    canvas.text_in(&first, line(0), Text::sized(13.5).heavy().color(color));
    for (index, text) in lines.into_iter().enumerate() {
        canvas.text_in(text, line(index + 1), style);
    }
}

/// What a loose button needs for its label.
pub fn loose_width(label: &str) -> f32 {
    Text::sized(15.0).heavy().width(label) + ROW_HEIGHT
}

/// The room goes on underneath, and comes back up when the round ends.
pub fn play_alone(context: &mut Context) -> Next {
    Start::Solo("zen").screen(None, context).map_or(Next::Stay, Next::Push)
}
