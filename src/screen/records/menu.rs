//! The way in to everything that is recorded.

use super::open::Open;
use super::replays::Replays;
use super::rivalries::Rivalries;
use super::{Leaderboards, People, Progress, share};
use crate::context::Context;
use crate::platform::Request;
use crate::screen::club::ClubList;
use crate::screen::{Next, Screen};
use crate::words;

pub struct Records;

impl Screen for Records {
    fn name(&self) -> &'static str {
        "records"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let mut opened: Option<Box<dyn Screen>> = None;
        context.ui.page("records", say!(records_title));
        if context.ui.entry("leaderboards", say!(records_leaderboards), say!(records_leaderboards_about), "")
        {
            opened = Some(Box::new(Leaderboards::new(None, context)));
        }
        if context.ui.entry("clubs", say!(club_list_title), say!(club_records_about), "") {
            opened = Some(Box::new(ClubList { skips_one: false }));
        }
        if context.ui.entry("progress", say!(progress_title), say!(progress_about), "") {
            opened = Some(Box::new(Progress::new(None, context)));
        }
        if context.ui.entry("replays", say!(records_replays), say!(records_replays_about), "") {
            opened = Some(Box::new(Replays::new(context)));
        }
        if context.ui.entry("head-to-head", say!(records_head_to_head), say!(records_head_to_head_about), "")
        {
            opened = Some(Box::new(Rivalries::new(context)));
        }
        if context.ui.entry("open", say!(records_open), say!(records_open_about), "") {
            opened = Some(Box::new(Open::new()));
        }
        let player = words::player_name(&context.player());
        if context.ui.entry("people", say!(people_title), "", &player) {
            opened = Some(Box::new(People::new(context)));
        }
        context.ui.columns(2);
        if context.ui.button("export-all", say!(records_export_all)) {
            share::export(context);
        }
        if context.ui.button("import", say!(records_import)) {
            context.requests.push(Request::PickFile);
        }
        context.ui.note(say!(club_records_stay_here));
        if context.device.may_forget {
            context.ui.note(say!(records_may_forget));
        }
        opened.map_or(Next::Stay, Next::Push).or_back(context)
    }
}
