//! The viewer's panel: the timeline, the transport buttons, the coach's marks, and ways to use the moment.

use super::caption::Caption;
use super::{SPEEDS, Timeline, Viewer};
use crate::context::Context;
use crate::draw::shape::{polygon, rounded_box};
use crate::draw::{Figure, Text, icon, theme};
use crate::input::Command;
use crate::screen::records::layout::Layout;
use crate::screen::records::{Sharing, describe};
use crate::screen::{Next, SoloGame, rules};
use crate::ui::{ROW_HEIGHT, Ui};
use crate::words;
use cairnfall_records::to_fumen;
use cairnfall_rules::{RuleSet, TICKS_PER_SECOND};
use macroquad::math::{Vec2, vec2};
use std::ops::Range;

const NEXT_PIECE: Figure = Figure::Flat(step_arrow);
const PREVIOUS_PIECE: Figure = Figure::Flat(|at| step_arrow(vec2(-at.x, at.y)));
const MORE: Figure = Figure::Flat(|at| vec2((at.x.abs() - 0.62).abs().min(at.x.abs()), at.y).length() - 0.19);

/// The timeline moves in about this many steps.
const TIMELINE_STEPS: u32 = 100;
const GAP: f32 = 8.0;
/// A control and the gap after it.
const PITCH: f32 = ROW_HEIGHT + GAP;
/// The slider, and the gap after it.
const SLIDER_PITCH: f32 = PITCH + 14.0;

fn step_arrow(at: Vec2) -> f32 {
    let arrow = polygon(at, &[(-0.55, -0.5), (0.2, 0.0), (-0.55, 0.5)]) - 0.1;
    arrow.min(rounded_box(at - vec2(0.55, 0.0), vec2(0.12, 0.62), 0.08))
}

impl Viewer {
    /// Beside the boards and beneath them. Beneath, what does not fit is behind a button.
    pub(super) fn control_heights(&self, width: f32) -> [f32; 2] {
        let always = SLIDER_PITCH + 2.0 * PITCH + GAP + Caption::height(width, self.objective());
        let [beside, beneath] = [true, false].map(|is_beside| always + Timeline::height(width, is_beside));
        [beside + PITCH * if self.seating.is_some() { 7.2 } else { 5.2 }, beneath]
    }

    pub(super) fn controls(&mut self, layout: Layout, context: &mut Context) -> Next {
        if self.shows_more && !layout.is_wide {
            context.ui.dialog("this-replay", say!(viewer_more_title));
            let next = self.more(context);
            self.shows_more = !(context.ui.button("close", say!(close)) || context.ui.back());
            return next;
        }
        if layout.open_controls(if layout.is_wide { "viewer" } else { "narrow-viewer" }, context) {
            return Next::Pop;
        }
        self.follow_by_shortcut(context);
        self.timeline(context, layout.is_wide);
        self.transport(context, layout.is_wide);
        self.coaching(&mut context.ui);
        if layout.is_wide { self.more(context) } else { Next::Stay }
    }

    fn timeline(&mut self, context: &mut Context, is_wide: bool) {
        let (mut tick, length) = (self.reel.tick(), self.reel.length());
        let label = match &self.seating {
            Some(seating) => say!(viewer_round_number, round = seating.round + 1),
            None => describe::title(self.replay.summary()),
        };
        let (label, ui) = (describe::with_rules(label, &self.rules(), context), &mut context.ui);
        let shown = format!("{} / {}", words::stopwatch(tick), words::stopwatch(length));
        let step = (length / TIMELINE_STEPS).max(TICKS_PER_SECOND / 2);
        if ui.slider("timeline", &label, &shown, &mut tick, 0..=length, step) {
            self.seek(tick);
        }
        let seat = (!self.shows_everyone()).then_some(self.seat);
        let plot = self.timeline.show(ui, seat, self.reel.tick(), self.mistakes(), is_wide);
        if let Some(tick) = self.timeline.sought(plot, context.input.pointers(), &ui.canvas) {
            self.seek(tick);
        }
    }

