//! The title's buttons: the lead, a picture for each way to play, and the rest in plain words.

use super::lead::{Facts, Lead};
use crate::context::Context;
use crate::input::Device;
use crate::screen::club::{Chase, ClubList};
use crate::screen::first_minute::{self, FirstMinute};
use crate::screen::miniature::Miniature;
use crate::screen::online::{self, OnlineMenu};
use crate::screen::records::{self, describe};
use crate::screen::settings::SettingsMenu;
use crate::screen::training;
use crate::screen::training::drills::daily;
use crate::screen::unfinished::{self, UnfinishedList};
use crate::screen::{Help, Modes, Next, VersusSetup, ornaments};
use crate::store::Ticket;
use crate::ui::Tile;
use crate::words;
use cairnfall_club::News;
use cairnfall_records::{Game, Summary};

/// In a narrower menu, Clubs goes in the last row.
const FOUR_ACROSS: f32 = 340.0;

/// An id, a label, a picture, and what it opens.
type Way = (&'static str, &'static str, Miniature, fn(&mut Context) -> Next);

pub struct Menu {
    facts: Facts,
    ticket: Option<Ticket>,
    /// The newest unfinished game, and how many others there are.
    waiting: Option<(Summary, usize)>,
    news: Option<News>,
    /// The clubs' revision that it is of.
    news_read_at: Option<u64>,
}

impl Menu {
    pub fn new(context: &Context) -> Self {
        let (games, ticket) = (unfinished::all(context), online::room_to_rejoin(context));
        let waiting = games.first().map(|game| (game.replay.summary().clone(), games.len() - 1));
        let now = context.clock.unix_seconds();
        let facts = Facts {
            has_room: ticket.is_some(),
            game_left_for: waiting.as_ref().map(|(game, _)| now.saturating_sub(game.played_at)),
            has_news: false,
            is_new: first_minute::is_new(context),
            days_since_first_minute: first_minute::met_on(context)
                .map(|day| context.today().saturating_sub(day)),
            mistakes_due: context.puzzles_due(),
            has_solved_daily: daily::standing(context).is_solved,
        };
        Self { facts, ticket, waiting, news: None, news_read_at: None }
    }

    fn follow_clubs(&mut self, context: &Context) {
        let clubs = &context.clubs.model;
        if self.news_read_at.replace(clubs.revision()) != Some(clubs.revision()) {
            self.news = clubs.news(context.person().key(), context.clock.unix_seconds()).into_iter().next();
            self.facts.has_news = self.news.is_some();
        }
    }

    pub fn show(&mut self, is_roomy: bool, context: &mut Context) -> Next {
        let [lead_height, large, small] = if is_roomy { [66.0, 74.0, 54.0] } else { [50.0, 46.0, 38.0] };
        self.follow_clubs(context);
        let lead = self.facts.lead();
        let mut next = self.offer(lead, lead_height, true, context);
        if self.waiting.is_some() && lead != Lead::Game {
            next = self.offer(Lead::Game, small, false, context).or_else(|| next);
        }
        if self.facts.has_news && lead != Lead::News {
            next = self.offer(Lead::News, small, false, context).or_else(|| next);
        }
        let first: [Way; 3] = [
            ("play", say!(play), Miniature::Alone, |context| Next::push(Modes::new(context))),
            ("training", say!(door_training), Miniature::Training, |context| {
                Next::push(training::TrainingMenu::new(context))
            }),
            ("play-a-friend", say!(title_play_a_friend), Miniature::Friend, |context| {
                Next::push(OnlineMenu::new(context))
            }),
        ];
        let mut second: Vec<Way> = vec![
            ("versus-cpu", say!(title_versus_cpu), Miniature::Cpu, |context| {
                Next::push(VersusSetup::against_cpu(context))
            }),
            ("two-players", say!(title_two_players), Miniature::TwoPlayers, |context| {
                Next::push(VersusSetup::for_two(context))
            }),
            ("party", say!(title_party), Miniature::Party, |context| {
                Next::push(VersusSetup::for_party(context))
            }),
            ("ornaments", say!(title_ornaments), Miniature::Ornaments, |context| {
                Next::push(ornaments::Menu::new(context))
            }),
        ];
        second.retain(|way| way.2 != Miniature::TwoPlayers || context.input.last_device() != Device::Touch);
        let chosen = [ways(&first, large, context), ways(&second, small, context), others(context)];
        chosen.into_iter().flatten().next().unwrap_or(next)
    }

