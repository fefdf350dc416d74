//! The player's own costly moves as puzzles, and the page that stands in for them when none is due.

use super::{After, ChallengeScreen, Course, Manner};
use crate::context::Context;
use crate::draw::Text;
use crate::screen::miniature::Miniature;
use crate::screen::{Modes, Next, Screen};
use crate::ui::Picture;
use crate::words;
use cairnfall_bot::Objective;
use cairnfall_training::deck::{Card, Deck, Puzzle, Verdict};
use cairnfall_training::{Attempt, Challenge};

const PICTURE_HEIGHT: f32 = 96.0;
const HOUR: u32 = 60;
const DAY: u32 = 24 * HOUR;

/// The first puzzle that is due, or else the page about them.
pub fn puzzles(context: &mut Context) -> Box<dyn Screen> {
    context.look_for_new_games();
    match Sitting::begin(context) {
        Some(sitting) => Box::new(ChallengeScreen::new(sitting, context)),
        None => Box::new(DeckPage),
    }
}

/// The cards that were due when it began, one after another.
struct Sitting {
    card: Card,
    puzzle: Puzzle,
    /// The next is last.
    to_come: Vec<Card>,
    /// Only a card's first answer counts.
    is_counted: bool,
    /// In minutes, unless that answer retired it.
    comes_back: Option<u32>,
    verdict: Option<Verdict>,
}

impl Sitting {
    fn begin(context: &mut Context) -> Option<Self> {
        let mut due: Vec<Card> = context.deck().due(context.clock.unix_seconds()).cloned().collect();
        due.reverse();
        Self::at_next(due, context)
    }

    fn at_next(mut to_come: Vec<Card>, context: &mut Context) -> Option<Self> {
        // Another tab may have answered some meanwhile.
        let (deck, now) = (context.change_deck(|deck| deck.clone()), context.clock.unix_seconds());
        to_come.retain(|card| deck.due(now).any(|due| due == card));
        loop {
            let card = to_come.pop()?;
            match card.puzzle() {
                Some(puzzle) => {
                    return Some(Self {
                        card,
                        puzzle,
                        to_come,
                        is_counted: false,
                        comes_back: None,
                        verdict: None,
                    });
                }
                None => context.change_deck(|deck| deck.discard(&card)),
            }
        }
    }

    fn count(&mut self, is_right: bool, context: &mut Context) {
        if !std::mem::replace(&mut self.is_counted, true) {
            let now = context.clock.unix_seconds();
            self.comes_back = context.change_deck(|deck| deck.answer(&self.card, is_right, now));
        }
    }
}

impl Course for Sitting {
    fn name(&self) -> &'static str {
        "puzzle"
    }

    fn title(&self) -> String {
        say!(deck_from, mode = self.card.mode().as_ref().map_or(say!(game_versus), words::mode_title))
    }

    fn prompt(&self, _: &Attempt, _: &Context) -> Option<String> {
        Some(format!("{}\n{}", say!(deck_prompt), words::objective(self.card.objective())))
    }

    fn challenge(&self) -> Option<Challenge> {
        Some(self.puzzle.challenge().clone())
    }

    fn conclude(&mut self, attempt: &Attempt, context: &mut Context) -> After {
        let is_right = self.verdict.insert(self.puzzle.judge(attempt)).is_right();
        self.count(is_right, context);
        if is_right { After::Result } else { After::Demonstration }
    }

    fn verdict(&self, _: &Attempt) -> Option<(bool, String)> {
        let words = match self.verdict? {
            Verdict::Best => say!(deck_best),
            Verdict::AsGood => say!(deck_as_good),
            Verdict::Repeated => say!(deck_repeated),
            Verdict::Worse => say!(deck_worse),
        };
        Some((self.verdict?.is_right(), words.to_owned()))
    }

    fn demonstrated(&mut self, context: &mut Context) {
        self.count(false, context);
    }

    fn next_label(&self, _: &Attempt) -> Option<&'static str> {
        Some(if self.to_come.is_empty() { say!(done) } else { say!(deck_next) })
    }

    fn advance(&mut self, context: &mut Context) -> Next {
        let Some(next) = Self::at_next(self.to_come.clone(), context) else { return Next::replace(DeckPage) };
        *self = next;
        Next::Stay
    }

    fn figures(&self, _: &Attempt) -> Vec<(&'static str, String)> {
        let mut figures = vec![(say!(deck_left), (self.to_come.len() + 1).to_string())];
        if let Objective::Rows(rows) = self.card.objective() {
            figures.push((say!(board_to_go), rows.to_string()));
        }
        figures
    }

    fn widgets(&mut self, _: &Attempt, context: &mut Context) -> Next {
        match self.comes_back {
            Some(minutes) => context.ui.fact(say!(deck_comes_back), &[&wait(minutes)]),
            None if self.is_counted => context.ui.prose(say!(deck_retired), Text::NOTE.centered()),
            None => {}
        }
        Next::Stay
    }

    fn manner(&self) -> Manner {
        Manner::Prompted
    }
}

struct DeckPage;

impl Screen for DeckPage {
    fn name(&self) -> &'static str {
        "deck"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let (deck, is_reviewing) = (context.deck(), context.is_reviewing());
        let (now, ui) = (context.clock.unix_seconds(), &mut context.ui);
        ui.page("deck", say!(deck_title));
        let area = ui.row(PICTURE_HEIGHT);
        Miniature::Practice.draw(&mut ui.canvas, area);
        let state = match deck.wait(now) {
            Some(0) => say!(deck_due, count = deck.due(now).count()),
            _ if is_reviewing => say!(deck_reading).to_owned(),
            Some(_) => say!(deck_all_done).to_owned(),
            None if deck.solved() > 0 => say!(deck_all_solved).to_owned(),
            None => say!(deck_empty).to_owned(),
        };
        ui.prose(&state, Text::BODY.heavy());
        ui.paragraph(say!(deck_how));
        ui.note(&say!(deck_rules, count = Deck::RIGHTS_NEEDED));
        if let Some(minutes @ 1..) = deck.wait(now) {
            ui.fact(say!(deck_next_due), &[&wait(minutes)]);
        }
        if !deck.is_empty() || deck.solved() > 0 {
            ui.fact(say!(deck_learning), &[&format!("{} / {}", deck.len(), Deck::MAX_CARDS)]);
            ui.fact(say!(deck_solved), &[&words::grouped(deck.solved().into())]);
        }
        if deck.wait(now) == Some(0) {
            if ui.primary_button("start", say!(controls_start)) {
                return Next::Replace(puzzles(context));
            }
        } else if ui.primary_button("play", say!(play)) {
            return Next::push(Modes::new(context));
        }
        Next::Stay.or_back(context)
    }
}

/// `in 3 days`
fn wait(minutes: u32) -> String {
    match minutes {
        0..HOUR => say!(deck_in_minutes, count = minutes),
        _ if minutes < 18 * HOUR => say!(deck_in_hours, count = (minutes + HOUR / 2) / HOUR),
        _ => say!(deck_in_days, count = (minutes + DAY / 2) / DAY),
    }
}
