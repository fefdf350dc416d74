//! Under the slider: the followed board's stack height, attack and finesse faults, and its costly moves.

use crate::draw::{Canvas, Chart, Color, Text, theme};
use crate::input::{Phase, PointerEvent};
use crate::platform::Clock;
use crate::ui::Ui;
use cairnfall_bot::Mistake;
use cairnfall_records::{Course, Reel};
use macroquad::math::{Rect, Vec2, vec2};

/// From the side of a slider to its track, with which the chart lines up.
const TRACK_INSET: f32 = 14.0;
const PLOT_HEIGHT: f32 = 30.0;
const PLOT_HEIGHT_BESIDE: f32 = 56.0;
/// Below the plot, for the faults.
const NOTCHES: f32 = 9.0;
const KEY: Text = Text::NOTE.size(12.0).tabular();
const KEY_LINE: f32 = 15.0;
const SWATCH: f32 = 11.0;
const KEY_GAP: f32 = 6.0;
const TICKS_A_STEP: u32 = 120;
/// A finger that goes further than this up or down is scrolling the panel.
const SLOP: f32 = 8.0;

pub struct Timeline {
    /// Its own place in the game, which is the end once the courses are whole.
    reel: Reel,
    /// By seat.
    courses: Vec<Course>,
    /// Where a press on the chart began.
    press: Option<Vec2>,
}

impl Timeline {
    pub fn new(reel: &Reel) -> Self {
        let mut reel = reel.clone();
        reel.seek(0);
        Self { courses: Course::at_start(&reel), reel, press: None }
    }

    pub fn is_whole(&self) -> bool {
        self.reel.tick() == self.reel.length()
    }

    pub fn extend_until(&mut self, deadline: u64, clock: &dyn Clock) {
        while !self.is_whole() && clock.now() < deadline {
            let ticks = (self.reel.length() - self.reel.tick()).min(TICKS_A_STEP);
            (0..ticks).for_each(|_| Course::advance(&mut self.courses, &mut self.reel));
        }
    }

    pub fn height(width: f32, is_beside: bool) -> f32 {
        let [.., last] = key_places(width);
        NOTCHES + last.y + KEY_LINE + if is_beside { PLOT_HEIGHT_BESIDE } else { PLOT_HEIGHT }
    }

    /// Takes a row, and returns the plot in it. With no seat, it is empty.
    pub fn show(
        &self,
        ui: &mut Ui,
        seat: Option<usize>,
        tick: u32,
        marked: &[Mistake],
        is_beside: bool,
    ) -> Rect {
        let area = ui.row(Self::height(ui.row_width(), is_beside));
        let height = if is_beside { PLOT_HEIGHT_BESIDE } else { PLOT_HEIGHT };
        let plot = Rect::new(area.x + TRACK_INSET, area.y, area.w - 2.0 * TRACK_INSET, height);
        let canvas = &mut ui.canvas;
        canvas.rect(Rect { y: plot.bottom(), h: canvas.hairline(), ..plot }, theme::EDGE);
        let Some(course) = seat.map(|seat| &self.courses[seat]) else { return plot };

        let peaks = course.moments().iter().map(|moment| moment.attack.max(moment.height.into()));
        let top = peaks.fold(8, u32::max).max(course.starting_height().into());
        let chart = Chart::new(plot, [0, self.reel.length().max(1).into()], [0, top.into()]);
        chart.course(canvas, course);
        let upright = |canvas: &mut Canvas, tick: u32, color| {
            let x = chart.at((tick.into(), 0)).x;
            canvas.rect(Rect { x: x - 0.5, w: 1.0, ..plot }, color);
            x
        };
        for mistake in marked {
            let x = upright(canvas, mistake.tick, theme::DANGER.fade(0.6));
            canvas.disc(vec2(x, plot.y + 1.0), 3.5, theme::DANGER);
        }
        upright(canvas, tick, theme::INK);

        let so_far = &course.moments()[..course.moments().partition_point(|moment| moment.tick <= tick)];
        let key = key(
            so_far.last().map_or(course.starting_height(), |moment| moment.height).into(),
            so_far.iter().map(|moment| moment.attack).sum(),
            so_far.iter().filter(|moment| moment.is_fault).count() as u32,
        );
        for ((label, color), place) in key.into_iter().zip(key_places(area.w)) {
            let place = place.offset(vec2(area.x, plot.bottom() + NOTCHES));
            canvas.rect(Rect::new(place.x, place.center().y - 3.5, 7.0, 7.0), color);
            canvas.text_in(&label, Rect { x: place.x + SWATCH, w: place.w - SWATCH, ..place }, KEY);
        }
        plot
    }

    /// The tick that a tap on the plot, or a drag along it, asks for.
    pub fn sought(&mut self, plot: Rect, pointers: &[PointerEvent], canvas: &Canvas) -> Option<u32> {
        let mut sought = None;
        for event in pointers {
            let at = event.at / canvas.zoom();
            match (event.phase, self.press) {
                (Phase::Down, _) => {
                    let is_on_plot = plot.contains(at) && canvas.clip.is_none_or(|clip| clip.contains(at));
                    self.press = is_on_plot.then_some(at);
                }
                (Phase::Move | Phase::Up, Some(start)) => {
                    let (across, down) = (at - start).abs().into();
                    if across > SLOP.max(down) || (event.phase == Phase::Up && down <= SLOP) {
                        let share = ((at.x - plot.x) / plot.w).clamp(0.0, 1.0);
                        sought = Some((share * self.reel.length() as f32) as u32);
                    }
                }
                _ => {}
            }
            self.press.take_if(|_| matches!(event.phase, Phase::Up | Phase::Cancel));
        }
        sought
    }
}

fn key(height: u32, attack: u32, faults: u32) -> [(String, Color); 3] {
    [
        (say!(coach_key_height, height), Chart::HEIGHT),
        (say!(coach_key_attack, attack), Chart::ATTACK),
        (say!(coach_key_faults, faults), Chart::FAULT),
    ]
}

/// They flow in lines, and stay where they are as the figures change.
fn key_places(width: f32) -> [Rect; 3] {
    let mut next = Vec2::ZERO;
    key(20, 100, 100).map(|(label, _)| {
        let own = (SWATCH + KEY.width(&label)).min(width);
        if next.x + own > width {
            next = vec2(0.0, next.y + KEY_LINE);
        }
        let place = Rect::new(next.x, next.y, own, KEY_LINE);
        next.x += own + KEY_GAP;
        place
    })
}
