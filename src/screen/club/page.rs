//! One club: its room, its tables, how the sync stands, and all that a member can do.

use super::list::ClubList;
use super::members::{self, Member};
use super::private::PrivateLinkPage;
use super::sharing::Sharing;
use super::sync::SyncButton;
use super::table::{Span, Table};
use crate::context::{Context, SyncStatus};
use crate::platform;
use crate::screen::miniature::Miniature;
use crate::screen::records::GameCard;
use crate::screen::{Next, Screen, Start, online};
use crate::ui::{Answer, Question, Tile};
use cairnfall_club::{ClubId, ClubLink};

enum Part {
    Tables,
    Invite(Sharing),
    Members,
    More,
    AskToLeave,
}

pub struct ClubPage {
    id: ClubId,
    part: Part,
    table: Table,
    members: Vec<Member>,
    /// The clubs' revision and the day for which those two were read.
    read_for: Option<(u64, u32)>,
    sync: SyncButton,
}

impl ClubPage {
    pub fn new(id: ClubId) -> Self {
        let (table, members) = (Table::new(), Vec::new());
        Self { id, part: Part::Tables, table, members, read_for: None, sync: SyncButton::default() }
    }

    pub fn inviting(self) -> Self {
        Self { part: Part::Invite(Sharing::default()), ..self }
    }

    /// It opens on the board of any news, which has then been seen.
    fn begin(&mut self, context: &mut Context) {
        let (person, now) = (context.person().key(), context.clock.unix_seconds());
        context.clubs.sync_now(self.id);
        let clubs = &mut context.clubs.model;
        let Some(news) = clubs.news(person, now).into_iter().find(|news| news.club == self.id) else {
            return;
        };
        match news.board.day() {
            Some(_) => self.table.span = Span::Today,
            None => self.table.wanted = Some(news.board),
        }
    }

    fn show_tables(&mut self, link: &ClubLink, context: &mut Context) -> Next {
        let (now, mut next) = (context.clock.unix_seconds(), Next::Stay);
        context.ui.hanging_page("club", link.name());
        let room =
            Tile { about: say!(club_room_about), ..Tile::new("room", say!(club_room), &Miniature::Friend) };
        if context.ui.banner(room, 54.0, false) {
            let entered = online::enter_club_room(link, context);
            next = context.or_toast(entered).into();
        }
        let parts = [
            ("invite", say!(online_invite), Part::Invite(Sharing::default())),
            ("members", say!(club_members), Part::Members),
            ("more", say!(invite_more_options), Part::More),
        ];
        context.ui.columns(parts.len());
        for (id, label, part) in parts {
            if context.ui.button(id, label) {
                self.part = part;
            }
        }
        if let Some(replay) = self.table.show(&mut context.ui, &self.members, now).map(|row| row.replay()) {
            next = context.or_toast(replay).and_then(|replay| GameCard::verified(replay, context)).into();
        }
        if self.table.span == Span::Today && context.ui.primary_button("play", say!(play)) {
            next = Start::Solo("daily").screen(None, context).map_or(Next::Stay, Next::Push);
        }
        self.sync.show(self.id, context);
        next.or_back(context)
    }

    fn show_members(&mut self, context: &mut Context) {
        context.ui.page("club-members", say!(club_members));
        context.ui.note(say!(club_members_about));
        for (index, member) in self.members.iter().enumerate() {
            let mut is_shown = !member.is_hidden;
            if member.is_own {
                context.ui.row(0.0);
                context.ui.fact(&member.name, &[say!(club_member_you)]);
                context.ui.row(0.0);
            } else if context.ui.toggle(&format!("member-{index}"), &member.name, &mut is_shown) {
                let done = context.clubs.model.hide(&mut context.library, self.id, member.key, !is_shown);
                context.or_toast(done);
            }
        }
        context.ui.note(say!(club_shut_out));
    }

    fn show_more(&mut self, link: &ClubLink, context: &mut Context) -> Next {
        context.ui.page("club-more", link.name());
        let mut next = PrivateLinkPage::offer(context);
        if context.ui.entry("clubs", say!(club_list_title), say!(club_list_about), "") {
            next = Next::push(ClubList { skips_one: false });
        }
        if context.ui.button("leave", say!(club_leave)) {
            self.part = Part::AskToLeave;
        }
        context.ui.note(say!(club_consent));
        next
    }

    fn ask_to_leave(&mut self, link: &ClubLink, context: &mut Context) {
        let title = &say!(club_leave_question, club = link.name());
        let question = Question {
            title,
            detail: say!(club_leave_detail),
            safe: say!(room_stay),
            drastic: say!(room_leave),
        };
        let Some(answer) = context.ui.ask(&question) else { return };
        self.part = Part::More;
        if answer == Answer::Drastic {
            let person = context.person().clone();
            let left = context.clubs.model.leave(&mut context.library, self.id, &person);
            if context.or_toast(left).is_some() {
                context.ui.toast(say!(club_left, club = link.name()));
            }
        }
    }

    fn announce(&self, context: &Context) {
        platform::announce(|| {
            let rows = self.table.rows.iter().map(|row| (&row.name, row.mark.amount()));
            serde_json::json!({ "club": {
                "board": self.table.board().map(|board| board.key()),
                "rows": rows.collect::<Vec<_>>(),
                "members": self.members.iter().map(|member| &member.name).collect::<Vec<_>>(),
                "syncing": context.clubs.status(self.id) == SyncStatus::Syncing,
            }})
        });
    }
}

impl Screen for ClubPage {
    fn name(&self) -> &'static str {
        "club"
    }

    /// It closes once its player is no member, as when they have left in another tab.
    fn update(&mut self, context: &mut Context) -> Next {
        if self.read_for.is_none() {
            self.begin(context);
        }
        let (person, now, clubs) =
            (context.person().key(), context.clock.unix_seconds(), &context.clubs.model);
        let Some(club) = clubs.get(self.id).filter(|club| club.has(person)) else { return Next::Pop };
        let state = Some((clubs.revision(), context.today()));
        if std::mem::replace(&mut self.read_for, state) != state || self.table.is_stale {
            self.members = members::of(club, person);
            self.table.read(club, now);
            context.clubs.model.mark_seen_in(&mut context.library, self.id, person, now);
        }
        Next::Stay
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let Some(link) = context.clubs.model.get(self.id).map(|club| club.link().clone()) else {
            return Next::Pop;
        };
        let mut next = Next::Stay;
        self.announce(context);
        match &mut self.part {
            Part::Tables => return self.show_tables(&link, context),
            Part::Invite(sharing) => {
                context.ui.page("club-invite", link.name());
                context.ui.paragraph(say!(club_invite_about));
                sharing.show(|site, _| link.link(site), say!(invite_copied), context);
                if context.ui.button("done", say!(done)) {
                    self.part = Part::Tables;
                }
            }
            Part::Members => self.show_members(context),
            Part::More => next = self.show_more(&link, context),
            Part::AskToLeave => self.ask_to_leave(&link, context),
        }
        if context.ui.back() {
            self.part = Part::Tables;
        }
        next
    }
}
