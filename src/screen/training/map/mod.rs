//! The map of lessons: a trail that climbs a hillside for each chapter, past a cairn for each lesson.

mod climb;
mod scenery;
mod stars;

pub use stars::Stars;

use super::ChallengeScreen;
use crate::context::Context;
use crate::draw::{Canvas, Text, theme};
use crate::screen::{Next, Screen};
use crate::ui::{Block, Ui};
use crate::words;
use cairnfall_training::lessons::{Chapter, Lesson};
use climb::Climb;
use macroquad::math::{Rect, Vec2, vec2};
use std::cell::Cell;
use std::rc::Rc;

const LESSON_HEIGHT: f32 = 74.0;
/// A chapter's name is at its foot, above the crest of the one before.
const SIGN_HEIGHT: f32 = 62.0;
const CREST_ROOM: f32 = 34.0;
/// At the top of a chapter, where the trail crosses to the other side.
const PASS_HEIGHT: f32 = 22.0;
const SKY_HEIGHT: f32 = 110.0;
const MARGIN: f32 = 8.0;

pub struct LessonMap {
    stars: Stars,
    last_played: Rc<Cell<Option<usize>>>,
}

/// `Lesson 3: Both ways`
fn numbered(place: usize, lesson: &Lesson) -> String {
    say!(map_lesson, number = place + 1, title = words::lesson_title(lesson))
}

/// One chapter's part of the map. The trail keeps to one side of it, and the words to the other.
#[derive(Clone, Copy)]
struct Slope {
    chapter: Chapter,
    area: Rect,
    is_trail_left: bool,
    /// Of its sign, from the top of its area.
    sign_top: f32,
}

impl Slope {
    fn height(index: usize) -> f32 {
        let lessons = Chapter::ALL[index].lessons().len() as f32;
        PASS_HEIGHT + lessons * LESSON_HEIGHT + SIGN_HEIGHT + if index == 0 { 0.0 } else { CREST_ROOM }
    }

    fn of(index: usize, map: Rect) -> Self {
        let (chapter, climbed) = (Chapter::ALL[index], (0..=index).map(Self::height).sum::<f32>());
        Self {
            chapter,
            area: Rect { y: map.bottom() - climbed, h: Self::height(index), ..map },
            is_trail_left: index.is_multiple_of(2),
            sign_top: PASS_HEIGHT + chapter.lessons().len() as f32 * LESSON_HEIGHT,
        }
    }

    fn cairn_width(self) -> f32 {
        (0.17 * self.area.w).min(46.0)
    }

    /// How far the trail winds from side to side. A narrow map needs the room for words.
    fn swing(self) -> f32 {
        (0.4 * (self.area.w - 170.0)).max(0.0)
    }

    fn row(self, step: usize) -> Rect {
        Rect {
            y: self.area.y + self.sign_top - (step + 1) as f32 * LESSON_HEIGHT,
            h: LESSON_HEIGHT,
            ..self.area
        }
    }

    /// The trail's place across the map, at a share of its swing from the edge.
    fn across(self, share: f32) -> f32 {
        let inward = MARGIN + 0.62 * self.cairn_width() + share * self.swing();
        if self.is_trail_left { self.area.x + inward } else { self.area.right() - inward }
    }

    fn cairn(self, step: usize) -> Vec2 {
        vec2(self.across([0.1, 0.9, 0.25, 1.0][step % 4]), self.row(step).bottom() - 10.0)
    }

    /// Where the trail comes over the crest of the chapter before.
    fn entrance(self) -> Vec2 {
        vec2(self.across(0.4), self.area.bottom())
    }

    /// A name over a line about it, in what the trail leaves of `row`.
    fn label(self, canvas: &mut Canvas, row: Rect, lines: [(&str, Text); 2]) {
        let taken = 2.0 * MARGIN + 1.24 * self.cairn_width() + self.swing();
        let x = row.x + if self.is_trail_left { taken } else { MARGIN };
        let w = row.w - taken - MARGIN;
        let aligned = |style: Text| if self.is_trail_left { style } else { style.right() };
        let lines = lines.iter().filter(|(text, _)| !text.is_empty());
        let blocks: Vec<_> = lines.map(|&(text, style)| Block::new(text, aligned(style), w)).collect();
        let mut y = row.center().y - blocks.iter().map(Block::height).sum::<f32>() / 2.0;
        for block in blocks {
            block.draw(canvas, Rect::new(x, y, w, block.height()));
            y += block.height() + 1.0;
        }
    }
}

