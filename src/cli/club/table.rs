//! Clubs and their tables as JSON.

use super::device::Device;
use crate::platform::{day_of, unix_seconds};
use cairnfall_club::{Club, ClubId, Member, Period, Row};
use cairnfall_records::Leaderboard;
use serde_json::{Map, Value, json};

/// Every board, with today's Daily. Someone who is in several of `clubs` has one row.
pub fn of(device: &Device, clubs: &[ClubId], is_for_week: bool) -> Value {
    let now = unix_seconds();
    let period = if is_for_week { Period::week_of(now) } else { Period::AllTime };
    let rows_on = |board: Leaderboard| {
        let tables = clubs.iter().filter_map(|&id| Some(device.clubs.get(id)?.table(board, period)));
        let mut rows: Vec<Row> = tables.flatten().collect();
        rows.sort_by_key(|row| row.mark);
        let is_first =
            |&(place, row): &(usize, &Row)| rows[..place].iter().all(|above| above.member != row.member);
        let unit = if board.is_in_ticks() { "ticks" } else { "score" };
        let line = |(_, row): (_, &Row)| json!({ "player": row.name, unit: row.mark.amount() });
        (board.key().to_owned(), rows.iter().enumerate().filter(is_first).map(line).collect::<Value>())
    };
    json!({ "boards": Leaderboard::all(day_of(now)).map(rows_on).collect::<Map<_, _>>() })
}

pub fn about(club: &Club, site: &str) -> Value {
    let member = |member: Member| json!({ "player": member.name, "key": member.key.to_string(), "hidden": member.is_hidden });
    json!({
        "name": club.link().name(),
        "id": club.id().to_string(),
        "link": club.link().link(site),
        "relays": club.link().relays().iter().map(|relay| relay.websocket()).collect::<Value>(),
        "members": club.members().into_iter().map(member).collect::<Value>(),
    })
}
