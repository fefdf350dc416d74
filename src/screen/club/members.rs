//! A club's members, as they are shown.

use crate::draw::{Color, theme};
use crate::screen::records::describe;
use cairnfall_club::Club;
use cairnfall_identity::PublicKey;
use cairnfall_records::Player;

pub struct Member {
    pub key: PublicKey,
    /// Anyone can take any name, so one that is taken gets a number.
    pub name: String,
    pub color: Color,
    pub is_own: bool,
    pub is_hidden: bool,
}

/// The viewer comes first.
pub fn of(club: &Club, viewer: PublicKey) -> Vec<Member> {
    let (own, others): (Vec<_>, Vec<_>) = club.members().into_iter().partition(|member| member.key == viewer);
    let all: Vec<_> = own.into_iter().chain(others).collect();
    let names = describe::names(&all.iter().map(|member| Player::human(&member.name)).collect::<Vec<_>>());
    let shown = all.iter().zip(names).map(|(member, name)| Member {
        key: member.key,
        name,
        color: theme::player(member.key.as_bytes()[0] % 16),
        is_own: member.key == viewer,
        is_hidden: member.is_hidden,
    });
    shown.collect()
}
