//! How a room shares out a wide screen: the page or the boards, and what stays in sight beside them.

use super::bracket::Chart;
use super::page::Page;
use super::room::RoomScreen;
use super::roster::Roster;
use super::who::own_card;
use crate::draw::{Text, inset, theme};
use crate::ui::{ROW_HEIGHT, Ui};
use macroquad::math::Rect;

/// In points. From this width a lobby has two columns, and from the next a screen is for a room to look at.
const WIDE: f32 = 600.0;
const BIG: f32 = 1000.0;
const PAGE_WIDTH: f32 = 400.0;
const WIDEST_INVITE: f32 = 480.0;
const WIDEST_ROSTER: f32 = 620.0;
/// About what a lobby needs. It hangs from where that would be centred.
const PAGE_HEIGHT: f32 = 520.0;
const TITLE: f32 = 24.0;
const GAP: f32 = 8.0;
const PADDING: f32 = 14.0;

#[derive(Clone, Copy, Default)]
pub struct Stage {
    pub main: Rect,
    /// In the lobby the roster, and after it the bracket or the scores.
    pub board: Option<Rect>,
    pub invite: Option<Rect>,
}

impl Stage {
    fn whole(screen: Rect) -> Self {
        Self { main: screen, board: None, invite: None }
    }

    fn of_lobby(screen: Rect, invites: bool, is_alone: bool) -> Self {
        if screen.w < WIDE || screen.w < screen.h {
            return Self::whole(screen);
        }
        let top = ((screen.h - PAGE_HEIGHT) / 2.0).max(0.0);
        let invite_width = if invites && !is_alone && screen.w >= BIG { 0.29 * screen.w } else { 0.0 };
        let main_width = PAGE_WIDTH.min(0.52 * screen.w);
        let board_width =
            (screen.w - main_width - invite_width).min(if is_alone { WIDEST_INVITE } else { WIDEST_ROSTER });
        let left = screen.center().x - (main_width + board_width + invite_width) / 2.0;
        let main = Rect::new(left, screen.y + top, main_width, screen.h - top);
        let board = column(screen, main.right(), board_width);
        match () {
            _ if invite_width > 0.0 => {
                let invite = column(screen, main.right() + board_width, invite_width);
                Self { main, board: Some(board), invite: Some(invite) }
            }
            _ if invites && is_alone => Self { main, board: None, invite: Some(board) },
            _ => Self { main, board: Some(board), invite: None },
        }
    }

    fn of_match(screen: Rect, invites: bool, has_chart: bool) -> Self {
        if screen.w < BIG {
            return Self::whole(screen);
        }
        let width = screen.w * if has_chart { 0.3 } else { 0.23 };
        let (main, side) =
            (Rect { w: screen.w - width, ..screen }, column(screen, screen.right() - width, width));
        let invite = invites.then_some(Rect { h: 0.42 * side.h, ..side });
        let top = invite.map_or(side.y, |invite| invite.bottom() + GAP);
        Self { main, board: Some(Rect { y: top, h: side.bottom() - top, ..side }), invite }
    }
}

/// Below the corner buttons.
fn column(screen: Rect, x: f32, width: f32) -> Rect {
    Rect::new(x, screen.y + ROW_HEIGHT, width - GAP, screen.h - ROW_HEIGHT - GAP)
}

impl RoomScreen {
    pub(super) fn stage_on(&self, screen: Rect) -> Stage {
        let room = &self.online.room;
        let invites = self.invitation.is_some() && !room.is_locked() && self.club.is_none();
        let only_watches = own_card(room).is_some_and(|card| !card.plays);
        let has_chart = self.chart().is_some();
        match self.page {
            Page::Inviting if self.club.is_some() => Stage::whole(screen),
            Page::Inviting => Stage::of_lobby(screen, true, true),
            Page::Lobby => Stage::of_lobby(screen, invites, false),
            _ if !self.is_party() => Stage::whole(screen),
            Page::Round if self.is_seated() => Stage::whole(screen),
            Page::Round | Page::Intermission | Page::Result
                if has_chart || only_watches && self.is_host() =>
            {
                Stage::of_match(screen, invites && only_watches, has_chart)
            }
            _ => Stage::whole(screen),
        }
    }

    pub(super) fn chart(&self) -> Option<Chart<'_>> {
        Chart::of(&self.online.room)
    }

    /// After the page, so that a dialog does not darken it.
    pub(super) fn show_beside(&mut self, ui: &mut Ui) {
        ui.close();
        if let Some((area, card)) = self.stage.invite.zip(self.invitation.as_ref()) {
            card.draw_large(&mut ui.canvas, area, self.stage.main.y + GAP);
        }
        let Some(area) = self.stage.board else { return };
        let (room, is_lobby) = (inset(area, PADDING), self.page == Page::Lobby);
        let mut card_for = |height: f32| {
            let height = (height + 2.0 * PADDING).min(area.h);
            // Level with the page where it can be.
            let y = (self.stage.main.y + GAP).min(area.bottom() - height).max(area.y);
            let card = Rect { y, h: height, ..area };
            ui.canvas.card(card);
            inset(card, PADDING)
        };
        if let Some(chart) = self.chart().filter(|_| !is_lobby) {
            let inside = card_for(chart.height(room.w) + TITLE);
            let title = Rect { h: TITLE - GAP, ..inside };
            ui.canvas.text_in(chart.title(), title, Text::sized(14.0).heavy().color(theme::ACCENT));
            return chart.draw(&mut ui.canvas, Rect { y: inside.y + TITLE, h: inside.h - TITLE, ..inside });
        }
        let roster = Roster::of(&self.online.room, self.now, !is_lobby);
        let inside = card_for(roster.height(room.w, room.h));
        let tiles = roster.draw(&mut ui.canvas, inside);
        self.offer_tiles(ui, tiles);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_of_every_screen_lie_within_it_and_apart() {
        for (width, height) in
            [(360.0, 740.0), (640.0, 320.0), (844.0, 390.0), (1148.0, 720.0), (1680.0, 720.0)]
        {
            let screen = Rect::new(20.0, 0.0, width, height);
            for (one, other) in [(false, false), (false, true), (true, false), (true, true)] {
                for stage in [Stage::of_lobby(screen, one, other), Stage::of_match(screen, one, other)] {
                    let parts: Vec<_> =
                        [Some(stage.main), stage.board, stage.invite].into_iter().flatten().collect();
                    for (index, part) in parts.iter().map(|&part| inset(part, 0.1)).enumerate() {
                        assert!(
                            part.w > 200.0 && screen.combine_with(part) == screen,
                            "{part:?} in {screen:?}"
                        );
                        assert!(!parts[..index].iter().any(|earlier| earlier.overlaps(&part)), "{parts:?}");
                    }
                }
            }
        }
    }
}
