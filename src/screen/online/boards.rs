//! A round on the screen: the player's hands, both boards, and what is being waited for.

use super::{emotes, link_meter};
use crate::app::{Context, announce_board};
use crate::audio::Sound;
use crate::draw::{Scenery, Text, VersusScene, VersusView, theme};
use crate::input::Hands;
use crate::matchplay::{Autopilot, Matchplay};
use crate::platform::SECOND;
use crate::play::{Alarm, Countdown, Pilot, banner};
use crate::ui::ROW_HEIGHT;
use crate::words;
use cairnfall_netplay::{Endpoint, Micros, Name, Role, Scene, SeatSink, Session, Status};
use cairnfall_rules::{Duel, Event, Seat};
use macroquad::math::{Rect, Vec2, vec2};

/// The side that ran ahead counts down for a little longer, and shows that as a longer 3.
const COUNTDOWN: Micros = 3 * SECOND;
/// Every round begins with a pause of one round trip, which is not worth a word.
const PAUSE_WORTH_TELLING: Micros = SECOND / 2;

pub struct Boards {
    own: Option<Seat>,
    pilot: Pilot,
    autopilot: Option<Autopilot>,
    view: VersusView,
    alarm: Alarm,
    countdown: Countdown,
    /// The seed of the round on show.
    seed: Option<u64>,
    /// When it was seen to end.
    pub decided_at: Option<Micros>,
    unpaused_at: Micros,
}

impl Boards {
    pub fn new(role: Role, autopilot: Option<Autopilot>) -> Self {
        let own = match role {
            Role::Host => Some(Seat::First),
            Role::Guest => Some(Seat::Second),
            Role::Spectator => None,
        };
        Self {
            own,
            pilot: Pilot::new(Hands::Solo),
            autopilot,
            view: VersusView::new(own),
            alarm: Alarm::default(),
            countdown: Countdown::default(),
            seed: None,
            decided_at: None,
            unpaused_at: 0,
        }
    }

    pub fn has_autopilot(&self) -> bool {
        self.autopilot.is_some()
    }

    /// Receives, and runs our own ticks. With `has_hands` false a menu has the keys, and the board runs on.
    pub fn advance(&mut self, context: &mut Context, matchplay: &mut Matchplay, has_hands: bool) {
        let (now, own) = (context.now, self.own);
        let mut events = Vec::new();
        matchplay.receive(now, &mut |seat, event| events.push((seat, event)));
        if let Some(session) = matchplay.endpoint.session_mut() {
            let sink = &mut |seat, event| events.push((seat, event));
            match &mut self.autopilot {
                Some(autopilot) => autopilot.play(session, now, sink),
                None => self.steer(context, session, has_hands, sink),
            }
        }
        self.notice_round(context, matchplay.endpoint.picture());
        for (seat, event) in events {
            self.view.observe(seat, &event);
            if own.map_or(matches!(event, Event::Locked(_) | Event::GarbageRose { .. }), |own| own == seat) {
                context.audio.play_event(&event);
            }
        }
    }

    fn steer(&mut self, context: &Context, session: &mut Session, has_hands: bool, sink: SeatSink) {
        let (now, seat) = (context.now, session.seat());
        if has_hands {
            let room = self.pilot.room(context);
            self.pilot.feed(context, self.view.fields(&context.ui.canvas, room)[seat.index()].cell);
        } else {
            self.pilot.player.release_all();
        }
        while let Some(due) = session.next_tick(now)
            && let Some(round) = session.round()
        {
            let actions = self.pilot.player.actions(due, round.duel().board(seat));
            let ticked = session.tick(now, actions, sink);
            self.pilot.player.used(ticked.used);
        }
        // Presses made while the board stands still must not all land at once when it moves again.
        if session.scene(now).is_none_or(|scene| scene.status != Status::Playing) {
            self.pilot.player.idle(now);
        }
    }

    fn notice_round(&mut self, context: &mut Context, picture: Option<&Duel>) {
        let seed = picture.map(Duel::seed);
        if std::mem::replace(&mut self.seed, seed) != seed {
            (self.view, self.alarm, self.decided_at) = (VersusView::new(self.own), Alarm::default(), None);
            if seed.is_some() {
                context.start_game();
            }
        }
        if let Some(outcome) = picture.and_then(Duel::outcome).filter(|_| self.decided_at.is_none()) {
            self.decided_at = Some(context.now);
            let has_lost = self.own.is_some() && outcome.winner != self.own;
            context.audio.play(if has_lost { Sound::Loss } else { Sound::Win });
        }
    }

