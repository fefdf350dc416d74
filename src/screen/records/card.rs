//! One recorded game, and all that can be done with it.

use super::describe::Winner;
use super::standings::Standings;
use super::{Sharing, announce_replay, describe, watch};
use crate::context::Context;
use crate::draw::{Text, theme};
use crate::screen::{Next, Screen, SoloGame, rules};
use crate::ui::{Answer, Question, Ui};
use crate::words;
use cairnfall_records::{Bout, Entry, Finesse, Game, Reel, Replay, Standing};
use cairnfall_rules::{Finish, RuleSet};

pub struct GameCard {
    /// Verified.
    replay: Replay,
    /// Its file, if it was chosen from this device's lists.
    entry: Option<Entry>,
    remark: Option<String>,
    facts: Vec<(&'static str, String)>,
    /// None for Ornaments.
    rules: Option<RuleSet>,
    standings: Option<Standings>,
    is_asking_to_delete: bool,
}

impl GameCard {
    pub fn stored(entry: &Entry, context: &mut Context) -> Option<Self> {
        let replay = context.or_toast(context.library.replay(entry))?;
        Some(Self { entry: (!entry.is_lent()).then(|| entry.clone()), ..Self::verified(replay, context)? })
    }

    /// A game that came by link or file. It is kept, and joins its leaderboard if it earns a place.
    pub fn received(replay: Replay, context: &mut Context) -> Option<Self> {
        let card = Self::verified(replay, context)?;
        let standing = context.library.receive(&card.replay);
        let place = context.or_toast(standing).and_then(|Standing { place, .. }| place);
        let place = place.filter(|_| describe::deserves_a_place(card.replay.summary()));
        Some(Self { remark: place.map(|place| say!(leaderboard_number, place)), ..card })
    }

    pub fn verified(replay: Replay, context: &mut Context) -> Option<Self> {
        context.or_toast(replay.verify())?;
        let standings = match &replay.summary().game {
            Game::Match(versus) if versus.is_party() => Some(Standings::of(versus.as_party().into_owned())),
            _ => None,
        };
        Some(Self {
            facts: facts(&replay),
            rules: rules_of(&replay),
            standings,
            replay,
            entry: None,
            remark: None,
            is_asking_to_delete: false,
        })
    }

    fn headline(&self, ui: &mut Ui, now: u64) {
        let summary = self.replay.summary();
        ui.headline(&describe::result(summary));
        let byline = format!("{} · {}", describe::players(summary), words::when(now, summary.played_at));
        ui.prose(&byline, Text::BODY.centered());
        if let Some(caveat) = describe::caveat(summary) {
            ui.prose(&caveat, Text::NOTE.size(15.0).centered());
        }
        if let Some(remark) = &self.remark {
            ui.prose(remark, Text::BODY.size(15.0).centered().color(theme::GOOD));
        }
        ui.row(0.0);
    }

    fn actions(&mut self, context: &mut Context) -> Next {
        let can_race = matches!(self.replay.summary().game, Game::Solo(_));
        let mut next = Next::Stay;
        context.ui.columns(1 + usize::from(can_race));
        context.ui.start_focus_here();
        if context.ui.primary_button("watch", say!(replay_watch)) {
            next = watch(self.replay.clone(), context).map_or(Next::Stay, Next::Push);
        }
        if can_race && context.ui.button("race", say!(replay_race)) {
            next = SoloGame::race(&self.replay, context).into();
        }
        context.ui.columns(2 + usize::from(self.entry.is_some()));
        if context.ui.button("share-link", say!(replay_share_link)) {
            next = Sharing::Link.begin(&self.replay, context);
        }
        if context.ui.button("save-file", say!(replay_save_file)) {
            next = Sharing::File.begin(&self.replay, context);
        }
        self.is_asking_to_delete = self.entry.is_some() && context.ui.button("delete", say!(replay_delete));
        next
    }

