//! The buttons over an attempt, and what it asks when it is paused or over.

use super::brief::Role;
use super::{ChallengeScreen, Phase};
use crate::context::Context;
use crate::draw::shape::polygon;
use crate::draw::{Figure, Text, icon, square, theme};
use crate::input::Command;
use crate::language::Told;
use crate::play::{pause_button, top_button};
use crate::screen::Next;
use crate::screen::settings::SettingsMenu;
use crate::ui::{ROW_HEIGHT, Ui};
use macroquad::math::vec2;

const STAR: Figure = Figure::Flat(|at| {
    let half =
        [(0.0, -0.85), (0.25, -0.27), (0.87, -0.22), (0.4, 0.2), (0.54, 0.81), (0.0, 0.49), (-0.3, 0.0)];
    polygon(vec2(at.x.abs(), at.y), &half) - 0.05
});
/// A result keeps to this share of the screen, or this many points, so that the stack shows under it.
const RESULT_ROOM: (f32, f32) = (0.66, 470.0);

impl ChallengeScreen {
    pub(super) fn top_buttons(&mut self, context: &mut Context) -> Next {
        if matches!(self.phase, Phase::Showing(_)) {
            if top_button(context, 0, "stop", say!(back), icon::LEFT) | context.ui.back() {
                self.end_demonstration(context);
            }
            return Next::Stay;
        }
        if pause_button(context) {
            self.pause();
        }
        // The corner has two of its own. What has no room here is in the pause menu.
        let mut places = 1..((context.ui.safe_area.w / ROW_HEIGHT) as u8).saturating_sub(2);
        let mut button = |context: &mut Context, id, label, picture| {
            places.next().is_some_and(|place| top_button(context, place, id, label, picture))
        };
        if button(context, "retry", say!(challenge_retry), icon::CLOCKWISE) {
            self.retry(context);
        }
        if self.course.manner().allows_undo() && button(context, "undo", say!(solo_undo), icon::UNDO) {
            self.undo(context);
        }
        if self.can_show && button(context, "show", say!(challenge_show), icon::HINT) {
            self.demonstrate(false, context);
            context.ui.ignore_repeat(context.now);
        }
        Next::Stay
    }

    pub(super) fn pause_menu(&mut self, context: &mut Context) -> Next {
        let was_open = matches!(
            std::mem::replace(&mut self.phase, Phase::Paused { is_open: true }),
            Phase::Paused { is_open: true }
        );
        context.ui.dialog("paused", say!(pause_title));
        let resumes = context.ui.primary_button("resume", say!(pause_resume))
            || was_open && context.is_commanded(Command::Pause);
        let next = self.choices(None, context);
        let next =
            if context.ui.button("settings", say!(settings)) { Next::push(SettingsMenu) } else { next };
        for line in self.lines(context).iter().filter(|line| line.role != Role::Title) {
            context.ui.prose(&line.text, line.style().centered());
        }
        let next = next.or_else(|| self.course.widgets(&self.attempt, context));
        let goes_back = context.ui.back();
        if goes_back && context.input.went_back() {
            return Next::Pop;
        }
        match resumes || goes_back {
            // A drill was paused on a fault, which its course has heard of.
            true if self.attempt.outcome().is_some() => self.begin(context),
            true => self.phase = Phase::Ready,
            false => {}
        }
        next
    }

    pub(super) fn result_menu(&mut self, context: &mut Context) -> Next {
        let ((went_well, words), ui) = (self.verdict(), &mut context.ui);
        ui.card_room.h = ui.card_room.h.min((RESULT_ROOM.0 * ui.card_room.h).max(RESULT_ROOM.1));
        ui.dialog("outcome", if went_well { say!(challenge_done) } else { say!(challenge_failed) });
        let sentence = Text::BODY.size(15.0).centered();
        words.iter().for_each(|words| ui.prose(words, sentence));
        if self.attempt.is_success() && self.course.manner().gives_stars() {
            stars(self.attempt.stars(), ui);
            self.attempt.next_feat().iter().for_each(|feat| ui.prose(&feat.told(), sentence));
        }
        let next = self.choices(Some(went_well), context);
        next.or_else(|| self.course.widgets(&self.attempt, context)).or_back(context)
    }

    /// The ways on. In a result, the likeliest comes first and alone.
    fn choices(&mut self, went_well: Option<bool>, context: &mut Context) -> Next {
        let onward = self.course.next_label(&self.attempt);
        let mut offered = [
            (
                "retry",
                Some(if went_well == Some(true) { say!(solo_play_again) } else { say!(challenge_retry) }),
            ),
            ("next", onward),
            ("undo", self.can_undo().then(|| say!(solo_undo))),
            ("show", self.can_show.then(|| say!(challenge_show))),
            ("leave", Some(say!(pause_leave))),
        ];
        if went_well == Some(true) {
            offered.swap(0, 1);
        }
        let (mut offered, mut chosen) =
            (offered.into_iter().filter_map(|(id, label)| Some((id, label?))), None);
        if let Some((id, label)) = went_well.and_then(|_| offered.next()) {
            chosen = context.ui.primary_button(id, label).then_some(id);
        }
        let others: Vec<_> = offered.collect();
        for pair in others.chunks(2) {
            context.ui.columns(pair.len());
            for &(id, label) in pair {
                chosen = chosen.or(context.ui.button(id, label).then_some(id));
            }
        }
        match chosen {
            Some("retry") => self.retry(context),
            Some("next") => return self.advance(context),
            Some("undo") => self.undo(context),
            Some("show") => self.demonstrate(false, context),
            Some(_) => return Next::Pop,
            None => {}
        }
        Next::Stay
    }

    fn advance(&mut self, context: &mut Context) -> Next {
        self.abandon(context);
        self.course.advance(context).or_else(|| {
            self.brief = Default::default();
            self.begin(context);
            Next::Stay
        })
    }
}

fn stars(count: u8, ui: &mut Ui) {
    let row = ui.row(48.0);
    for index in 0..3_u8 {
        let place = square(row.center() + vec2(52.0 * (f32::from(index) - 1.0), 0.0), 46.0);
        ui.canvas.figure(STAR, place, if index < count { theme::ACCENT } else { theme::EDGE });
    }
    ui.prose(&say!(challenge_stars, count), Text::NOTE.centered());
}
