//! Whole numbers over time, as lines, areas, bars, dots and marks.
//!
//! ```text
//! let chart = Chart::new(area, [0, ticks], [0, 20]).framed(canvas, &words::grouped, &clock);
//! chart.area(canvas, &heights, theme::ACCENT);
//! ```

use super::{Canvas, Color, Text, inset, theme};
use cairnfall_records::Course;
use cairnfall_rules::VISIBLE_HEIGHT;
use macroquad::math::{Rect, Vec2, vec2};

/// A time and a value. A series is in order of time.
pub type Point = (u64, u64);

const LABEL: Text = Text::NOTE.size(11.0).tabular();
const LABEL_HEIGHT: f32 = 14.0;
const MARGIN: f32 = 8.0;
/// Points that are nearer than this across the chart are drawn as one.
const COLUMN: f32 = 3.0;
const STROKE: f32 = 2.0;
const MARK_HEIGHT: f32 = 5.0;

/// Where times and values fall in a part of the canvas. What lies beyond its ranges is drawn at its edge.
#[derive(Clone, Copy)]
pub struct Chart {
    plot: Rect,
    times: [u64; 2],
    values: [u64; 2],
}

impl Chart {
    /// The colours of [`Self::course`], for a key.
    pub const HEIGHT: Color = Color::hex(0x5fa8ff);
    pub const ATTACK: Color = theme::ATTACK;
    pub const FAULT: Color = theme::DANGER;

    /// `times` run from left to right, and `values` from bottom to top. Either may descend.
    pub fn new(plot: Rect, times: [u64; 2], values: [u64; 2]) -> Self {
        Self { plot, times, values }
    }

    /// With the ranges that [`Self::course`] needs.
    pub fn of_course(plot: Rect, course: &Course) -> Self {
        let highest = course.moments().iter().map(|moment| u64::from(moment.height)).max().unwrap_or(0);
        let top = highest.next_multiple_of(4).clamp(8, VISIBLE_HEIGHT as u64 + 4);
        Self::new(plot, [0, course.ticks().into()], [0, top])
    }

    /// Draws a panel with rules and as many labels as have room, and returns the chart that is left inside.
    pub fn framed(
        self,
        canvas: &mut Canvas,
        value_label: &dyn Fn(u64) -> String,
        time_label: &dyn Fn(u64) -> String,
    ) -> Self {
        canvas.panel(self.plot, 8.0, theme::NIGHT.fade(0.7));
        let inner = inset(self.plot, MARGIN);
        let (top, height) = (inner.y + 4.0, inner.h - 4.0 - LABEL_HEIGHT - MARK_HEIGHT);
        let values = labels(self.values, value_label, height >= 4.0 * LABEL_HEIGHT);
        let widest = values.iter().fold(0.0, |most, (_, label)| LABEL.width(label).max(most));
        let gutter = widest.min(inner.w / 3.0);
        let plot = Rect::new(inner.x + gutter + MARGIN, top, inner.w - gutter - MARGIN - 2.0, height);
        let chart = Self { plot, ..self };
        for (value, label) in &values {
            let y = chart.at((0, *value)).y;
            canvas.rect(Rect::new(plot.x, y, plot.w, canvas.hairline()), theme::EDGE);
            canvas.text(label, vec2(inner.x + gutter, y), LABEL.right().within(gutter));
        }

        let mut times = labels(self.times, time_label, true);
        let widest = times.iter().fold(0.0, |most, (_, label)| LABEL.width(label).max(most)) + MARGIN;
        if times.len() == 3 && 3.5 * widest > plot.w {
            times.remove(1);
        }
        if times.len() == 2 && 2.0 * widest > inner.w {
            times.remove(0);
        }
        let room = if 2.0 * widest > plot.w { inner } else { plot };
        for (time, label) in &times {
            let width = LABEL.width(label).min(room.w);
            let wanted = if *time == self.times[0] && times.len() > 1 { room.x } else { chart.x(*time) };
            let x = (wanted - width / 2.0).min(room.right() - width).max(room.x);
            canvas.text(label, vec2(x, inner.bottom() - 4.0), LABEL.within(room.w));
        }
        chart
    }

    pub fn at(&self, (time, value): Point) -> Vec2 {
        vec2(self.x(time), self.plot.bottom() - self.plot.h * share(value, self.values))
    }

    /// Where points crowd, it follows the highest.
    pub fn line(&self, canvas: &mut Canvas, points: &[Point], color: Color) {
        for [from, to] in self.thinned(points).array_windows().copied() {
            canvas.line(from, to, STROKE, color);
        }
    }

    /// A line with a fading fill below it.
    pub fn area(&self, canvas: &mut Canvas, points: &[Point], color: Color) {
        // A quad that crosses the edge of a scrolling pane is left out whole.
        let clip = inset(canvas.clip.unwrap_or(canvas.area()), 0.01);
        let floor = self.plot.bottom();
        for [from, to] in self.thinned(points).array_windows().copied() {
            let corners = [from, to, vec2(to.x, floor), vec2(from.x, floor)]
                .map(|corner| vec2(corner.x, corner.y.min(clip.bottom()).max(clip.y)));
            let tint = |corner: Vec2| color.fade(0.06 + 0.4 * (floor - corner.y) / self.plot.h.max(1.0));
            canvas.quad(corners, corners.map(tint));
        }
        self.line(canvas, points, color);
    }

