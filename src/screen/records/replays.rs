//! Every game that is kept, newest first.

use super::card::GameCard;
use super::{describe, stay_or_open};
use crate::app::Context;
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
}

const FILTERS: [(Filter, &str); 3] =
    [(Filter::All, "All games"), (Filter::Records, "Records, kept for good"), (Filter::Versus, "Versus")];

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

    fn frame(&mut self, context: &mut Context) -> Next {
        let ui = &mut context.ui;
        ui.page("Replays");
        ui.choice("", &mut self.filter, &FILTERS);
        let mut games = self.games.iter().filter(|entry| match self.filter {
            Filter::All => true,
            Filter::Records => entry.is_record,
            Filter::Versus => matches!(entry.summary.game, Game::Match(_)),
        });
        let mut chosen = None;
        for entry in games.by_ref().take(self.most_shown) {
            let summary = &entry.summary;
            let about = format!("{} · {}", describe::players(summary), describe::when(summary.played_at));
            if ui.entry(&describe::title(summary), &about, &describe::result(summary)) {
                chosen = Some(entry);
            }
        }
        if games.next().is_some() && ui.button("Show more") {
            self.most_shown += BATCH;
        }
        ui.note("Every game is recorded. Records stay for good; of the others, the last 100 are kept.");
        if let unreadable @ 1.. = context.library.unreadable_files() {
            let files = words::count(unreadable as u64, "stored file");
            ui.note(&format!("Not listed: {files}, damaged or from a newer Cairnfall."));
        }
        let card = chosen.and_then(|entry| GameCard::stored(entry, context));
        stay_or_open(card.map(|card| Box::new(card) as _), context)
    }

    fn come_back(&mut self, context: &mut Context) {
        self.games = context.library.games();
    }
}
