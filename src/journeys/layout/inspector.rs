//! Looks at a screen at each size, and notes what is wrong with its text.

use super::tour;
use crate::draw::{Line, inset};
use crate::input::{Phase, PointerEvent, Report};
use crate::journeys::rig::{Tab, WINDOW};
use cairnfall_language::Catalogue;
use macroquad::math::{Rect, Vec2};
use std::collections::{BTreeMap, BTreeSet};

/// In points. Letters have this much space at their sides.
const SLACK: f32 = 0.75;

#[derive(Clone, Copy)]
pub struct View {
    pub size: Vec2,
    pub is_touched: bool,
    pub text_size: u8,
}

pub struct Inspector {
    catalogue: &'static Catalogue,
    views: Vec<View>,
    /// Each once, wherever it was first seen.
    pub faults: BTreeMap<String, String>,
    pub panes: BTreeSet<String>,
    pub words: BTreeSet<String>,
}

impl Inspector {
    pub fn new(catalogue: &'static Catalogue, views: &[View]) -> Self {
        let (faults, panes, words) = Default::default();
        Self { catalogue, views: views.to_vec(), faults, panes, words }
    }

    /// Makes the tab speak the language from now on.
    pub fn adopt(&self, tab: &Tab) {
        tab.with_context(|context| context.speech.catalogue = self.catalogue);
    }

    /// Presses each control in turn, and looks at what comes of it.
    #[track_caller]
    pub fn walk(&mut self, tab: &Tab, ids: &str) {
        for id in ids.split(' ') {
            tab.choose(&[id]);
            self.look(tab);
        }
    }

    pub fn look(&mut self, tab: &Tab) {
        for view in self.views.clone() {
            show(tab, view, 1.0);
            let (lines, screen, pane) = tab.with_context(|context| {
                (
                    context.ui.canvas.lines.clone(),
                    context.ui.canvas.area(),
                    context.ui.pane_id().map(str::to_owned),
                )
            });
            let place = pane.clone().unwrap_or_else(|| tab.get("screen").to_string());
            let (tag, size) = (self.catalogue.tag(), view.size.x);
            for fault in faults(&lines, screen) {
                let seen = format!("{tag}, {size} px at {}%, {place}: {fault}", view.text_size);
                self.faults.entry(fault).or_insert(seen);
            }
            let words = lines
                .iter()
                .filter(|line| !tour::is_link(&line.text))
                .flat_map(|line| line.text.split(|letter: char| !letter.is_alphabetic()));
            self.words.extend(words.map(str::to_owned));
            self.panes.extend(pane);
        }
        show(tab, View { size: WINDOW, is_touched: false, text_size: 100 }, 0.25);
    }
}

/// No time passes to speak of, so even a countdown is seen at every size.
fn show(tab: &Tab, view: View, pixel_ratio: f32) {
    let id = if view.is_touched { 7 } else { PointerEvent::MOUSE };
    let pointer = |phase| Report::Pointer(PointerEvent { id, phase, at: Vec2::NEG_ONE });
    tab.queue([pointer(Phase::Down), pointer(Phase::Cancel)]);
    tab.with_context(|context| context.settings.display.text_size = view.text_size);
    let safe_area = Rect::new(0.0, 0.0, view.size.x, view.size.y);
    // A card takes its height from the frame before.
    for frame in 0..3 {
        tab.change(|device| {
            (device.size, device.safe_area, device.pixel_ratio) = (view.size, safe_area, pixel_ratio);
            // A touch screen that is turned pauses the game.
            device.has_touch = frame > 0;
        });
    }
}

fn faults(lines: &[Line], screen: Rect) -> Vec<String> {
    // A card hides what was drawn before it.
    let top_layer = |line: &Line| lines.iter().all(|other| other.layer <= line.layer || other.clip.is_none());
    let lines: Vec<&Line> =
        lines.iter().filter(|line| !line.text.trim().is_empty() && top_layer(line)).collect();
    let mut faults = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let (area, text) = (inset(line.area, SLACK), &line.text);
        // A pane scrolls up and down, so only its sides can cut a line for good.
        let room = line.clip.map_or(screen, |clip| Rect { y: area.y, h: area.h, ..clip });
        let is_outside = area.x < room.x
            || area.right() > room.right()
            || area.y < room.y
            || area.bottom() > room.bottom();
        if (line.is_cut || is_outside) && !tour::may_be_cut(text) {
            faults.push(format!("{text:?} is cut"));
        }
        let overlaps = |other: &&&Line| {
            let shown = |line: &Line| line.clip.unwrap_or(screen).intersect(inset(line.area, SLACK));
            let do_meet = match (shown(line), shown(other)) {
                _ if line.clip == other.clip => area.overlaps(&inset(other.area, SLACK)),
                (Some(one), Some(other)) => one.overlaps(&other),
                _ => false,
            };
            // The same words twice are a shadow.
            do_meet && other.layer == line.layer && other.text != *text
        };
        faults.extend(
            lines[..index].iter().filter(overlaps).map(|other| format!("{text:?} lies on {:?}", other.text)),
        );
    }
    faults
}

#[test]
fn the_inspector_sees_text_that_is_cut_off_the_screen_or_on_other_text() {
    use crate::draw::{Canvas, Text};
    use macroquad::math::vec2;
    let mut canvas = Canvas::default();
    canvas.begin(vec2(320.0, 568.0), 1.0, 0);
    canvas.text("A sound line", vec2(10.0, 20.0), Text::BODY);
    canvas.text("Far too long for its room", vec2(10.0, 60.0), Text::BODY.within(50.0));
    canvas.text("Over the edge", vec2(300.0, 100.0), Text::BODY);
    canvas.text("Left one", vec2(10.0, 140.0), Text::BODY);
    canvas.text("Right one", vec2(50.0, 145.0), Text::BODY);
    let expected = [
        r#""Far too long for its room" is cut"#,
        r#""Over the edge" is cut"#,
        r#""Right one" lies on "Left one""#,
    ];
    assert_eq!(faults(&canvas.lines, canvas.area()), expected);
}
