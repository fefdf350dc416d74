//! Choosing a way to train.

use super::drills::{DrillsMenu, daily};
use super::map::{LessonMap, Stars};
use super::{Editor, puzzles};
use crate::context::Context;
use crate::screen::first_minute::FirstMinute;
use crate::screen::miniature::Miniature;
use crate::screen::records::Progress;
use crate::screen::{Next, Screen};
use crate::ui::Tile;
use cairnfall_training::lessons::Lesson;

/// A shorter screen has smaller pictures.
const ROOMY_HEIGHT: f32 = 680.0;

/// An id, a name, a line about it, a picture, and what it opens.
type Way<'a> = (&'a str, &'a str, &'a str, Miniature, fn(&mut Context) -> Next);

pub struct TrainingMenu {
    stars: Stars,
    /// The day that `puzzle` is of.
    day: u32,
    puzzle: daily::Standing,
}

impl TrainingMenu {
    pub fn new(context: &Context) -> Self {
        Self { stars: Stars::read(context), day: context.today(), puzzle: daily::standing(context) }
    }

    fn about_puzzle(&self) -> String {
        match self.puzzle {
            daily::Standing { is_solved: true, tries, .. } => say!(drills_solved_in, count = tries),
            daily::Standing { streak: 0, .. } => say!(drills_daily_about).to_owned(),
            daily::Standing { streak, .. } => say!(drills_days_in_a_row, count = streak),
        }
    }
}

impl Screen for TrainingMenu {
    fn name(&self) -> &'static str {
        "training"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        if self.day != context.today() {
            *self = Self::new(context);
        }
        let about_puzzle = self.about_puzzle();
        let about_deck = match context.puzzles_due() {
            0 => say!(map_deck_about).to_owned(),
            count => say!(deck_due, count),
        };
        let ways: [Way; 6] = [
            ("learn", say!(first_title), say!(first_about), Miniature::Alone, |context| {
                Next::push(FirstMinute::new(context))
            }),
            ("drills", say!(drills_title), say!(drills_about), Miniature::Sprint, |context| {
                Next::push(DrillsMenu::new(context))
            }),
            ("daily-puzzle", say!(drills_daily), &about_puzzle, Miniature::Puzzle, |context| {
                Next::push(daily::screen(context))
            }),
            ("puzzles", say!(deck_title), &about_deck, Miniature::Practice, |context| {
                Next::Push(puzzles(context))
            }),
            ("editor", say!(editor_title), say!(editor_about), Miniature::Friend, |context| {
                Next::push(Editor::new(context))
            }),
            ("progress", say!(progress_title), say!(progress_about), Miniature::Marathon, |context| {
                Next::push(Progress::new(None, context))
            }),
        ];
        let tiles = ways
            .each_ref()
            .map(|(id, label, about, picture, _)| Tile { about, ..Tile::new(id, label, picture) });
        let ui = &mut context.ui;
        ui.page("training", say!(door_training));
        let height = if ui.safe_area.h < ROOMY_HEIGHT { 58.0 } else { 82.0 };
        let about = match self.stars.newest() {
            Some(_) => self.stars.told(Lesson::all()),
            None => say!(door_lessons_about).to_owned(),
        };
        let lessons = Tile { about: &about, ..Tile::new("lessons", say!(map_title), &Miniature::Training) };
        let opens_map = ui.banner(lessons, height, false);
        let chosen = ui.tiles(&tiles, 3, height);
        if opens_map {
            return Next::push(LessonMap::new(context));
        }
        chosen.map_or(Next::Stay, |index| (ways[index].4)(context)).or_back(context)
    }

    fn come_back(&mut self, context: &mut Context) {
        *self = Self::new(context);
    }
}