    fn transport(&mut self, context: &mut Context, is_wide: bool) {
        let (is_toggled, is_rewound) =
            (context.is_commanded(Command::Pause), context.is_commanded(Command::Restart));
        let ui = &mut context.ui;
        ui.columns(if is_wide { 3 } else { 5 });
        if ui.picture_button("previous-piece", say!(viewer_previous_piece), PREVIOUS_PIECE) {
            self.pause_at(self.stepped_seats().map(|seat| self.reel.previous_piece(seat)).fold(0, u32::max));
        }
        ui.start_focus_here();
        let (label, picture) =
            if self.is_playing { (say!(viewer_pause), icon::PAUSE) } else { (say!(viewer_play), icon::PLAY) };
        let is_toggled = ui.picture_button("play", label, picture) || is_toggled;
        self.is_playing ^= is_toggled;
        if is_rewound || (is_toggled && self.is_playing && self.is_at_end()) {
            self.seek(0);
        }
        if ui.picture_button("next-piece", say!(viewer_next_piece), NEXT_PIECE) {
            self.pause_at(
                self.stepped_seats().map(|seat| self.reel.next_piece(seat)).fold(u32::MAX, u32::min),
            );
        }
        if is_wide {
            ui.cycle("speed", say!(viewer_speed), &self.shown_speed(), &mut self.speed, SPEEDS.len());
        } else if ui.button("speed", &self.shown_speed()) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
        self.shows_more = !is_wide && ui.picture_button("more", say!(viewer_more), MORE);
        self.is_playing &= !self.shows_more;
    }

    /// Whose locks the buttons step between.
    fn stepped_seats(&self) -> Range<usize> {
        if self.shows_everyone() { 0..self.reel.seats() } else { self.seat..self.seat + 1 }
    }

    fn coaching(&mut self, ui: &mut Ui) {
        let caption = match (self.mistake(), self.percent_read()) {
            _ if self.shows_everyone() => Caption::ChooseBoard,
            (Some(mistake), _) => Caption::Better { holds: mistake.better.hold, cost: mistake.cost },
            (None, Some(percent)) => Caption::Reading(percent),
            (None, None) if self.mistakes().is_empty() => Caption::NoneFound,
            (None, None) => Caption::Costliest,
        };
        caption.show(ui, self.objective());
        ui.columns(3);
        for rank in 0..3usize {
            let tick = self.mistakes().get(rank).map(|mistake| mistake.tick);
            let (area, is_used) = ui.blank_button(
                &format!("costly-{rank}"),
                &say!(coach_costly_move, rank = rank + 1),
                ROW_HEIGHT,
            );
            let (label, ink) =
                tick.map_or(("–".into(), theme::MUTED), |tick| (words::clock(tick), theme::INK));
            let width = ui.canvas.text_in(&label, area, Text::BODY.heavy().centered().color(ink));
            let Some(tick) = tick else { continue };
            ui.canvas.disc(area.center() - vec2(width / 2.0 + 10.0, 0.0), 3.5, theme::DANGER);
            if is_used {
                self.pause_at(tick);
            }
        }
    }

    fn more(&mut self, context: &mut Context) -> Next {
        self.match_choices(context);
        if self.board().is_over() || self.shows_everyone() {
            context.ui.disabled_button("take-over-from-here", say!(viewer_take_over));
        } else if context.ui.primary_button("take-over-from-here", say!(viewer_take_over)) {
            self.is_playing = false;
            return Next::push(SoloGame::practice_under(
                *self.board().rule_set(),
                self.board().position(),
                context,
            ));
        }
        if self.shows_everyone() {
            context.ui.disabled_button("copy-position-as-fumen", say!(viewer_copy_fumen));
        } else if context.ui.button("copy-position-as-fumen", say!(viewer_copy_fumen)) {
            context.copy(&to_fumen(&self.board().position()), say!(viewer_fumen_copied));
        }
        context.ui.columns(2);
        let (shares, saves) = (
            context.ui.button("share-link", say!(replay_share_link)),
            context.ui.button("save-file", say!(replay_save_file)),
        );
        let sharing = shares.then_some(Sharing::Link).or(saves.then_some(Sharing::File));
        let sheet = rules::settled_line(&self.rules(), None, context);
        sharing.map_or(sheet, |sharing| sharing.begin(&self.replay, context))
    }

    fn rules(&self) -> RuleSet {
        if self.seating.is_some() { rules::of_board(self.board()) } else { self.replay.summary().rules() }
    }
}
