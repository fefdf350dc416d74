//! Coming to a room: for the first time, or back with a ticket.

use super::kept_place::KeptPlace;
use super::{ConnectedRoom, Network, Opening, Options, Reach, room_name};
use crate::language::Told;
use crate::platform::Clock;
use crate::settings::Settings;
use crate::store::{Label, Ticket, Tickets, Way};
use cairnfall_identity::SecretKey;
use cairnfall_invite::{Failure, OptionsError, RoomCode};
use cairnfall_netplay::{Name, Role, Room, Terms};
use std::rc::Rc;

/// What it takes to be in a room.
#[derive(Clone)]
pub struct Means {
    pub clock: Rc<dyn Clock>,
    pub network: Rc<dyn Network>,
    pub tickets: Tickets,
}

/// Who comes, and by which servers.
#[derive(Clone)]
pub struct Entrance {
    pub options: Options,
    pub name: Name,
    /// Only a person at the keys comes as themselves.
    pub identity: Option<SecretKey>,
}

#[derive(Clone)]
pub enum Purpose {
    Host {
        reach: Reach,
        code: Option<RoomCode>,
        terms: Terms,
    },
    /// The newest room that this host has not left, or the one with this code.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page knows its slot"))]
    HostAgain(Option<RoomCode>),
    /// With a ticket to that room, if this guest has one. A guest that `waits` outlasts an absent host.
    Join {
        invite: String,
        watches: bool,
        waits: bool,
    },
    /// With the ticket in this slot.
    Return(String),
}

/// Why someone did not come to a room.
#[derive(Debug, thiserror::Error)]
pub enum NoEntry {
    #[error(transparent)]
    Options(#[from] OptionsError),
    #[error(transparent)]
    Failure(#[from] Failure),
    #[error("There is no room to resume: its host left on purpose, or is still running.")]
    NothingToResume,
    #[error("That room is over, or is open in another tab.")]
    Over,
}

impl Told for NoEntry {
    fn told(&self) -> String {
        match self {
            Self::Options(error) => error.told(),
            Self::Failure(failure) => failure.told(),
            Self::NothingToResume => say!(room_none_to_resume).to_owned(),
            Self::Over => say!(room_is_over).to_owned(),
        }
    }
}

/// The online settings, checked.
pub fn saved_options(settings: &Settings) -> Result<Options, OptionsError> {
    let online = &settings.online;
    let mut options = Options::parse(&online.server, &online.relays, &online.ice, &online.site)?;
    options.asks_router = online.ask_router;
    Ok(options)
}

impl Entrance {
    /// Newest first.
    pub fn tickets(&self, means: &Means) -> Vec<Ticket> {
        let mut tickets = means.tickets.unheld(means.clock.unix_seconds());
        tickets.retain(|ticket| ticket.label.holder == self.holder());
        tickets
    }

    pub fn enter(&self, purpose: Purpose, means: &Means) -> Result<ConnectedRoom, NoEntry> {
        let is_host = |ticket: &Ticket| matches!(ticket.label.way, Way::Host { .. });
        match purpose {
            Purpose::Host { reach, code, terms } => {
                let mut room = self.new_room(Role::Host, means);
                room.set_terms(terms);
                let transport = means.network.host(&self.options, reach, Opening::New(code));
                // The invitation fills it in.
                let kept = self.new_place(Way::Host { resumption: String::new() }, String::new(), means);
                Ok(ConnectedRoom::new(room, transport, kept))
            }
            Purpose::HostAgain(code) => {
                let room = code.and_then(|code| room_name(code.as_str()));
                let mut tickets = means.tickets.unheld(means.clock.unix_seconds());
                tickets.retain(|ticket| room.as_ref().is_none_or(|room| *room == ticket.label.room));
                tickets.sort_by_key(|ticket| ticket.label.holder != self.holder());
                self.come_back(tickets.into_iter().filter(is_host), None, means)
                    .ok_or(NoEntry::NothingToResume)
            }
            Purpose::Join { invite, watches, waits } => {
                let room = room_name(&invite).unwrap_or_default();
                let fits = |ticket: &Ticket| {
                    let is_alike =
                        matches!(ticket.label.way, Way::Guest { watches: did, .. } if did == watches);
                    is_alike && ticket.label.room == room
                };
                let tickets = self.tickets(means).into_iter().filter(fits);
                if let Some(online) = self.come_back(tickets, Some((&invite, waits)), means) {
                    return Ok(online);
                }
                let transport = means.network.join(&self.options, &invite, waits)?;
                let kept = self.new_place(Way::Guest { invite, watches }, room, means);
                Ok(ConnectedRoom::new(self.new_room(guest_role(watches), means), transport, kept))
            }
            Purpose::Return(slot) => {
                let tickets = self.tickets(means).into_iter().filter(|ticket| ticket.slot == slot);
                self.come_back(tickets, None, means).ok_or(NoEntry::Over)
            }
        }
    }

    /// By the first of `tickets` that can be used. `given` is an invite to use in place of the ticket's, and
    /// whether to wait even with no place to wait for.
    fn come_back(
        &self,
        mut tickets: impl Iterator<Item = Ticket>,
        given: Option<(&str, bool)>,
        means: &Means,
    ) -> Option<ConnectedRoom> {
        tickets.find_map(|ticket| {
            let (slot, Ticket { mut label, place, report, .. }) = means.tickets.take(&ticket.slot)?;
            let room = match label.way {
                Way::Guest { watches, .. } if place.is_empty() => self.new_room(guest_role(watches), means),
                _ => Room::resume(&place, self.identity.clone(), means.clock.entropy(), means.clock.now())
                    .ok()?,
            };
            let transport = match &mut label.way {
                Way::Host { resumption } => {
                    means.network.host(&self.options, Reach::Everywhere, Opening::Resumed(resumption.clone()))
                }
                Way::Guest { invite, .. } => {
                    let (text, waits) = given.unwrap_or((invite, true));
                    *invite = text.to_owned();
                    means.network.join(&self.options, invite, waits || !place.is_empty()).ok()?
                }
            };
            let kept = KeptPlace::new(Some(slot), label, report, means.clock.clone());
            Some(ConnectedRoom::new(room, transport, kept))
        })
    }

    fn new_room(&self, role: Role, Means { clock, .. }: &Means) -> Room {
        Room::new(role, self.name.clone(), self.identity.clone(), clock.entropy(), clock.now())
    }

    fn new_place(&self, way: Way, room: String, means: &Means) -> KeptPlace {
        let label = Label { room, way, holder: self.holder(), saved_at: 0 };
        KeptPlace::new(means.tickets.new_slot(means.clock.entropy()), label, Vec::new(), means.clock.clone())
    }

    /// A person may change their name in a room, so they are known by their key.
    fn holder(&self) -> String {
        self.identity.as_ref().map_or_else(|| self.name.to_string(), |identity| identity.public().to_string())
    }
}

fn guest_role(watches: bool) -> Role {
    if watches { Role::Spectator } else { Role::Guest }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_and_the_command_line_refuse_in_the_same_english() {
        let passed_on = [OptionsError::TooManyRelays.into(), Failure::RoomFull.into()];
        for refusal in [NoEntry::NothingToResume, NoEntry::Over].into_iter().chain(passed_on) {
            assert_eq!(refusal.told(), refusal.to_string());
        }
    }
}