    /// Each value holds until the next, and the last to the end.
    pub fn steps(&self, canvas: &mut Canvas, points: &[Point], color: Color) {
        let mut corners = self.thinned(points);
        corners.extend(corners.last().map(|last| vec2(self.plot.right(), last.y)));
        let half = STROKE / 2.0;
        for [from, to] in corners.array_windows().copied() {
            let (top, rise) = (from.y.min(to.y), (to.y - from.y).abs());
            canvas.rect(Rect::new(from.x, from.y - half, to.x - from.x, STROKE), color);
            canvas.rect(Rect::new(to.x - half, top - half, STROKE, rise + STROKE), color);
        }
    }

    pub fn bars(&self, canvas: &mut Canvas, points: &[Point], color: Color) {
        for top in self.thinned(points) {
            canvas.rect(Rect::new(top.x - 1.0, top.y, 2.0, self.plot.bottom() - top.y), color);
        }
    }

    pub fn dots(&self, canvas: &mut Canvas, points: &[Point], radius: f32, color: Color) {
        for center in self.thinned(points) {
            canvas.disc(center, radius, color);
        }
    }

    /// Notches at these times, just below the floor. The values do not matter.
    pub fn marks(&self, canvas: &mut Canvas, points: &[Point], color: Color) {
        for Vec2 { x, .. } in self.thinned(points) {
            canvas.rect(Rect::new(x - 1.0, self.plot.bottom() + 2.0, 2.0, MARK_HEIGHT), color);
        }
    }

    /// The stack's height as an area, each attack as a bar of as many rows, and a mark at each finesse fault.
    pub fn course(&self, canvas: &mut Canvas, course: &Course) {
        let mut heights = vec![(0, course.starting_height().into())];
        let (mut attacks, mut faults) = (Vec::new(), Vec::new());
        for moment in course.moments() {
            let tick = moment.tick.into();
            heights.push((tick, moment.height.into()));
            attacks.extend((moment.attack > 0).then_some((tick, moment.attack.into())));
            faults.extend(moment.is_fault.then_some((tick, 0)));
        }
        heights.push((course.ticks().into(), heights[heights.len() - 1].1));
        self.area(canvas, &heights, Self::HEIGHT);
        self.bars(canvas, &attacks, Self::ATTACK);
        self.marks(canvas, &faults, Self::FAULT);
    }

    fn x(&self, time: u64) -> f32 {
        self.plot.x + self.plot.w * share(time, self.times)
    }

    /// The highest point of each column.
    fn thinned(&self, points: &[Point]) -> Vec<Vec2> {
        let column = |at: Vec2| ((at.x - self.plot.x) / COLUMN) as i32;
        let mut kept: Vec<Vec2> = Vec::new();
        for at in points.iter().map(|&point| self.at(point)) {
            match kept.last_mut().filter(|last| column(**last) == column(at)) {
                Some(last) if at.y < last.y => *last = at,
                Some(_) => {}
                None => kept.push(at),
            }
        }
        kept
    }
}

/// A range of one number has it in the middle.
fn share(number: u64, [from, to]: [u64; 2]) -> f32 {
    let along = number.clamp(from.min(to), from.max(to)).abs_diff(from);
    if from == to { 0.5 } else { along as f32 / from.abs_diff(to) as f32 }
}

/// Of the ends of a range and perhaps its middle, those that read differently.
fn labels([from, to]: [u64; 2], label: &dyn Fn(u64) -> String, has_middle: bool) -> Vec<(u64, String)> {
    let [first, middle, last] = [from, from.midpoint(to), to].map(|number| (number, label(number)));
    match () {
        () if first.1 == last.1 => vec![last],
        () if has_middle && from.abs_diff(to) > 3 && middle.1 != first.1 && middle.1 != last.1 => {
            vec![first, middle, last]
        }
        () => vec![first, last],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn canvas() -> Canvas {
        let mut canvas = Canvas::default();
        canvas.begin(vec2(720.0, 720.0), 1.0, 0);
        canvas
    }

    #[test]
    fn labels_stay_inside_and_apart_at_any_width() {
        let date = |day: u64| format!("{day} September 2026");
        for (width, height) in (130..600).step_by(7).zip([70.0, 96.0, 160.0].into_iter().cycle()) {
            let (mut canvas, area) = (canvas(), Rect::new(10.0, 10.0, width as f32, height));
            Chart::new(area, [1, 30], [0, 1_000_000]).framed(&mut canvas, &|value| value.to_string(), &date);
            assert!(canvas.lines.len() >= 3);
            for (index, line) in canvas.lines.iter().enumerate() {
                assert_eq!(area.combine_with(line.area), area, "{} at {width}", line.text);
                assert!(
                    !canvas.lines[..index].iter().any(|other| other.area.overlaps(&line.area)),
                    "{width}"
                );
            }
        }
    }

    #[test]
    fn a_long_series_is_thinned_to_the_width_and_keeps_its_peak() {
        let points: Vec<_> =
            (0..20_000).map(|time| (time, if time == 12_345 { 9 } else { time % 3 })).collect();
        let kept = Chart::new(Rect::new(0.0, 0.0, 300.0, 90.0), [0, 20_000], [0, 9]).thinned(&points);
        assert_eq!((kept.len(), kept.iter().filter(|at| at.y == 0.0).count()), (100, 1));
    }

    #[test]
    fn a_range_may_descend_or_be_one_number() {
        let chart = Chart::new(Rect::new(0.0, 0.0, 100.0, 100.0), [5, 5], [40, 20]);
        assert_eq!([(5, 25), (9, 99)].map(|point| chart.at(point)), [vec2(50.0, 25.0), vec2(50.0, 100.0)]);
    }
}
