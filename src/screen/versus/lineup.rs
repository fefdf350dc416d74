//! Who plays a match on this device, and by what terms.

use crate::context::Context;
use crate::input::DeviceShare;
use crate::play::versus::{Contestant, Driver, Match};
use crate::screen::unfinished;
use cairnfall_netplay::{Arena, Fill, Game, MemberId, Scoreboard, Series, Teams, Terms};
use cairnfall_records::{self as records, Player, PlayerKind, Unfinished};
use cairnfall_rules::{Battle, Duel, Finish};
use std::cell::{Ref, RefCell};
use std::rc::Rc;

/// The CPUs are the terms' fill, in a duel too.
#[derive(Clone)]
pub struct Lineup {
    people: Vec<Player>,
    pub terms: Terms,
    /// By person, for when there are teams to choose from.
    pub teams: [u8; DeviceShare::MOST_PEOPLE],
    /// Shared with the page that set the party up, so that it outlasts a change of game.
    evening: Rc<RefCell<Scoreboard>>,
}

impl Lineup {
    pub(super) fn new(people: Vec<Player>, terms: Terms) -> Self {
        let mut lineup = Self { people: Vec::new(), terms, teams: [0, 1, 2, 3], evening: Rc::default() };
        lineup.set_people(people);
        lineup
    }

    /// At the level, by the rules and to the wins that were last chosen.
    pub fn against_cpu(context: &Context) -> Self {
        let mut terms = context.usual_terms();
        terms.fill = Some(Fill { level: context.settings.remembered.cpu_level, seats: 2 });
        Self::new(vec![context.player()], terms)
    }

    /// Of a match that was left, with its latest round. None unless this device could have played it.
    pub(super) fn resumed(game: &Unfinished, rounds: &[Arena], context: &Context) -> Option<Self> {
        let (summary, here) = (game.replay.summary(), context.library.people());
        let records::Game::Match(versus) = &summary.game else { return None };
        let as_now = |player: &Player| {
            let person = here.iter().find(|person| Some(person.key()) == player.key());
            person.map_or_else(|| player.clone(), |person| person.player())
        };
        let (players, mut terms) = (summary.players(), Terms::default());
        let mut people: Vec<Player> =
            players.iter().take_while(|player| level_of(player).is_none()).map(as_now).collect();
        if let [alone] = &mut people[..] {
            *alone = context.player();
        }
        (terms.first_to, terms.rule_set) = (game.first_to.max(1), summary.rules());
        terms.fill =
            players.last().and_then(level_of).map(|level| Fill { level, seats: players.len() as u8 });
        let is_alike = |round: &Arena| {
            round.seats() == players.len() && matches!(round, Arena::Battle(_)) == versus.is_party()
        };
        if !(1..=DeviceShare::MOST_PEOPLE).contains(&people.len()) || !rounds.iter().all(is_alike) {
            return None;
        }
        let mut lineup = Self::new(people, terms);
        match rounds.last()? {
            Arena::Duel(duel) => lineup.terms.rules = duel.rules(),
            Arena::Battle(battle) => lineup.adopt(battle, versus.as_party().is_even),
        }
        Some(lineup)
    }

    pub(super) fn people(&self) -> &[Player] {
        &self.people
    }

    /// Other people begin a new evening.
    pub(super) fn set_people(&mut self, people: Vec<Player>) {
        if people != self.people {
            let mut scoreboard = Scoreboard::default();
            for person in &people {
                scoreboard.add(person.name().parse().unwrap_or_default(), person.key(), None);
            }
            (self.people, self.evening) = (people, Rc::new(scoreboard.into()));
        }
    }

    pub(super) fn is_party(&self) -> bool {
        self.terms.game.is_party()
    }

    pub(super) fn seats(&self) -> usize {
        self.terms.fill.map_or(0, |fill| fill.seats.into()).max(self.people.len())
    }

