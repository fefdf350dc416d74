//! Every game that is kept, newest first.

use super::card::GameCard;
use super::describe;
use crate::context::Context;
use crate::screen::{Next, Screen};
use crate::words;
use cairnfall_records::{Entry, Game};

/// Rows are added this many at a time, so that a long history costs a frame nothing.
const BATCH: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum Filter {
    All,
    Records,
    Versus,
    Parties,
}

fn filters() -> [(Filter, &'static str); 4] {
    [
        (Filter::All, say!(replays_all)),
        (Filter::Records, say!(replays_records)),
        (Filter::Versus, say!(game_versus)),
        (Filter::Parties, say!(replays_parties)),
    ]
}

pub struct Replays {
    games: Vec<Entry>,
    filter: Filter,
    most_shown: usize,
}

impl Replays {
    pub fn new(context: &mut Context) -> Self {
        Self { games: context.library.games(), filter: Filter::All, most_shown: BATCH }
    }
}

impl Screen for Replays {
    fn name(&self) -> &'static str {
        "replays"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let now = context.clock.unix_seconds();
        context.ui.page("replays", say!(records_replays));
        context.ui.choice("filter", "", &mut self.filter, &filters());
        let mut games = self.games.iter().filter(|entry| match self.filter {
            Filter::All => true,
            Filter::Records => entry.is_record,
            Filter::Versus => matches!(&entry.summary.game, Game::Match(versus) if !versus.is_party()),
            Filter::Parties => matches!(&entry.summary.game, Game::Match(versus) if versus.is_party()),
        });
        let mut chosen = None;
        for (index, entry) in games.by_ref().take(self.most_shown).enumerate() {
            let summary = &entry.summary;
            let about = [
                describe::caveat(summary),
                Some(describe::players(summary)),
                Some(words::when(now, summary.played_at)),
            ];
            let about = about.into_iter().flatten().collect::<Vec<_>>().join(" · ");
            let title = describe::title_and_rules(summary, context);
            if context.ui.entry(&format!("game-{index}"), &title, &about, &describe::result(summary)) {
                chosen = Some(entry);
            }
        }
        let ui = &mut context.ui;
        if games.next().is_some() && ui.button("show-more", say!(records_show_more)) {
            self.most_shown += BATCH;
        }
        ui.note(say!(replays_note));
        if let unreadable @ 1.. = context.library.unreadable_files() {
            ui.note(&say!(replays_unreadable, count = unreadable));
        }
        let card = chosen.and_then(|entry| GameCard::stored(entry, context));
        Next::from(card).or_back(context)
    }

    fn come_back(&mut self, context: &mut Context) {
        self.games = context.library.games();
    }
}
