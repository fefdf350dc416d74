//! The pages on which there is only something to wait for, or a sentence and a way back.

use super::game::Wish;
use super::invitation::InvitationCard;
use crate::draw::{Text, theme};
use crate::matchplay::Matchplay;
use crate::ui::Ui;
use cairnfall_netplay::{Ending, Role};
use macroquad::math::vec2;

const SENTENCE: Text = Text::BODY.centered();

pub fn connecting(ui: &mut Ui, matchplay: &Matchplay) -> Option<Wish> {
    ui.dialog("Connecting");
    let sentence = match matchplay.endpoint.role() {
        Role::Host => "Opening a room.",
        Role::Spectator if matchplay.endpoint.is_admitted() => {
            "You are in. The host is waiting for an opponent."
        }
        _ if matchplay.has_met_anyone() => "Found the host. Waiting for them to come back to the game.",
        _ => "Looking for the host.",
    };
    ui.prose(sentence, SENTENCE);
    dots(ui);
    (ui.button("Cancel") | ui.back()).then_some(Wish::Leave)
}

pub fn inviting(ui: &mut Ui, matchplay: &Matchplay, card: &InvitationCard) -> Option<Wish> {
    ui.page("Invite a friend");
    card.show(ui);
    let warning = Text::NOTE.centered().color(theme::DANGER);
    if let Some(missed) = &matchplay.missed {
        ui.prose(&missed.to_string(), warning);
    } else if matchplay.endpoint.turned_away_other_version() {
        ui.prose("Someone came with another version of Cairnfall; you both need the same one.", warning);
    }
    ui.prose("Waiting for your friend", Text::NOTE.centered());
    dots(ui);
    ui.back().then_some(Wish::Leave)
}

pub fn ended(ui: &mut Ui, matchplay: &Matchplay, problem: &str) -> Option<Wish> {
    let (role, ending) = (matchplay.endpoint.role(), matchplay.endpoint.ending());
    let was_in = matchplay.failure.is_none() && matchplay.endpoint.is_admitted();
    ui.dialog(match ending {
        Some(Ending::OpponentLeft { forfeit: true }) => "You win",
        _ if was_in => "Disconnected",
        _ if role == Role::Host => "Cannot host",
        _ => "Cannot join",
    });
    ui.prose(problem, SENTENCE);
    let offer = match (role, ending) {
        (Role::Host, _) => was_in.then_some(("Keep the room open", Wish::KeepHosting)),
        (_, Some(Ending::SeatTaken)) => Some(("Watch instead", Wish::Rejoin(Role::Spectator))),
        (_, Some(Ending::OpponentLeft { .. } | Ending::HostLeft)) => None,
        _ => Some(("Try again", Wish::Rejoin(role))),
    };
    let taken = offer.and_then(|(label, wish)| ui.primary_button(label).then_some(wish));
    taken.or((ui.button("Back") | ui.back()).then_some(Wish::Leave))
}

/// Returns the answer, once there is one.
pub fn ask_to_leave(ui: &mut Ui, forfeits: bool) -> Option<bool> {
    ui.dialog("Leave?");
    let cost =
        if forfeits { "Leaving forfeits the match." } else { "This match will not count against you." };
    ui.prose(&format!("An online game does not pause. {cost}"), SENTENCE);
    let (stays, leaves) = (ui.primary_button("Stay"), ui.button("Leave"));
    (stays | leaves | ui.back()).then_some(leaves)
}

fn dots(ui: &mut Ui) {
    let center = ui.row(12.0).center();
    for place in [-1.0, 0.0, 1.0] {
        let glow = ui.canvas.wave(1.2, -0.2 * place);
        ui.canvas.disc(center + vec2(14.0 * place, 0.0), 3.5, theme::ACCENT.fade(0.3 + 0.7 * glow));
    }
}
