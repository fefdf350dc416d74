//! Names as they are shown. The wire and replays carry the game's own in English, so that each reader has theirs.

use crate::words::{cpu_name, shown_name};
use cairnfall_netplay::{MemberId, Scoreboard};
use cairnfall_records::Player;

/// With a number if someone who came earlier has the same name.
pub fn member_name(scoreboard: &Scoreboard, id: MemberId) -> String {
    let label = scoreboard.label(id);
    let Some(card) = scoreboard.card(id) else { return shown_name(&label) };
    let name = card.name.as_str();
    let number = label.strip_prefix(name).unwrap_or_default();
    match card.cpu.and_then(|_| party_cpu_name(name)).map(str::to_owned).or_else(|| seated_cpu_name(name)) {
        Some(shown) => shown + number,
        None => shown_name(&label),
    }
}

/// What a member came in as.
pub fn wire_name(name: &str) -> String {
    seated_cpu_name(name).unwrap_or_else(|| shown_name(name))
}

/// A CPU that was given a member's seat is known to the others only by its name.
fn seated_cpu_name(name: &str) -> Option<String> {
    let level = name.rsplit(' ').next()?.parse().ok()?;
    (Player::cpu(level).name() == name).then(|| cpu_name(level))
}

/// `None` unless a scoreboard gives this name to a CPU.
pub fn party_cpu_name(name: &str) -> Option<&'static str> {
    Some(match name {
        "Flint" => say!(cpu_flint),
        "Slate" => say!(cpu_slate),
        "Basalt" => say!(cpu_basalt),
        "Quartz" => say!(cpu_quartz),
        "Gneiss" => say!(cpu_gneiss),
        "Chalk" => say!(cpu_chalk),
        "Shale" => say!(cpu_shale),
        "Jasper" => say!(cpu_jasper),
        "Onyx" => say!(cpu_onyx),
        "Pumice" => say!(cpu_pumice),
        "Agate" => say!(cpu_agate),
        "Mica" => say!(cpu_mica),
        "Marble" => say!(cpu_marble),
        "Schist" => say!(cpu_schist),
        "Tuff" => say!(cpu_tuff),
        "Opal" => say!(cpu_opal),
        _ => return None,
    })
}
