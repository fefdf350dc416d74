//! Hosting, joining and playing a friend.
//!
//! [`OnlineMenu`] and the join form only open a connection. From then on one screen, [`OnlineGame`], stays on
//! top, because the connection needs a turn in every frame; the other files here are its pages.

mod boards;
mod check;
mod emotes;
mod game;
mod invitation;
mod join;
mod keeper;
mod link_meter;
mod lobby;
mod menu;
mod notices;
mod overlay;
mod result;
mod rules;

pub use game::OnlineGame;
pub use menu::OnlineMenu;

use super::Screen;
use crate::app::Context;
use crate::matchplay::{Autopilot, Matchplay, saved_options};
use crate::online::Reach;
use crate::platform::{self, launch_option};
use cairnfall_invite::{Invite, InviteError};
use cairnfall_netplay::{Name, Role};

/// A page that was opened by an invite link goes straight to the lobby, or with `?watch=1` to the gallery.
pub fn for_address(context: &mut Context) -> Option<Box<dyn Screen>> {
    let link = platform::launch_link()
        .filter(|link| !matches!(Invite::parse(link, false), Err(InviteError::Incomplete)))?;
    let role = if launch_option("watch").is_some() { Role::Spectator } else { Role::Guest };
    let joined = join(&link, role, context);
    Some(Box::new(context.or_toast(joined)?))
}

fn host(reach: Reach, context: &Context) -> Result<OnlineGame, String> {
    let options = saved_options(&context.settings).map_err(|error| error.to_string())?;
    Ok(OnlineGame::new(Matchplay::host(&options, reach, None, own_name(context)), autopilot(), context))
}

fn join(code_or_link: &str, role: Role, context: &Context) -> Result<OnlineGame, String> {
    let options = saved_options(&context.settings).map_err(|error| error.to_string())?;
    let matchplay = Matchplay::join(&options, code_or_link, role, own_name(context));
    Ok(OnlineGame::new(matchplay.map_err(|failure| failure.to_string())?, autopilot(), context))
}

fn own_name(context: &Context) -> Name {
    context.settings.name.parse().unwrap_or_default()
}

/// `?cpu=LEVEL` gives the page's seat to the CPU.
fn autopilot() -> Option<Autopilot> {
    launch_option("cpu")?.trim().parse().ok().map(Autopilot::new)
}
