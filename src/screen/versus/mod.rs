//! A match on this device: a duel, a battle or a race, between up to four people and any CPUs.

mod lineup;
mod menus;
mod seats;
mod setup;

pub use lineup::Lineup;
pub use setup::VersusSetup;

use super::{Next, Screen, controls_card, unfinished};
use crate::context::Context;
use crate::draw::{Boards, Canvas};
use crate::play::versus::{LocalRound, Match, Phase};
use crate::play::{Autosave, PauseMenu, must_pause, pause_button};
use crate::store;
use crate::ui::ROW_HEIGHT;
use cairnfall_netplay::{Arena, Micros};
use cairnfall_records::{Replay, Unfinished};
use cairnfall_rules::RuleSet;
use macroquad::math::Rect;

/// How much of each frame goes to the CPUs while the rest of a round is skipped.
const SKIPPING_MICROS: Micros = 12_000;

pub struct LocalMatch {
    lineup: Lineup,
    game: Match,
    round: LocalRound,
    autosave: Autosave,
    pause: Option<PauseMenu>,
    /// The first game shows the controls.
    is_introducing: bool,
    has_menu: bool,
}

impl LocalMatch {
    /// For a match that no page has set up, and so shown the rules of.
    pub fn new(lineup: Lineup, seed: Option<u64>, context: &mut Context) -> Self {
        if lineup.terms.rule_set != RuleSet::STANDARD {
            let name = context.rules_name(&lineup.terms.rule_set);
            context.ui.toast(say!(own_rules_named, name));
        }
        Self::begin(lineup, seed, context)
    }

    /// `seed` is for the first round.
    fn begin(lineup: Lineup, seed: Option<u64>, context: &mut Context) -> Self {
        let game = lineup.begin_match();
        let arena = lineup.new_round(seed.unwrap_or_else(|| context.random_seed()));
        let mut autosave = Autosave::begin(replay_of(&game, Some(&arena), &lineup, context), context);
        autosave.game().first_to = lineup.terms.first_to;
        let is_introducing = lineup.people().len() == 1 && !context.settings.remembered.controls_shown;
        let mut screen = Self { is_introducing, ..Self::of(lineup, game, arena, autosave, context) };
        if !is_introducing {
            screen.round.start(context.now);
        }
        screen
    }

    /// None, with a message, if it will not play.
    pub fn resume(unfinished: Unfinished, context: &mut Context) -> Option<Self> {
        let mut rounds = context.or_toast(store::arenas(&unfinished.replay))?;
        let lineup = Lineup::resumed(&unfinished, &rounds, context);
        let lineup = context.or_toast(lineup.ok_or(say!(local_cannot_resume)))?;
        let (latest, mut game) = (rounds.pop()?, lineup.begin_match());
        rounds.into_iter().for_each(|round| lineup.count(round, &mut game));
        let mut screen = Self::of(lineup, game, latest, Autosave::resume(unfinished, context), context);
        screen.pause = (!screen.boards().is_over()).then(PauseMenu::default);
        Some(screen)
    }

    fn of(lineup: Lineup, game: Match, arena: Arena, autosave: Autosave, context: &mut Context) -> Self {
        context.start_game();
        let round = LocalRound::new(arena);
        Self { lineup, game, round, autosave, pause: None, is_introducing: false, has_menu: false }
    }

    fn boards(&self) -> Boards<'_> {
        (&self.round.arena).into()
    }

    fn is_decided(&self) -> bool {
        matches!(self.game.phase(), Phase::Decided { .. })
    }

    fn has_play(&self) -> bool {
        self.game.has_rounds()
            || (0..self.lineup.people().len()).any(|seat| !self.boards().locks(seat).is_empty())
    }

    fn replay(&self, context: &Context) -> Replay {
        replay_of(&self.game, Some(&self.round.arena).filter(|_| !self.is_decided()), &self.lineup, context)
    }

    fn run(&mut self, context: &mut Context) {
        if self.lineup.people().len() > 1 {
            context.input.share_keyboard();
        }
        self.game.read_input(context);
        let mut events = Vec::new();
        if self.round.is_skipping {
            while self.game.play_tick(&mut self.round, context.now, &mut |_, _| {})
                && context.clock.now() < context.now + SKIPPING_MICROS
            {}
        } else {
            self.game.play(&mut self.round, context.now, &mut |seat, event| events.push((seat, event)));
        }
        events.iter().for_each(|(seat, event)| self.game.observe(*seat, event, Some(&mut context.audio)));
        if self.game.phase() == Phase::Playing && self.has_play() {
            self.autosave.note_play();
        }
    }

    /// Each round counts in the tallies at once, whether or not the match is ever finished.
    fn count_round(&mut self, context: &mut Context) {
        let Some(winner) = self.boards().winner().filter(|_| !self.is_decided()) else { return };
        self.game.decide(winner, context.now, Some(&mut context.audio));
        self.lineup.count(self.round.arena.clone(), &mut self.game);
        if self.game.is_over() {
            self.autosave.conclude(self.replay(context), context);
        } else {
            self.autosave.save(self.replay(context), context);
            let filed = context.library.save(self.autosave.replay());
            context.or_toast(filed);
        }
    }

    fn pause(&mut self, context: &mut Context) {
        self.round.pause();
        self.game.let_go();
        self.autosave.save(self.replay(context), context);
        self.pause = Some(PauseMenu::default());
    }
}

/// A match always has a round: one that is `unfinished`, or one that counts.
fn replay_of(game: &Match, unfinished: Option<&Arena>, lineup: &Lineup, context: &Context) -> Replay {
    let played_at = context.clock.unix_seconds();
    let of_party = game.party_replay(unfinished, played_at).map(|replay| replay.evened(lineup.terms.is_even));
    let duel = if let Some(Arena::Duel(duel)) = unfinished { Some(duel) } else { None };
    of_party.unwrap_or_else(|| game.replay(duel, played_at))
}

impl Screen for LocalMatch {
    fn name(&self) -> &'static str {
        "versus"
    }

    fn update(&mut self, context: &mut Context) -> Next {
        let (mut next, screen) = (Next::Stay, context.ui.safe_area);
        let for_watching =
            Rect { y: screen.y + ROW_HEIGHT, h: screen.h - ROW_HEIGHT - menus::SKIP_HEIGHT, ..screen };
        self.game.lay_out(context, for_watching);
        if self.is_introducing && context.settings.remembered.controls_shown {
            self.is_introducing = false;
            self.round.start(context.now);
        }
        let is_live = self.pause.is_none() && !self.is_introducing && !self.is_decided();
        if is_live && must_pause(context) {
            self.pause(context);
        }
        self.game.set_phase(self.round.phase(context.now));
        if is_live && self.pause.is_none() {
            self.run(context);
        } else if !self.game.is_over() {
            next = unfinished::follow_other_windows(&mut self.autosave, context);
        }
        self.count_round(context);
        self.game.compose(&self.round.arena, context);
        self.has_menu = self.pause.is_some() || self.game.is_result_due(context.now);
        next
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.game.draw(canvas, &self.round.arena, !self.has_menu);
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        if self.is_introducing {
            return controls_card::introduce(context);
        } else if self.pause.is_some() {
            return self.pause_menu(context);
        } else if self.has_menu {
            return self.result_menu(context);
        }
        self.game.controls(context);
        if self.game.is_watching() {
            self.offer_skip(context);
        }
        if !self.is_decided() && pause_button(context) {
            self.pause(context);
        }
        Next::Stay
    }

    fn leave(&mut self, context: &mut Context) {
        self.autosave.save(self.replay(context), context);
    }
}
