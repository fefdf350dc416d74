//! What comes from outside, at any menu: an invite, a club, a replay, rules or a challenge, a fumen, or a file of records.

use super::records::{FumenPages, GameCard, Import};
use super::training::drills::daily;
use super::training::{ChallengeScreen, Received};
use super::{Next, Screen, club, online, rules};
use crate::context::{Arrival, Context};
use cairnfall_invite::Invite;
use cairnfall_records::{Backup, Diagram, FumenError, Replay, Rulebook};
use cairnfall_training::Challenge;

/// Opens whatever the player has pasted, dropped or picked in this turn.
pub fn open_arrival(can_wait: bool, context: &mut Context) -> Next {
    let Some(arrival) = context.arrival.take() else { return Next::Stay };
    if !can_wait || !context.ui.has_menu() {
        context.ui.toast(say!(open_leave_game_first));
        return Next::Stay;
    }
    let opened = match arrival {
        Arrival::File(bytes) => open_file(&bytes, context),
        Arrival::Text(text) if is_meant_for_us(&text) => open_text(&text, context),
        Arrival::Text(_) => context.or_toast(Err(say!(club_not_recognised))),
    };
    opened.map_or(Next::Stay, Next::Push)
}

/// None, with a message, if it is a link or a fumen that cannot be opened; and None in silence if it is neither.
pub fn open_text(text: &str, context: &mut Context) -> Option<Box<dyn Screen>> {
    if club::is_link(text) {
        return club::for_link(text, context);
    }
    if Replay::is_link(text) {
        let replay = context.or_toast(Replay::from_link(text))?;
        return Some(Box::new(GameCard::received(replay, context)?));
    }
    if Challenge::is_link(text) {
        let challenge = context.or_toast(Challenge::from_link(text))?;
        // Whoever came for a friend's challenge is offered the first minute, and not put through it.
        context.may_start_first_minute = false;
        let puzzle = daily::for_link(&challenge, context);
        return Some(Box::new(puzzle.unwrap_or_else(|| ChallengeScreen::new(Received(challenge), context))));
    }
    if Rulebook::is_file(text.as_bytes()) {
        return rules::Received::open(text.as_bytes(), context);
    }
    match Diagram::parse(text) {
        Err(FumenError::Missing) if Invite::is_meant(text) => online::for_invite(text, context),
        Err(FumenError::Missing) => None,
        parsed => Some(Box::new(FumenPages::new(context.or_toast(parsed)?))),
    }
}

fn open_file(bytes: &[u8], context: &mut Context) -> Option<Box<dyn Screen>> {
    if Backup::is_backup(bytes) {
        return Some(Box::new(Import::new(context.or_toast(Backup::from_bytes(bytes))?)));
    }
    if let Some(text) = str::from_utf8(bytes).ok().filter(|text| is_meant_for_us(text)) {
        return open_text(text, context);
    }
    if Rulebook::is_file(bytes) {
        return rules::Received::open(bytes, context);
    }
    let replay = context.or_toast(Replay::from_bytes(bytes))?;
    Some(Box::new(GameCard::received(replay, context)?))
}

fn is_meant_for_us(text: &str) -> bool {
    Replay::is_link(text)
        || club::is_link(text)
        || Challenge::is_link(text)
        || Rulebook::is_file(text.as_bytes())
        || Invite::is_meant(text)
        || Diagram::parse(text) != Err(FumenError::Missing)
}