    fn offer(&mut self, lead: Lead, height: f32, is_primary: bool, context: &mut Context) -> Next {
        let (told, headline);
        let (id, label, about, picture) = match (lead, &self.waiting) {
            (Lead::News, _) => {
                let Some(news) = &self.news else { return Next::Stay };
                (headline, told) = Chase::words(news, context.today());
                ("club-news", headline.as_str(), told.as_str(), picture_of(&news.row.summary))
            }
            (Lead::Room, _) => ("rejoin", say!(title_back_to_room), say!(door_room_about), Miniature::Friend),
            (Lead::Game, Some((summary, others))) => {
                told = so_far(summary, *others);
                ("continue", say!(continue_game), told.as_str(), picture_of(summary))
            }
            (Lead::FirstMinute, _) => ("learn", say!(first_title), say!(first_about), Miniature::Practice),
            (Lead::Lessons, _) => {
                ("lessons", say!(door_lessons), say!(door_lessons_about), Miniature::Lessons)
            }
            (Lead::Mistakes, _) => {
                told = say!(deck_due, count = self.facts.mistakes_due);
                ("puzzles", say!(deck_title), told.as_str(), Miniature::Practice)
            }
            (Lead::Daily, _) => {
                ("daily-puzzle", say!(drills_daily), say!(drills_daily_about), Miniature::Puzzle)
            }
            (Lead::Friend | Lead::Game, _) => {
                ("challenge", say!(door_friend), say!(door_friend_about), Miniature::Friend)
            }
        };
        if !context.ui.banner(Tile { about, ..Tile::new(id, label, &picture) }, height, is_primary) {
            return Next::Stay;
        }
        let next = match lead {
            Lead::Room => self.ticket.as_ref().map_or(Next::Stay, |ticket| online::rejoin(ticket, context)),
            Lead::Game => continue_game(context),
            Lead::News => self.news.take().map(Chase).into(),
            Lead::FirstMinute => Next::push(FirstMinute::new(context)),
            Lead::Lessons => Next::push(training::LessonMap::new(context)),
            Lead::Mistakes => Next::Push(training::puzzles(context)),
            Lead::Daily => Next::push(daily::screen(context)),
            Lead::Friend => Next::push(OnlineMenu::new(context)),
        };
        if matches!(next, Next::Stay) {
            // Another window may have taken the room or ended the game.
            *self = Self::new(context);
        }
        next
    }
}

fn ways(ways: &[Way], height: f32, context: &mut Context) -> Option<Next> {
    let tiles: Vec<_> = ways.iter().map(|(id, label, picture, _)| Tile::new(id, label, picture)).collect();
    context.ui.tiles(&tiles, tiles.len(), height).map(|index| ways[index].3(context))
}

fn others(context: &mut Context) -> Option<Next> {
    let (mut next, is_wide) = (None, context.ui.row_width() >= FOUR_ACROSS);
    let clubs = |context: &mut Context| {
        let is_used = context.ui.button("clubs", say!(club_list_title));
        is_used.then(|| Next::push(ClubList { skips_one: true }))
    };
    context.ui.columns(3 + usize::from(is_wide));
    if context.ui.button("records", say!(title_records)) {
        next = Some(Next::push(records::Records));
    }
    if is_wide {
        next = clubs(context).or(next);
    }
    if context.ui.button("settings", say!(settings)) {
        next = Some(Next::push(SettingsMenu));
    }
    if context.ui.button("how-to-play", say!(how_to_play)) {
        next = Some(Next::push(Help));
    }
    context.ui.columns(2 + usize::from(!is_wide || !context.device.is_page));
    if context.ui.entry("name", say!(name), "", &words::player_name(&context.player())) {
        next = Some(Next::push(records::People::new(context)));
    }
    if context.ui.button("progress", say!(progress_title)) {
        next = Some(Next::push(records::Progress::new(None, context)));
    }
    if !is_wide {
        next = clubs(context).or(next);
    }
    if !context.device.is_page && context.ui.button("quit", say!(title_quit)) {
        next = Some(Next::Quit);
    }
    next
}

fn continue_game(context: &mut Context) -> Next {
    let mut games = unfinished::all(context);
    match games.len() {
        0 => context.or_toast(Err(say!(unfinished_that_ended))),
        1 => unfinished::resume(games.remove(0), context).map(Next::Push),
        _ => Some(Next::push(UnfinishedList(games))),
    }
    .unwrap_or(Next::Stay)
}

/// `Marathon, 62 rows`
fn so_far(summary: &Summary, others: usize) -> String {
    let progress = match &summary.game {
        Game::Solo(solo) if solo.rows == 0 => say!(game_pieces, count = solo.pieces),
        Game::Solo(solo) => say!(count_rows, count = solo.rows),
        Game::Match(versus) if versus.is_party() => describe::detail(summary),
        Game::Match(versus) => words::score(versus.wins()),
        Game::Ornaments(ornaments) => say!(game_points, count = ornaments.score),
    };
    match (describe::title(summary), others) {
        (game, 0) => say!(door_game_so_far, game, progress),
        (game, count) => say!(door_games_waiting, game, progress, count),
    }
}

fn picture_of(summary: &Summary) -> Miniature {
    match &summary.game {
        Game::Solo(solo) => Miniature::of(&solo.mode),
        Game::Match(versus) if versus.is_party() => Miniature::Party,
        Game::Match(_) => Miniature::TwoPlayers,
        Game::Ornaments(_) => Miniature::Ornaments,
    }
}
