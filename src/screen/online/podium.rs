//! How a party's match or tournament ended. It stays as it was, whoever comes or goes while it is on show.

use super::consent::chosen_terms;
use crate::play::party::{Prize, Victor, match_order, podium};
use crate::ui::Ui;
use crate::words;

use cairnfall_netplay::{Game, MemberId, Order, Room, Scoreboard, Terms};

pub struct Podium {
    scoreboard: Scoreboard,
    /// Best first.
    order: Vec<MemberId>,
    winners: Vec<MemberId>,
    pub terms: Terms,
}

impl Podium {
    /// None if it was broken off. Where the winner stays that is the only end, and the most wins take it.
    pub fn of(room: &Room) -> Option<Self> {
        let (scoreboard, terms) = (room.scoreboard().clone(), chosen_terms(room));
        let (winners, order) = match room.schedule().filter(|_| matches!(terms.game, Game::Turns(_))) {
            Some(schedule) => {
                let standings = schedule.standings();
                let leader = standings.first().filter(|&&(_, wins)| wins > 0).map(|&(id, _)| id);
                let champion =
                    schedule.champion().or(leader.filter(|_| schedule.order() == Order::WinnerStays))?;
                (vec![champion], standings.into_iter().map(|(id, _)| id).collect())
            }
            None => (room.match_winners().to_vec(), match_order(&scoreboard, room.match_winners())),
        };
        (!winners.is_empty()).then_some(Self { scoreboard, order, winners, terms })
    }

    /// Opens its dialog.
    pub fn open(&self, ui: &mut Ui, me: Option<MemberId>) {
        let team = self.scoreboard.card(self.winners[0]).and_then(|card| card.team);
        let prize = if matches!(self.terms.game, Game::Turns(_)) { Prize::Tournament } else { Prize::Match };
        let is_ours = me.is_some_and(|me| self.winners.contains(&me));
        let victor = Victor::of(words::member_name(&self.scoreboard, self.winners[0]), team, is_ours);
        ui.dialog("podium", &victor.wins(prize));
        podium(ui, &self.scoreboard, &self.order);
    }
}
