//! Clubs: starting and joining one, its tables and members, and the private link.
//!
//! The title and a page's address make these screens, so each leaves its work to its first turn.

mod chase;
mod joining;
mod list;
mod members;
mod page;
mod podium;
mod private;
mod sharing;
mod sync;
mod table;

pub use chase::Chase;
pub use list::ClubList;
pub use sharing::site;

use super::Screen;
use crate::context::Context;
use cairnfall_club::{ClubLink, PrivateLink};
use joining::Joining;
use private::Restoring;

/// Whether `text` was meant as a club's link or a private one, however little of it is left.
pub fn is_link(text: &str) -> bool {
    ClubLink::is_link(text) || PrivateLink::is_link(text)
}

/// None, with a message, if it cannot be read. Nothing is stored or sent before the player agrees.
pub fn for_link(text: &str, context: &mut Context) -> Option<Box<dyn Screen>> {
    if PrivateLink::is_link(text) {
        return Some(Box::new(Restoring(context.or_toast(PrivateLink::from_link(text))?)));
    }
    let link = context.or_toast(ClubLink::from_link(text))?;
    Some(Box::new(Joining::new(Some(link), context)))
}

/// Makes sure that who is in which club is known, which the first step of loading finds.
fn load(context: &mut Context) {
    if !context.clubs.model.is_loaded() {
        context.clubs.model.work(&mut context.library, context.clock.unix_seconds());
    }
}
