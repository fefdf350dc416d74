//! A match on the screen.

use super::{Contestant, Match, Phase};
use crate::context::Context;
use crate::draw::{Boards, Canvas, Field, Frame, Scenery, VersusScene, theme};
use crate::input::Device;
use crate::platform::{SECOND, announce};
use crate::play::party::{Prize, emote_words};
use crate::play::{announce_board, banner, bubble};
use crate::settings::{Purpose, Set};
use crate::ui::{ROW_HEIGHT, scaled};
use cairnfall_netplay::Micros;
use macroquad::math::{Rect, Vec2, vec2};

/// Online, the side that ran ahead counts down for a little longer, and shows that as a longer 3.
const LONGEST_COUNTDOWN: Micros = 3 * SECOND;
/// Someone who is out sees their own board for this long, and then everyone's.
const LINGERING: Micros = 2 * SECOND;
const REMARK_LIFETIME: Micros = 3 * SECOND;

impl Match {
    /// Gives the boards what the touch controls leave, or with nobody playing here to need any, `otherwise`.
    pub fn lay_out(&mut self, context: &Context, otherwise: Rect) {
        let (screen, is_lingering) = (context.ui.safe_area, self.is_lingering);
        let mut playing = self.seats.iter_mut().filter(|seat| seat.is_playing_here() || is_lingering);
        let Some(pilot) = playing.find_map(|seat| seat.driver.pilot()) else {
            self.frame = Frame { middle: otherwise, wide: otherwise };
            return;
        };
        let (middle, top) = (pilot.room(context), screen.y + ROW_HEIGHT);
        let thumbs = pilot.thumb_line().filter(|_| middle.w < screen.w);
        let bottom = thumbs.map_or(middle.bottom(), |line| line / context.ui.canvas.zoom());
        self.frame = Frame { middle, wide: Rect { y: top, h: bottom - top, ..screen } };
    }

