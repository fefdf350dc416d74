//! Hosting, joining and playing friends.
//!
//! [`OnlineMenu`] and the join form only open a room. From then on one screen, [`RoomScreen`], holds it; the other
//! files here are its pages.

mod announce;
mod bracket;
mod check;
mod club_room;
mod company;
mod consent;
mod crier;
mod emotes;
mod history;
mod invitation;
mod join;
mod link_meter;
mod lobby;
mod menu;
mod merge;
mod news;
mod notices;
mod overlay;
mod page;
mod people;
mod podium;
mod ready;
mod result;
mod room;
mod room_menu;
mod roster;
mod round;
mod rule_pages;
mod rules;
mod stage;
mod tile;
mod top_row;
mod who;

pub use club_room::enter_club_room;
pub use menu::OnlineMenu;
pub use room::RoomScreen;

use super::{Next, Screen};
use crate::context::Context;
use crate::online::{Entrance, NoEntry, Options, Purpose, Reach, saved_options};
use crate::store::Ticket;
use cairnfall_netplay::{Name, Terms};
use club_room::ClubRoom;

/// Whoever is at this screen, as they come to a room.
#[derive(Clone)]
pub struct Visitor {
    pub options: Options,
    /// None for the name of whoever is playing.
    pub name: Option<Name>,
    /// The level of the CPU that is given the seat.
    pub cpu: Option<u8>,
}

impl Visitor {
    /// With the saved settings. `?cpu=LEVEL` gives a page's seat to the CPU.
    fn usual(context: &Context) -> Result<Self, NoEntry> {
        Ok(Self {
            options: saved_options(&context.settings)?,
            name: None,
            cpu: context.launch.cpu.as_ref().and_then(|level| level.trim().parse().ok()),
        })
    }

    pub fn enter(self, purpose: Purpose, context: &mut Context) -> Result<RoomScreen, NoEntry> {
        let club = ClubRoom::behind(&purpose, context);
        self.enter_as(purpose, club, context)
    }

    fn enter_as(
        mut self,
        purpose: Purpose,
        club: Option<ClubRoom>,
        context: &mut Context,
    ) -> Result<RoomScreen, NoEntry> {
        club.iter().for_each(|club| club.standing.use_relays(&mut self.options));
        let online = self.entrance(context).enter(purpose, &context.means)?;
        let mut screen = RoomScreen::new(online, self, context);
        screen.club = club;
        Ok(screen)
    }

    fn entrance(&self, context: &Context) -> Entrance {
        Entrance {
            options: self.options.clone(),
            name: self.name.clone().unwrap_or_else(|| own_name(context)),
            identity: self.cpu.is_none().then(|| context.person().secret().clone()),
        }
    }
}

/// An invite link goes straight to the lobby. With `?watch=1` in a page's address, it is to watch.
pub fn for_invite(link: &str, context: &mut Context) -> Option<Box<dyn Screen>> {
    let joined = join(link, context.launch.watch.is_some(), context);
    Some(Box::new(context.or_toast(joined)?))
}

/// The room that this tab was in before it was loaded again.
pub fn for_tab(context: &mut Context) -> Option<Box<dyn Screen>> {
    let slot = context.launch.tab_note.clone()?;
    Some(Box::new(enter(Purpose::Return(slot), context).ok()?))
}

/// The newest room that whoever is playing did not leave, and that no tab or window has open.
pub fn room_to_rejoin(context: &Context) -> Option<Ticket> {
    Visitor::usual(context).ok()?.entrance(context).tickets(&context.means).into_iter().next()
}

pub fn rejoin(ticket: &Ticket, context: &mut Context) -> Next {
    let entered = enter(Purpose::Return(ticket.slot.clone()), context);
    context.or_toast(entered).into()
}

fn host(context: &mut Context) -> Result<RoomScreen, NoEntry> {
    enter(hosting(context.usual_terms(), context), context)
}

fn hosting(terms: Terms, context: &Context) -> Purpose {
    let reach =
        if context.settings.online.this_network_only { Reach::ThisNetwork } else { Reach::Everywhere };
    Purpose::Host { reach, code: None, terms }
}

fn join(invite: &str, watches: bool, context: &mut Context) -> Result<RoomScreen, NoEntry> {
    enter(Purpose::Join { invite: invite.to_owned(), watches, waits: true }, context)
}

fn enter(purpose: Purpose, context: &mut Context) -> Result<RoomScreen, NoEntry> {
    Visitor::usual(context)?.enter(purpose, context)
}

fn own_name(context: &Context) -> Name {
    context.settings.name.parse().unwrap_or_default()
}