    /// `is_clear` says that no card will be drawn over them.
    pub fn draw(&mut self, context: &mut Context, endpoint: &Endpoint, scene: &Scene, is_clear: bool) {
        let Some(duel) = endpoint.picture() else { return };
        let room =
            if self.own.is_some() { self.pilot.room(context) } else { below_top_row(context.ui.safe_area) };
        let is_running = matches!(scene.status, Status::Playing | Status::Stalled);
        let own_board = self.own.map(|own| self.pilot.preview(context.now, duel.board(own)));
        let mut versus = VersusScene::of(duel, scene.names.each_ref().map(Name::as_str));
        versus.first_to = scene.terms.first_to.into();
        let is_paused = matches!(scene.status, Status::Paused { .. } | Status::Countdown { .. });
        versus.covered = is_paused && duel.ticks(self.own.unwrap_or(Seat::First)) > 0;
        for (seat, wins) in versus.seats.iter_mut().zip(scene.wins) {
            seat.wins = wins.into();
        }
        if let Some((own, board)) = self.own.zip(own_board.as_ref()) {
            versus.seats[own.index()].board = board;
            self.alarm.watch(versus.board(own), &mut context.audio);
            announce_board(duel.board(own), versus.covered, duel.outcome().is_some());
        }
        let level = duel.board(self.own.unwrap_or(Seat::First)).level();
        context.scenery = Scenery::Level(level);
        if is_running {
            context.game_is_running(level);
        }
        self.view.draw(&mut context.ui.canvas, room, &versus);

        let fields = self.view.fields(&context.ui.canvas, room);
        if is_clear {
            let countdown = match scene.status {
                Status::Countdown { remaining } => Some(remaining.min(COUNTDOWN)),
                _ => None,
            };
            self.countdown.show(context, &self.view.watched(fields), countdown);
            let center = self.own.map_or(room.center(), |own| fields[own.index()].eye_level());
            self.draw_status(context, center, endpoint, scene);
            for (field, emote) in fields.iter().zip(scene.emotes) {
                emote
                    .into_iter()
                    .for_each(|emote| emotes::bubble(&mut context.ui.canvas, field.point(5.0, 16.0), emote));
            }
            self.pilot.draw(context);
        }
    }

    fn draw_status(&mut self, context: &mut Context, center: Vec2, endpoint: &Endpoint, scene: &Scene) {
        let outcome = endpoint.picture().and_then(Duel::outcome);
        let awaited = self.own.map_or("the players", |own| scene.names[own.other().index()].as_str());
        match (scene.status, outcome) {
            (Status::Paused { gives_up_in }, _) => {
                if context.now >= self.unpaused_at + PAUSE_WORTH_TELLING {
                    let is_dialing = endpoint.redial_secret(context.now).is_some();
                    let cause = if is_dialing {
                        "No answer yet. Dialing again."
                    } else {
                        "The link is down, or their game is hidden."
                    };
                    let limit = format!("The round is dropped in {} s.", gives_up_in.div_ceil(SECOND));
                    notice(context, center, &format!("Waiting for {awaited}"), &[cause, &limit]);
                }
                return;
            }
            (_, Some(outcome)) => {
                let verdict =
                    words::verdict(outcome.winner, self.own, scene.names.each_ref().map(Name::as_str), "");
                let center = vec2(context.ui.safe_area.center().x, center.y);
                banner(&mut context.ui.canvas, center, &verdict, 44.0, theme::ACCENT);
            }
            (Status::Stalled, _) => notice(context, center, &format!("Waiting for {awaited}"), &[]),
            _ => {}
        }
        self.unpaused_at = context.now;
    }
}

/// Ping and quality, after the buttons along the top.
pub fn draw_link(context: &mut Context, session: &Session, buttons: u8) {
    let (room, indent) = (context.ui.safe_area, f32::from(buttons) * ROW_HEIGHT + 6.0);
    let area = Rect::new(room.x + indent, room.y, 150.0, ROW_HEIGHT);
    link_meter::draw(&mut context.ui.canvas, area, session, context.now, true);
}

fn below_top_row(area: Rect) -> Rect {
    Rect { y: area.y + ROW_HEIGHT / 2.0, h: area.h - ROW_HEIGHT / 2.0, ..area }
}

/// A card with no buttons, so that a hard drop pressed as the link fails chooses nothing.
fn notice(context: &mut Context, center: Vec2, title: &str, lines: &[&str]) {
    const WIDTH: f32 = 310.0;
    const LINE: f32 = 21.0;
    let (canvas, room) = (&mut context.ui.canvas, context.ui.safe_area);
    let height = 46.0 + LINE * lines.len() as f32;
    let card = Rect::new(
        (center.x - WIDTH / 2.0).min(room.right() - WIDTH).max(room.x),
        center.y - height / 2.0,
        WIDTH,
        height,
    );
    canvas.card(card);
    let mut line = Rect::new(card.x + 12.0, card.y + 12.0, WIDTH - 24.0, LINE);
    canvas.text_in(title, line, Text::sized(18.0).heavy().centered());
    for text in lines {
        line.y += LINE + 1.0;
        canvas.text_in(text, line, Text::NOTE.centered().tabular());
    }
}
