//! Sending a game elsewhere, as a link or a file.

use super::describe;
use crate::app::Context;
use crate::platform;
use cairnfall_records::{Backup, Replay};

/// Offers a link through the share sheet, or copies it. A game too long for a link is saved as a file.
pub fn share_link(replay: &Replay, context: &mut Context) {
    let site = site(context);
    let Some(link) = replay.link(site.as_deref().unwrap_or_default()) else {
        context.ui.toast("This game is too long for a link, so here it is as a file.");
        return save_file(replay);
    };
    if site.is_some() && platform::can_share() {
        return platform::share(&link.text);
    }
    platform::copy(&link.text);
    let copied = match site {
        Some(_) => "Link copied.",
        None => "Copied. A friend can paste it into Cairnfall to watch or race.",
    };
    let caveat = " To keep it short, the moves between drops are simplified.";
    context.ui.toast([copied, if link.is_simplified { caveat } else { "" }].concat());
}

pub fn save_file(replay: &Replay) {
    let summary = replay.summary();
    let words = format!("{} {}", describe::title(summary), describe::players(summary));
    let name =
        format!("{}-{}.{}", file_stem(&words), describe::sortable_date(summary.played_at), Replay::EXTENSION);
    platform::save_file(&name, &replay.to_bytes());
}

pub fn export(context: &mut Context) {
    let exported = context.library.export();
    if let Some(bytes) = context.or_toast(exported) {
        let date = describe::sortable_date(platform::unix_seconds());
        platform::save_file(&format!("cairnfall-records-{date}.{}", Backup::EXTENSION), &bytes);
    }
}

/// Where the web version is: as set, or where this page came from.
fn site(context: &Context) -> Option<String> {
    let chosen = context.settings.online.site.parse::<cairnfall_invite::Address>().ok();
    chosen.map(|site| site.page()).or_else(platform::site_address)
}

/// Only letters and digits survive, so a player's name cannot become a path.
fn file_stem(words: &str) -> String {
    let parts = words.split(|letter: char| !letter.is_alphanumeric()).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join("-").to_lowercase().chars().take(60).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_cannot_steer_where_a_file_goes() {
        assert_eq!(super::file_stem("Versus ../Zoë v \"C:\\x\""), "versus-zoë-v-c-x");
    }
}
