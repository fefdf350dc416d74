//! The list of a room's people, and what the host can do about each.

use super::overlay::Overlay;
use super::room::RoomScreen;
use super::roster::Roster;
use super::tile::{self, Tile};
use super::who::seat_in_duel;
use crate::draw::Text;
use crate::ui::{Question, Ui};
use crate::words;
use cairnfall_netplay::{Game, MemberId, Teams};
use macroquad::math::Rect;

impl RoomScreen {
    /// A tile of the roster opens its person. The keys get there by the list.
    pub(super) fn offer_tiles(&mut self, ui: &mut Ui, tiles: Vec<(Tile, Rect)>) {
        for (tile, area) in tiles {
            if self.overlay.is_none() && ui.hotspot(&format!("tile-{}", tile.name), &tile.shown_name, area) {
                self.overlay = Some(Overlay::Person(tile.card.id));
            }
        }
    }

    /// These return whether they are done with.
    pub(super) fn show_people(&mut self, ui: &mut Ui) -> bool {
        let Roster { players, watchers, .. } = Roster::of(&self.online.room, self.now, false);
        ui.page("people", say!(roster_title));
        for tile in players.iter().chain(&watchers) {
            if ui.entry(&format!("person-{}", tile.name), &tile.shown_name, &tile.about(), tile.state.word())
            {
                self.overlay = Some(Overlay::Person(tile.card.id));
            }
        }
        ui.back()
    }

    pub(super) fn show_person(&mut self, id: MemberId, ui: &mut Ui) -> bool {
        let (is_host, room) = (self.is_host(), &mut self.online.room);
        let Some(card) = room.scoreboard().card(id).filter(|card| card.is_here).cloned() else { return true };
        ui.dialog("person", &words::member_name(room.scoreboard(), id));
        ui.fact(say!(person_state), &[Tile::of(room, &card, self.now).state.word()]);
        if let Some(grade) = card.link {
            ui.fact(say!(person_link), &[super::link_meter::word(grade)]);
        }
        ui.fact(say!(person_points), &[&card.points.to_string()]);
        ui.fact(say!(person_rounds_won), &[&card.rounds_won.to_string()]);
        ui.fact(say!(person_matches_won), &[&card.matches_won.to_string()]);
        let handicap = tile::handicap(room, id);
        if !handicap.is_empty() {
            ui.prose(&say!(person_handicap, handicap), Text::NOTE.size(15.0));
        }
        match (card.team.filter(|_| card.plays), room.terms().teams) {
            (Some(team), Teams::Of(teams)) if is_host && !room.is_mid_match() => {
                let mut index = usize::from(team);
                if ui.cycle("team", say!(person_team), words::team(team), &mut index, teams.into()) {
                    room.set_team(id, index as u8);
                }
            }
            (Some(team), _) => ui.fact(say!(person_team), &[words::team(team)]),
            (None, _) => {}
        }
        let may_kick = is_host && id != MemberId::HOST && card.cpu.is_none();
        ui.columns(1 + usize::from(may_kick));
        let is_done = ui.primary_button("done", say!(done));
        if may_kick {
            self.opener(ui, "kick", say!(person_remove), Overlay::AskToKick(id));
        }
        is_done | ui.back()
    }

    pub(super) fn ask_to_kick(&mut self, id: MemberId, ui: &mut Ui) -> bool {
        let title = say!(person_remove_question, name = self.label(id));
        let detail = say!(person_remove_detail);
        let question =
            Question { title: &title, detail, safe: say!(person_keep), drastic: say!(person_remove) };
        self.confirm(ui, &question, |screen| screen.kick(id)) || self.online.room.member(id).is_none()
    }

    fn kick(&mut self, id: MemberId) {
        let was_in_duel = seat_in_duel(&self.online.room, id).is_some();
        self.online.room.kick(self.now, id);
        if was_in_duel {
            self.choose_game(Game::Duel);
        }
    }
}