    pub(super) fn evening(&self) -> Ref<'_, Scoreboard> {
        self.evening.borrow()
    }

    /// The one person at this device, on the scoreboard.
    pub(super) fn me(&self) -> Option<MemberId> {
        self.ids().first().copied().filter(|_| self.people.len() == 1)
    }

    /// By seat, in a duel.
    pub(super) fn pair(&self) -> [Player; 2] {
        let cpu = || Player::cpu(self.terms.fill.map_or(0, |fill| fill.level));
        [0, 1].map(|seat| self.people.get(seat).cloned().unwrap_or_else(cpu))
    }

    /// The player's unfinished match of this kind: any party, any duel with a CPU, or any between two people. `seed`
    /// is its first round's.
    pub fn unfinished(&self, seed: Option<u64>, context: &Context) -> Option<Unfinished> {
        let game = unfinished::find(context, |game| {
            let records::Game::Match(its) = game else { return false };
            let is_alone = level_of(&its.players[1]).is_some();
            its.is_party() == self.is_party() && (its.is_party() || is_alone == (self.people.len() == 1))
        })?;
        let first_seed = || Some(game.replay.to_duels().ok()?.first()?.seed());
        (seed.is_none() || seed == first_seed()).then_some(game)
    }

    /// A match with no round yet.
    pub(super) fn begin_match(&self) -> Match {
        let seats = self.pair().into_iter().enumerate();
        let seats =
            seats.map(|(seat, player)| Contestant::new(player.clone(), self.driver(seat, level_of(&player))));
        let mut game = Match::new(seats, Series::new(self.terms.first_to), None);
        if self.is_party() {
            self.deal_teams();
            self.evening.borrow_mut().begin_match();
            game.begin_party(self.terms.first_to);
        }
        self.seat(&mut game);
        game
    }

    pub(super) fn new_round(&self, seed: u64) -> Arena {
        let terms = &self.terms;
        match self.is_party() {
            true => Arena::Battle(Battle::under(
                terms.rule_set,
                self.evening().battle_rules(terms, &self.ids()),
                seed,
            )),
            false => Arena::Duel(Duel::under(terms.rule_set, terms.rules, seed)),
        }
    }

    /// Readies a match for its next round.
    pub(super) fn seat(&self, game: &mut Match) {
        if self.is_party() {
            let mut seat = 0;
            game.seat_party(&self.evening(), &self.ids(), |card| {
                seat += 1;
                self.driver(seat - 1, card.cpu)
            });
        }
        game.begin_round((self.people.len() == 1).then_some(0));
    }

    /// Counts a round that is decided, in the match and in the evening.
    pub(super) fn count(&self, round: Arena, game: &mut Match) {
        match (round.placings(), round) {
            (_, Arena::Duel(duel)) => game.series.count(duel),
            (Some((placings, winners)), round) => {
                let seats = self.ids();
                let winners = self.evening.borrow_mut().count(&self.terms, &seats, &placings, winners);
                game.count_party_round(round, &self.evening());
                if !winners.is_empty() {
                    game.end_party(&winners);
                }
            }
            (None, _) => {}
        }
    }

    /// By seat.
    fn ids(&self) -> Vec<MemberId> {
        self.evening().players().map(|card| card.id).collect()
    }

    fn driver(&self, seat: usize, cpu: Option<u8>) -> Driver {
        cpu.map_or_else(|| Driver::person(DeviceShare::new(seat, self.people.len())), Driver::cpu)
    }

    /// The people first, as they chose, and then the CPUs to make the teams of a size.
    fn deal_teams(&self) {
        let (ids, mut evening, mut terms) = (self.ids(), self.evening.borrow_mut(), self.terms);
        terms.fill = None;
        for teams in [Teams::Alone, self.terms.teams] {
            terms.teams = teams;
            evening.arrange(&terms);
        }
        if let Teams::Of(count) = terms.teams {
            let people = ids.into_iter().zip(self.teams).take(self.people.len());
            people.for_each(|(id, team)| evening.set_team(id, team % count));
        }
        evening.arrange(&self.terms);
    }

    /// Takes the terms that a battle was played by.
    fn adopt(&mut self, battle: &Battle, is_even: bool) {
        let (rules, people) = (battle.rules(), self.people.len());
        let teams: Vec<u8> = rules.entrants.iter().filter_map(|entrant| entrant.team).collect();
        let is_against_cpus = teams.iter().enumerate().all(|(seat, &team)| team == u8::from(seat >= people));
        self.terms.teams = match teams.iter().max() {
            None => Teams::Alone,
            Some(_) if is_against_cpus => Teams::AgainstCpus,
            Some(last) => Teams::Of(last + 1),
        };
        self.teams.iter_mut().zip(teams).for_each(|(own, team)| *own = team);
        self.terms.game =
            if let Finish::Rows(rows) = rules.finish { Game::Race { rows } } else { Game::Battle };
        (self.terms.rules.previews, self.terms.rules.half_turns) = (rules.previews, rules.half_turns);
        self.terms.is_even = is_even;
    }
}

fn level_of(player: &Player) -> Option<u8> {
    if let PlayerKind::Cpu(level) = player.kind() { Some(level) } else { None }
}
