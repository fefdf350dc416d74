//! Members of a club merge what they hold in any room, between its matches.

use crate::context::Context;
use crate::platform::SECOND;
use cairnfall_netplay::{MemberId, Micros, Room};
use std::collections::VecDeque;

/// Everyone is greeted again if our clubs have changed, once no letter has come for this long.
const LULL: Micros = 3 * SECOND;
/// And after this long in any case, for each member, since letters can be lost and the host carries them all.
const REPEAT: Micros = 10 * SECOND;
const MOST_UNREAD: usize = 128;

#[derive(Default)]
pub struct Merge {
    unread: VecDeque<(MemberId, Vec<u8>)>,
    greeted: Vec<MemberId>,
    /// When we began to greet those, and the clubs' revision then.
    began: (Micros, u64),
    stirred_at: Micros,
}

impl Merge {
    pub fn receive(&mut self, from: MemberId, letter: Vec<u8>) {
        if self.unread.len() < MOST_UNREAD {
            self.unread.push_back((from, letter));
        }
    }

    /// Reads at most one letter.
    pub fn tend(&mut self, room: &mut Room, context: &mut Context) {
        let (now, person, clubs) = (context.now, context.person().key(), &mut context.clubs.model);
        if room.is_mid_match() || !clubs.is_loaded() {
            return;
        }
        if clubs.of(person).next().is_none() {
            return self.unread.clear();
        }
        if let Some((from, letter)) = self.unread.pop_front() {
            clubs.hear(&letter).into_iter().for_each(|answer| _ = room.send_letter(from, answer));
            self.stirred_at = now;
        }
        let has_news = self.began.1 != clubs.revision() && now >= self.stirred_at + LULL;
        if has_news || now >= self.began.0 + REPEAT * room.members().len() as u64 {
            (self.greeted, self.began, self.stirred_at) = (Vec::new(), (now, clubs.revision()), now);
        }
        let is_due = |id: &MemberId| Some(*id) != room.me() && !self.greeted.contains(id);
        if let Some(member) = room.members().iter().map(|member| member.id).find(is_due) {
            room.send_letter(member, clubs.greeting());
            self.greeted.push(member);
        }
    }
}
