//! A round in a room: the boards, what is being waited for, and the terms for a latecomer.

use super::page::Page;
use super::room::RoomScreen;
use super::top_row::loose_width;
use super::who::own_card;
use crate::context::Context;
use crate::draw::{Canvas, Text, inset, theme};
use crate::platform::SECOND;
use crate::play::versus::Phase;
use crate::screen::Next;
use crate::ui::{ROW_HEIGHT, Ui};
use cairnfall_netplay::{Game, Micros, Status};
use macroquad::math::{Rect, Vec2, vec2};

/// Every round begins with a pause of one round trip, which is not worth a word.
const PAUSE_WORTH_TELLING: Micros = SECOND / 2;
const STRIP_TEXT: Text = Text::NOTE.color(theme::INK);
const WIDEST_STRIP: f32 = 720.0;
const PADDING: f32 = 8.0;

impl RoomScreen {
    /// While a menu has the keys, the board runs on.
    pub(super) fn take_controls(&mut self, context: &mut Context) {
        let area = self.stage.main;
        let top = area.y + if self.is_party() { ROW_HEIGHT } else { ROW_HEIGHT / 2.0 };
        let bottom = self.strip().map_or(area.bottom(), |(_, strip)| strip.y);
        self.game.lay_out(context, Rect { y: top, h: bottom - top, ..area });
        if self.page == Page::Round && self.overlay.is_none() && !context.device.is_hidden {
            self.game.read_input(context);
        } else {
            self.game.let_go();
        }
    }

    pub(super) fn compose_round(&mut self, context: &mut Context) {
        let room = &self.online.room;
        let Some(boards) = self.game.picture(room) else { return };
        if room.status(self.now) == Status::Stalled {
            context.game_is_running(boards.board(self.game.own_seat().unwrap_or(0)).level());
        }
        self.game.compose(boards, context);
    }

    pub(super) fn is_judging(&self) -> bool {
        !matches!(self.online.room.status(self.now), Status::Intermission | Status::Lobby | Status::Ended)
    }

    pub(super) fn draw_round(&mut self, canvas: &mut Canvas) {
        let (room, is_clear) = (&self.online.room, self.page == Page::Round);
        let Some(boards) = self.game.picture(room) else { return };
        self.game.draw(canvas, boards, is_clear);
        if !is_clear {
            return;
        }
        let other = self
            .game
            .own_seat()
            .filter(|_| boards.battle().is_none())
            .map(|own| self.game.names().remove(1 - own));
        let title = match self.awaited().or(other) {
            Some(name) => say!(round_waiting_for, name),
            None => say!(round_waiting_for_players).to_owned(),
        };
        let center = self.game.eye_level();
        match room.status(self.now) {
            Status::Paused { .. } if self.now < self.paused_at + PAUSE_WORTH_TELLING => {}
            Status::Paused { .. } if boards.battle().is_some() => {
                notice(canvas, center, say!(round_catching_up), &[])
            }
            Status::Paused { gives_up_in } => {
                let cause = match room.wants_connection(self.now) {
                    true => say!(round_dialing),
                    false => say!(round_link_down),
                };
                let is_forfeit = matches!(room.terms().game, Game::Turns(_)) && self.silent_host().is_none();
                let seconds = gives_up_in.div_ceil(SECOND);
                let limit = match () {
                    _ if is_forfeit => say!(round_forfeit_in, seconds),
                    _ if self.is_party() => say!(round_goes_on).to_owned(),
                    _ => say!(round_dropped_in, seconds),
                };
                notice(canvas, center, &title, &[cause, &limit]);
            }
            Status::Stalled if self.game.phase() == Phase::Held => notice(canvas, center, &title, &[]),
            _ => {}
        }
    }

    /// The buttons come first, so that a board under one does not take its press.
    pub(super) fn show_round(&mut self, context: &mut Context) -> Next {
        self.show_strip(&mut context.ui);
        let next = self.show_top_row(context);
        self.game.controls(context);
        next
    }

    /// The terms, below the boards, for one who came too late for this round.
    fn strip(&self) -> Option<(String, Rect)> {
        let (room, area) = (&self.online.room, self.stage.main);
        let is_unready = own_card(room).is_some_and(|card| !card.is_ready);
        if !self.is_latecomer() || self.chart().is_some() && !is_unready {
            return None;
        }
        let words = say!(round_terms, terms = self.party_terms(), own = self.own_terms());
        let width = (area.w - 2.0 * PADDING).min(WIDEST_STRIP);
        let lines = STRIP_TEXT.wrap(&words, strip_room(width - 2.0 * PADDING)).len();
        let height = (lines as f32 * STRIP_TEXT.line_height() + 2.0 * PADDING).max(ROW_HEIGHT + PADDING);
        Some((
            words,
            Rect::new(area.center().x - width / 2.0, area.bottom() - height - PADDING, width, height),
        ))
    }

    fn show_strip(&mut self, ui: &mut Ui) {
        let Some((words, area)) = self.strip() else { return };
        ui.canvas.card(area);
        let inside = inset(area, PADDING);
        let lines = STRIP_TEXT.wrap(&words, strip_room(inside.w));
        for (index, line) in lines.iter().enumerate() {
            let from_middle = (index as f32 + 0.5 - lines.len() as f32 / 2.0) * STRIP_TEXT.line_height();
            let start = vec2(inside.x + PADDING, inside.center().y + from_middle);
            ui.canvas.text(line, start, STRIP_TEXT.within(strip_room(inside.w)));
        }
        let width = strip_button(inside.w);
        let corner = vec2(inside.right() - width, inside.center().y - ROW_HEIGHT / 2.0);
        if ui.loose_button("watch", say!(round_sit_out), Rect::new(corner.x, corner.y, width, ROW_HEIGHT)) {
            self.change_sides(ui);
        }
    }
}

/// Its width, of the strip's inside.
fn strip_button(width: f32) -> f32 {
    loose_width(say!(round_sit_out)).min(0.45 * width)
}

/// What that leaves for the words.
fn strip_room(width: f32) -> f32 {
    width - strip_button(width) - PADDING
}

/// A card with no buttons, so that a hard drop pressed as the link fails chooses nothing.
fn notice(canvas: &mut Canvas, center: Vec2, title: &str, lines: &[&str]) {
    const WIDEST: f32 = 310.0;
    const LINE: f32 = 22.0;
    const MARGIN: f32 = 12.0;
    let width = WIDEST.min(canvas.area().w);
    let room = width - 2.0 * MARGIN;
    let notes = lines.iter().map(|&text| (text, Text::NOTE.centered().tabular()));
    let lines: Vec<_> = std::iter::once((title, Text::sized(18.0).heavy().centered()))
        .chain(notes)
        .flat_map(|(text, style)| style.wrap(text, room).into_iter().map(move |line| (line, style)))
        .collect();
    let height = 2.0 * MARGIN + LINE * lines.len() as f32;
    let left = (center.x - width / 2.0).min(canvas.area().w - width).max(0.0);
    let card = Rect::new(left, center.y - height / 2.0, width, height);
    canvas.card(card);
    let mut line = Rect { h: LINE, ..inset(card, MARGIN) };
    for (text, style) in lines {
        canvas.text_in(text, line, style);
        line.y += LINE;
    }
}