    fn confirm_deletion(&mut self, context: &mut Context) -> Next {
        let detail = say!(replay_delete_detail);
        let answer = context.ui.ask(&Question {
            title: say!(replay_delete_question),
            detail,
            safe: say!(replay_keep),
            drastic: say!(replay_delete),
        });
        self.is_asking_to_delete = answer.is_none();
        let Some(entry) = self.entry.as_ref().filter(|_| answer == Some(Answer::Drastic)) else {
            return Next::Stay;
        };
        let deleted = context.library.delete(entry);
        context.or_toast(deleted).map_or(Next::Stay, |()| Next::Pop)
    }
}

impl Screen for GameCard {
    fn name(&self) -> &'static str {
        "recorded game"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        announce_replay(&self.replay);
        if self.is_asking_to_delete {
            return self.confirm_deletion(context);
        }
        context.ui.page("recorded-game", &say!(replay_title, game = describe::title(self.replay.summary())));
        self.headline(&mut context.ui, context.clock.unix_seconds());
        let next = self.actions(context);
        let sheet = self.rules.map_or(Next::Stay, |its| rules::settled_line(&its, None, context));
        context.ui.row(0.0);
        for (label, value) in &self.facts {
            context.ui.fact(label, &[value]);
        }
        let player = context.player();
        self.standings.iter().for_each(|standings| standings.show(&mut context.ui, &player));
        next.or_else(|| sheet).or_back(context)
    }
}

fn rules_of(replay: &Replay) -> Option<RuleSet> {
    match replay.summary().game {
        Game::Solo(_) => Some(replay.summary().rules()),
        Game::Match(_) => Some(rules::of_board(Reel::new(replay, 0).ok()?.board(0))),
        Game::Ornaments(_) => None,
    }
}

fn facts(replay: &Replay) -> Vec<(&'static str, String)> {
    match &replay.summary().game {
        Game::Solo(solo) => {
            let game = replay.to_solo().ok().filter(|_| !solo.is_simplified);
            let faults = game.map(|game| Finesse::of(&game).faults().to_string());
            vec![
                (say!(replay_time), words::stopwatch(solo.ticks)),
                (say!(replay_rows), solo.rows.to_string()),
                (say!(replay_pieces_per_second), words::per_second(solo.pieces, solo.ticks)),
                faults.map_or((say!(replay_moves), say!(replay_moves_simplified).to_owned()), |faults| {
                    (say!(replay_finesse_faults), faults)
                }),
            ]
        }
        Game::Match(versus) if versus.is_party() => {
            let party = versus.as_party();
            let winner = match describe::winner(&party) {
                Some(Winner::Team(team)) => say!(replay_team, team),
                Some(Winner::Player(name)) => name,
                None => say!(replay_nobody).to_owned(),
            };
            let mut facts = vec![
                (say!(replay_won_by), winner),
                (say!(replay_rounds), party.rounds.len().to_string()),
                (say!(replay_time), words::clock(party.rounds.iter().map(Bout::ticks).sum())),
            ];
            if let Some(Finish::Rows(rows)) = party.rounds.last().and_then(Bout::finish) {
                facts.push((say!(replay_goal), say!(count_rows, count = rows)));
            }
            facts.extend(
                party.is_even.then(|| (say!(replay_handicaps), say!(replay_handicaps_even).to_owned())),
            );
            facts
        }
        Game::Match(versus) => {
            let attack = [0, 1].map(|seat| versus.results().iter().map(|round| round.attack[seat]).sum());
            let winner = versus.winner.map(|seat| words::player_name(&versus.players[seat.index()]));
            vec![
                (say!(replay_won_by), winner.unwrap_or_else(|| say!(replay_nobody).to_owned())),
                (say!(replay_rounds), words::score(versus.wins())),
                (say!(replay_time), words::clock(versus.rounds.iter().map(|round| round.ticks).sum())),
                (say!(replay_attack), words::score(attack)),
            ]
        }
        Game::Ornaments(ornaments) => vec![(say!(replay_moves), ornaments.swaps.len().to_string())],
    }
}