    /// Works out this turn's picture, with its sky and its warning sounds.
    pub fn compose<'a>(&mut self, boards: impl Into<Boards<'a>>, context: &mut Context) {
        let (boards, now) = (boards.into(), context.now);
        self.is_battle = boards.battle().is_some();
        for (seat, contestant) in self.seats.iter_mut().enumerate().take(boards.seats()) {
            contestant.watch(boards, seat, now, &mut context.audio);
            contestant.remark.take_if(|&mut (_, said_at)| now >= said_at + REMARK_LIFETIME);
        }
        let has_lingered = |seat: &Contestant| seat.round.out_at.is_some_and(|at| now >= at + LINGERING);
        let mut people = self.seats.iter().filter(|seat| seat.driver.is_person());
        if self.is_lingering && self.is_out() && people.all(has_lingered) {
            self.set_focus(None);
        }
        let countdown = match self.phase {
            Phase::Countdown { remaining } => Some(remaining.min(LONGEST_COUNTDOWN)),
            _ => None,
        };
        self.countdown.update(countdown, now, &mut context.audio);
        self.tip = countdown.map(|_| self.how_to_aim(context)).unwrap_or_default();
        let level = boards.board(self.focus.unwrap_or(0)).level();
        context.scenery = Scenery::Level(level);
        if self.phase == Phase::Playing {
            context.game_is_running(level);
        }
        self.take_news().into_iter().for_each(|news| context.ui.announce(news));
        self.announce(boards, context.ui.canvas.zoom());
    }

    /// `is_clear` says that no card will be drawn over the boards.
    pub fn draw<'a>(&mut self, canvas: &mut Canvas, boards: impl Into<Boards<'a>>, is_clear: bool) {
        let (boards, names, wins) = (boards.into(), self.names(), self.wins());
        self.view.arrange(canvas, self.frame, boards, self.large_seats());
        let mut scene = VersusScene::of(boards, &names);
        scene.first_to = self.series.first_to().into();
        // A round that was paused stays covered until it runs again.
        let is_stopped = matches!(self.phase, Phase::Paused | Phase::Countdown { .. });
        scene.covered = is_stopped && boards.ticks(self.focus.unwrap_or(0)) > 0;
        for ((shown, seat), wins) in scene.seats.iter_mut().zip(&self.seats).zip(wins) {
            (shown.wins, shown.board) = (wins, seat.round.preview.as_ref().unwrap_or(shown.board));
            shown.color = seat.color.map_or(shown.color, theme::player);
            shown.hint = seat.round.advice.map(|advice| (advice.piece, advice.hold));
            shown.aim = seat.aiming.current.filter(|_| seat.is_playing_here());
            shown.is_own = seat.driver.is_person();
        }
        for (seat, shown) in scene.seats.iter_mut().enumerate().filter(|(_, shown)| shown.is_own) {
            shown.counts.hands = self.hand_counts(boards, seat);
        }
        scene.tip = &self.tip;
        self.view.draw(canvas, &scene);
        if !is_clear {
            return;
        }
        let mut watched = self.view.watched();
        watched.extend(watched.is_empty().then(|| self.frame.wide.center()));
        self.countdown.draw(canvas, &watched);
        for (seat, field) in self.seats.iter().zip(self.fields()) {
            seat.remark
                .into_iter()
                .for_each(|(emote, _)| bubble(canvas, field.point(5.0, 16.0), emote_words(emote)));
        }
        if let Phase::Decided { winner, .. } = self.phase {
            let center = vec2(self.frame.middle.center().x, self.eye_level().y);
            banner(canvas, center, &self.verdict(winner, Prize::Unsaid), 44.0, theme::ACCENT);
        }
        let playing = self.seats.iter_mut().filter(|seat| seat.is_playing_here());
        playing.filter_map(|seat| seat.driver.pilot()).for_each(|pilot| pilot.draw(canvas));
    }

    /// Where each seat's board was last drawn. Empty until the round has been.
    pub fn fields(&self) -> &[Field] {
        self.view.fields()
    }

    pub fn board_at(&self, point: Vec2) -> Option<usize> {
        self.view.board_at(point)
    }

    /// Where whoever is at this screen is looking.
    pub fn eye_level(&self) -> Vec2 {
        self.focus
            .and_then(|focus| self.fields().get(focus))
            .map_or(self.frame.middle.center(), Field::eye_level)
    }

    /// The one that is followed, or else those of everyone who shares this screen, until they are all out.
    fn large_seats(&self) -> Vec<usize> {
        let people =
            (0..self.seats.len()).filter(|&seat| self.seats[seat].driver.is_person() && self.is_lingering);
        self.focus.map_or_else(|| people.collect(), |focus| vec![focus])
    }

    fn how_to_aim(&mut self, context: &Context) -> Vec<String> {
        let own =
            self.own_seat().map(|own| &mut self.seats[own]).filter(|seat| seat.aiming.current.is_some());
        let Some(pilot) = own.and_then(|seat| seat.driver.pilot()) else { return Vec::new() };
        let press = |set| {
            let name = context.settings.bindings.labels(set, Purpose::Aim).next();
            name.map(|key| say!(aim_tip_key, key))
        };
        let lines = match context.input.last_device() {
            Device::Touch if pilot.has_gestures() => [Some(say!(aim_tip_hold).into()), None],
            Device::Touch => [Some(say!(aim_tip_touch).into()), None],
            Device::Gamepad => [press(Set::Gamepad), None],
            _ => [press(Set::Keys), Some(say!(aim_tip_click).into())],
        };
        lines.into_iter().flatten().collect()
    }

    fn announce(&self, boards: Boards, zoom: f32) {
        let seat = self.own_seat().or(self.focus).unwrap_or(0);
        announce_board(boards.board(seat), self.phase == Phase::Paused, boards.is_over());
        announce(|| serde_json::json!({ "wins": self.wins() }));
        let Some(battle) = boards.battle() else { return };
        announce(|| {
            let place = |area| {
                let Rect { x, y, w, h } = scaled(area, zoom);
                [x, y, w, h].map(|length| length as i32)
            };
            serde_json::json!({
                "wells": self.fields().iter().map(|field| place(field.well)).collect::<Vec<_>>(),
                "plate": self.fields().get(seat).map(|field| place(field.plate())),
                "all_pieces": (0..battle.seats()).map(|seat| battle.locks(seat).len()).collect::<Vec<_>>(),
                "followed": self.focus,
                "aim": battle.aim(seat),
                "target": battle.target(seat),
                "out": boards.is_out(seat),
                "has_hint": self.seats.get(seat).is_some_and(|seat| seat.round.advice.is_some()),
            })
        });
    }
}