impl LessonMap {
    pub fn new(context: &Context) -> Self {
        Self { stars: Stars::read(context), last_played: Rc::default() }
    }

    fn draw_land(&self, canvas: &mut Canvas, map: Rect, slopes: &[Slope]) {
        let outer = canvas.clip;
        let Some(shown) = outer.map_or(Some(map), |clip| clip.intersect(map)) else { return };
        canvas.clip = Some(shown);
        scenery::sky(canvas, Rect { h: SKY_HEIGHT, ..map });
        for (index, slope) in slopes.iter().enumerate().rev() {
            scenery::hillside(canvas, slope.area, index);
        }
        let (mut from, mut is_trodden) = (slopes[0].entrance(), true);
        for slope in slopes {
            let mut walk = |to: Vec2, is_trodden| {
                if from.y >= shown.y && to.y <= shown.bottom() {
                    scenery::trail(canvas, from, to, is_trodden);
                }
                from = to;
            };
            for (step, lesson) in slope.chapter.lessons().iter().enumerate() {
                if step == 0 && slope.chapter != Chapter::ALL[0] {
                    // Up clear of the last lesson's words, and then along the pass.
                    let below = Slope { is_trail_left: !slope.is_trail_left, ..*slope };
                    walk(below.entrance() + vec2(0.0, PASS_HEIGHT - 4.0), is_trodden);
                    walk(slope.entrance() + vec2(0.0, 2.0), is_trodden);
                }
                walk(slope.cairn(step), is_trodden);
                is_trodden = self.stars.of(lesson) > 0;
            }
        }
        canvas.clip = outer;
    }

    /// Names its controls from the foot of the map up, which is the order for Tab and for a screen reader.
    fn choose(&self, ui: &mut Ui, slopes: &[Slope]) -> Option<usize> {
        let next = self.stars.next();
        // Whoever left a lesson unwon, or went back to an old one, finds the map where they were.
        let lingered = self.last_played.get().filter(|&place| Some(place) != self.stars.newest());
        let start = lingered.or(next).or(self.stars.newest());
        let (mut place, mut chosen) = (0, None);
        for slope in slopes {
            let (title, lessons) = (words::chapter_title(slope.chapter), slope.chapter.lessons());
            let sign = Rect { y: slope.area.y + slope.sign_top, h: SIGN_HEIGHT, ..slope.area };
            let (name, tally) = (words::capitals(title), self.stars.told(lessons));
            ui.heading_at(&[title, &tally].join(", "), sign);
            let lines =
                [(&*name, Text::LABEL.size(14.0).color(theme::ACCENT)), (&tally, Text::NOTE.size(12.5))];
            slope.label(&mut ui.canvas, sign, lines);
            for (step, lesson) in lessons.iter().enumerate() {
                let (row, count, is_next) = (slope.row(step), self.stars.of(lesson), next == Some(place));
                if start == Some(place) {
                    ui.start_page_at(row);
                }
                let state = if is_next { say!(map_next).to_owned() } else { say!(challenge_stars, count) };
                if ui.button_at(lesson.id, &numbered(place, lesson), state.clone(), row) {
                    chosen = Some(place);
                }
                let about = match is_next {
                    true => (&*state, Text::NOTE.heavy().color(theme::ACCENT)),
                    false => (if count > 0 { &*state } else { "" }, Text::NOTE.size(12.5)),
                };
                slope.label(&mut ui.canvas, row, [(words::lesson_title(lesson), Text::BODY.heavy()), about]);
                if ui.canvas.clip.is_none_or(|clip| clip.overlaps(&row)) {
                    scenery::cairn(
                        &mut ui.canvas,
                        slope.cairn(step),
                        slope.cairn_width(),
                        count,
                        place,
                        is_next,
                    );
                }
                place += 1;
            }
        }
        chosen
    }
}

impl Screen for LessonMap {
    fn name(&self) -> &'static str {
        "lessons"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let (ui, chapters) = (&mut context.ui, 0..Chapter::ALL.len());
        ui.page("lessons", say!(map_title));
        let map = ui.row(SKY_HEIGHT + chapters.clone().map(Slope::height).sum::<f32>());
        let slopes: Vec<_> = chapters.map(|index| Slope::of(index, map)).collect();
        self.draw_land(&mut ui.canvas, map, &slopes);
        let climb = self.choose(ui, &slopes).and_then(|place| Climb::at(place, &self.last_played));
        Next::from(climb.map(|climb| ChallengeScreen::new(climb, context))).or_back(context)
    }

    fn come_back(&mut self, context: &mut Context) {
        self.stars = Stars::read(context);
    }
}
