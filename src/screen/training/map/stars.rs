//! How far along the path of lessons a person is.

use crate::context::Context;
use crate::store::training::Marks;
use cairnfall_training::lessons::Lesson;

/// A mark for each lesson that has been won, under its id.
const TOPIC: &str = "lessons";
pub const MOST_STARS: u32 = 3;

pub struct Stars(Marks);

impl Stars {
    /// Those of whoever is playing, as they are stored now.
    pub fn read(context: &Context) -> Self {
        Self(context.marks(TOPIC))
    }

    pub fn award(lesson: &Lesson, stars: u8, context: &mut Context) {
        context.raise_mark(TOPIC, lesson.id, stars.into());
    }

    pub fn of(&self, lesson: &Lesson) -> u32 {
        self.0.get(lesson.id).unwrap_or(0).min(MOST_STARS)
    }

    /// `Stars: 4 of 15`
    pub fn told<'a>(&self, lessons: impl IntoIterator<Item = &'a Lesson>) -> String {
        let add = |(count, total), lesson| (count + self.of(lesson), total + MOST_STARS);
        let (count, total): (u32, u32) = lessons.into_iter().fold((0, 0), add);
        say!(map_stars, count, total)
    }

    /// The place on the path of the newest lesson to have been won.
    pub fn newest(&self) -> Option<usize> {
        self.0.iter().rev().find_map(|(id, _)| Lesson::all().position(|lesson| lesson.id == id))
    }

    /// The place of the first lesson still to be won from there on, so that whoever skips ahead is not sent back
    /// until the top.
    pub fn next(&self) -> Option<usize> {
        let path = Lesson::all().enumerate();
        let mut onward = path.clone().skip(self.newest().unwrap_or(0)).chain(path);
        onward.find(|(_, lesson)| self.of(lesson) == 0).map(|(place, _)| place)
    }
}
