//! How a person has got on in each mode.

mod graph;

use crate::context::{Context, Demand};
use crate::platform::Request;
use crate::screen::{Next, Screen};
use crate::ui::Ui;
use crate::{store, words};
use cairnfall_records::{CatchingUp, Discipline, History, Leaderboard, Person, Skill, Trend};
use cairnfall_rules::TICKS_PER_SECOND;
use graph::Graph;

/// While earlier games are being added, the charts follow after this many turns.
const TURNS_BETWEEN_UPDATES: u32 = 120;

pub struct Progress {
    /// Whoever is playing is the first.
    people: Vec<Person>,
    person: usize,
    /// None until one is chosen or there is a game.
    discipline: Option<Discipline>,
    state: CatchingUp,
    turns_adding: u32,
    history: History,
    /// Those with a game, and the one that is shown.
    disciplines: Vec<Discipline>,
    totals: Totals,
    graphs: Vec<Graph>,
    lists_weeks: bool,
}

#[derive(Default)]
struct Totals {
    games: u64,
    wins: u64,
    ticks: u64,
    has_own_rules: bool,
}

impl Progress {
    /// Opens on the discipline of `board`, or on the mode of the latest game.
    pub fn new(board: Option<Leaderboard>, context: &mut Context) -> Self {
        let mut people = context.library.people();
        people.retain(|person| person.key() != context.person().key());
        people.insert(0, context.person().clone());
        Self {
            people,
            person: 0,
            discipline: board.map(|board| board.discipline),
            state: CatchingUp::Reading,
            turns_adding: 0,
            history: History::default(),
            disciplines: Vec::new(),
            totals: Totals::default(),
            graphs: Vec::new(),
            lists_weeks: false,
        }
    }

    fn load(&mut self, context: &mut Context) {
        self.history = context.library.history(self.people[self.person].key());
        let games = self.history.games();
        self.discipline = self.discipline.or(games.last().map(|game| game.discipline));
        let is_listed = |&own: &Discipline| {
            Some(own) == self.discipline || games.iter().any(|game| game.discipline == own)
        };
        self.disciplines = Discipline::ALL.into_iter().filter(is_listed).collect();
        self.work_out();
    }

    fn work_out(&mut self) {
        let Some(discipline) = self.discipline else { return };
        self.totals = Totals::default();
        for game in self.history.games().iter().filter(|game| game.discipline == discipline) {
            self.totals.games += 1;
            self.totals.wins += u64::from(game.is_win());
            self.totals.has_own_rules |= game.has_own_rules();
            self.totals.ticks += u64::from(game.ticks);
        }
        let graph = |skill| Some(Graph::new(discipline, skill, self.history.trend(discipline, skill)?));
        self.graphs = Skill::ALL.into_iter().filter_map(graph).collect();
    }

    fn choose(&mut self, context: &mut Context) {
        let (name, count) = (words::player_name(&self.people[self.person].player()), self.people.len());
        if count > 1 && context.ui.cycle("person", say!(progress_person), &name, &mut self.person, count) {
            self.load(context);
        }
        let Some(discipline) = self.discipline.filter(|_| !self.disciplines.is_empty()) else { return };
        let mut index = self.disciplines.iter().take_while(|&&other| other != discipline).count();
        if context.ui.cycle(
            "mode",
            say!(progress_mode),
            &title(discipline),
            &mut index,
            self.disciplines.len(),
        ) {
            self.discipline = Some(self.disciplines[index]);
            self.work_out();
        }
    }

    fn show_figures(&mut self, ui: &mut Ui) {
        let Totals { games, wins, ticks, has_own_rules } = self.totals;
        if self.discipline.is_some_and(Discipline::is_match) {
            let share = say!(progress_share, part = words::grouped(wins), whole = words::grouped(games));
            ui.fact(say!(progress_rounds_won), &[&share]);
        } else {
            ui.fact(say!(progress_games), &[&words::grouped(games)]);
        }
        let minutes = ticks / u64::from(60 * TICKS_PER_SECOND);
        if minutes > 0 {
            let duration = match minutes {
                ..60 => say!(progress_minutes, minutes),
                _ => say!(progress_duration, hours = minutes / 60, minutes = minutes % 60),
            };
            ui.fact(say!(progress_time_played), &[&duration]);
        }
        for (index, graph) in self.graphs.iter().enumerate() {
            graph.show(ui, index == 0, self.lists_weeks);
        }
        if self.graphs.iter().any(Graph::has_chart) {
            ui.note(&say!(progress_explained, count = Trend::RECENT));
            ui.toggle("weeks", say!(progress_list_weeks), &mut self.lists_weeks);
        } else if !has_own_rules {
            ui.note(say!(progress_one_game));
        }
        if has_own_rules {
            ui.note(say!(modes_progress_own_rules));
        }
    }
}

impl Screen for Progress {
    fn name(&self) -> &'static str {
        "progress"
    }

    fn update(&mut self, context: &mut Context) -> Next {
        if self.state == CatchingUp::Done {
            return Next::Stay;
        }
        context.demand = Demand::Turns;
        let before = std::mem::replace(&mut self.state, context.library.catch_up());
        self.turns_adding += u32::from(self.state == CatchingUp::Adding);
        let is_due = match self.state {
            CatchingUp::Reading => false,
            CatchingUp::Adding if self.turns_adding.is_multiple_of(TURNS_BETWEEN_UPDATES) => true,
            state => state == CatchingUp::Done || before == CatchingUp::Reading,
        };
        if is_due {
            self.load(context);
        }
        Next::Stay
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        context.ui.hanging_page("progress", say!(progress_title));
        if self.state != CatchingUp::Reading {
            self.choose(context);
        }
        let ui = &mut context.ui;
        match self.state {
            CatchingUp::Adding => ui.note(say!(progress_adding)),
            _ if self.totals.games > 0 => {}
            CatchingUp::Done => ui.paragraph(say!(progress_empty)),
            _ => ui.note(say!(progress_reading)),
        }
        if self.totals.games > 0 {
            self.show_figures(ui);
        }
        // A file made sooner would lack games.
        if self.state == CatchingUp::Done
            && !self.history.games().is_empty()
            && ui.button("export-csv", say!(progress_export))
        {
            ui.ignore_repeat(context.now);
            let name =
                format!("cairnfall-progress-{}.csv", words::sortable_date(context.clock.unix_seconds()));
            let bytes = store::progress_csv(&mut context.library);
            context.requests.push(Request::SaveFile { name, bytes });
        }
        Next::Stay.or_back(context)
    }

    fn come_back(&mut self, _context: &mut Context) {
        self.state = CatchingUp::Looking;
    }
}

fn title(discipline: Discipline) -> String {
    match discipline {
        Discipline::Ornaments(size) => say!(game_ornaments, size = size.name()),
        Discipline::Battle => say!(game_battle).to_owned(),
        Discipline::Race => say!(game_race).to_owned(),
        _ => discipline.mode().map_or(say!(game_versus).to_owned(), |mode| words::board_title(&mode)),
    }
}
