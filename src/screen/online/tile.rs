//! One person in the roster.

use super::link_meter;
use super::who::{is_player, is_ready, seat_in_duel};
use crate::draw::shape::path;
use crate::draw::{Canvas, Color, Figure, Text, icon, square, theme};
use crate::play::party::{emote_words, initial, odds_words};
use crate::words;
use cairnfall_netplay::{Emote, Game, MemberId, Micros, Room, Scorecard};
use cairnfall_rules::Handicap;
use macroquad::math::{Rect, vec2};

const GAP: f32 = 4.0;
/// From this height it has two lines, and from this width a word for its state.
pub const TWO_LINES: f32 = 38.0;
const ROOMY: f32 = 230.0;
const ABOUT: Text = Text::NOTE.size(12.0);
/// How many times its room a line may be, and still shrink to fit.
const MOST_SQUEEZE: f32 = 1.3;
/// Where there is no room to spell one out.
const HANDICAP_MARK: &str = "±";
const TICK: Figure = Figure::Flat(|at| path(at, &[(-0.7, 0.05), (-0.22, 0.55), (0.7, -0.55)]) - 0.18);

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Away,
    Watching,
    /// Of two who take their turn now, or have it next.
    Next,
    Ready,
    Unready,
}

impl State {
    pub fn word(self) -> &'static str {
        match self {
            Self::Away => say!(state_away),
            Self::Watching => say!(state_watching),
            Self::Next => say!(state_next),
            Self::Ready => say!(state_ready),
            Self::Unready => say!(state_not_ready),
        }
    }
}

pub struct Tile {
    pub card: Scorecard,
    /// As the room has it, for ids.
    pub name: String,
    pub shown_name: String,
    /// Who they are here, and their team. Either can be empty.
    who: [String; 2],
    pub state: State,
    pub plays: bool,
    /// In place of their state.
    shows_points: bool,
    is_own: bool,
    handicap: String,
    emote: Option<Emote>,
}

/// Empty if they have none.
pub fn handicap(room: &Room, id: MemberId) -> String {
    let terms = room.terms();
    match seat_in_duel(room, id).map(|seat| terms.rules.handicaps[seat.index()]) {
        Some(handicap) if handicap == Handicap::default() => String::new(),
        Some(Handicap { attack_percent, starting_garbage: 0, .. }) => {
            say!(tile_attack, percent = attack_percent)
        }
        Some(handicap) => {
            say!(tile_attack_and_garbage, percent = handicap.attack_percent, rows = handicap.starting_garbage)
        }
        None if is_player(room, id) => odds_words(room.scoreboard().odds(id, &terms), terms.game),
        None => String::new(),
    }
}

impl Tile {
    pub fn of(room: &Room, card: &Scorecard, now: Micros) -> Self {
        let (id, plays, handicap) = (card.id, is_player(room, card.id), handicap(room, card.id));
        let takes_turns = matches!(room.terms().game, Game::Turns(_)) && room.is_mid_match();
        let pair = room.schedule().filter(|_| takes_turns).and_then(|schedule| schedule.next());
        let state = match () {
            _ if card.is_away || room.awaited(now) == Some(id) => State::Away,
            _ if !plays => State::Watching,
            _ if pair.is_some_and(|pair| pair.contains(&id)) => State::Next,
            _ if is_ready(room, id) => State::Ready,
            _ => State::Unready,
        };
        let is_own = Some(id) == room.me();
        let who = match card.cpu {
            Some(level) => words::cpu_name(level),
            None if is_own => say!(tile_you).to_owned(),
            None if id == MemberId::HOST => say!(tile_host).to_owned(),
            None => String::new(),
        };
        let team = card.team.filter(|_| plays).map_or("", words::team);
        Self {
            card: card.clone(),
            name: room.scoreboard().label(id),
            shown_name: words::member_name(room.scoreboard(), id),
            who: [who, team.to_owned()],
            state,
            plays,
            shows_points: false,
            is_own,
            handicap,
            emote: room.emote_of(id, now),
        }
    }

    pub fn show_points(&mut self) {
        self.shows_points = true;
    }

    /// Its second line.
    pub fn about(&self) -> String {
        self.phrases(&self.handicap).join(" · ")
    }

    /// A handicap that does not fit becomes a mark, and then phrases are left off the end.
    fn about_within(&self, room: f32) -> String {
        if ABOUT.width(&self.about()) <= room {
            return self.about();
        }
        let mut phrases = self.phrases(if self.handicap.is_empty() { "" } else { HANDICAP_MARK });
        while !phrases.is_empty() && ABOUT.width(&phrases.join(" · ")) > MOST_SQUEEZE * room {
            phrases.pop();
        }
        phrases.join(" · ")
    }

    fn phrases(&self, handicap: &str) -> Vec<String> {
        let has_points = self.card.points > 0 && !self.shows_points;
        let points = if has_points { say!(count_points, count = self.card.points) } else { String::new() };
        let parts = [&self.who[0], &self.who[1], handicap, &points];
        parts.into_iter().filter(|part| !part.is_empty()).map(str::to_owned).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (own_color, is_tall, is_roomy) =
            (theme::player(self.card.color), area.h >= TWO_LINES, area.w >= ROOMY);
        let team = self.card.team.filter(|_| self.plays).map(theme::team);
        canvas.panel(
            area,
            9.0,
            theme::NIGHT.fade(0.55).mix(team.unwrap_or(own_color), if team.is_some() { 0.2 } else { 0.06 }),
        );
        let edge = if self.state == State::Ready && !self.shows_points {
            theme::GOOD.fade(0.8)
        } else {
            theme::EDGE
        };
        canvas.outline(
            area,
            9.0,
            if self.is_own { 2.0 } else { 1.0 },
            if self.is_own { edge.mix(theme::INK, 0.35) } else { edge },
        );

        let radius = if is_tall && is_roomy {
            15.0
        } else if is_tall {
            10.0
        } else {
            5.0
        };
        let center = vec2(area.x + radius + 7.0, area.center().y);
        canvas.disc(
            center,
            radius,
            own_color.fade(if matches!(self.state, State::Away) { 0.4 } else { 1.0 }),
        );

        if is_tall {
            let style = Text::sized(1.1 * radius).heavy().centered().color(theme::NIGHT);
            canvas.text(&initial(&self.shown_name), center, style.within(2.0 * radius));
        }
        let left = center.x + radius + 6.0;
        let inside = Rect { x: left, w: area.right() - 7.0 - left, ..area };
        let about = self.about();
        let has_two_lines = is_tall && (!about.is_empty() || self.card.link.is_some());
        let line = |offset: f32| Rect { y: area.center().y + offset - 8.0, h: 16.0, ..inside };
        let (mut top, mut bottom) = (line(if has_two_lines { -8.0 } else { 0.0 }), line(9.5));
        top.w -= self.draw_state(canvas, top, is_roomy);
        if let Some(grade) = self.card.link.filter(|_| is_tall || self.plays) {
            let line = if is_tall { &mut bottom } else { &mut top };
            line.w -= link_meter::BARS_WIDTH + 2.0;
            let grade = Some(grade).filter(|_| !matches!(self.state, State::Away));
            link_meter::bars(canvas, vec2(line.right() + 3.0, line.center().y), grade);
        }
        if !self.handicap.is_empty() && !is_tall {
            top.w -= canvas.text_in(HANDICAP_MARK, top, Text::sized(13.0).right().color(theme::ACCENT)) + 2.0;
        }
        let size = if is_tall && is_roomy { 17.0 } else { 14.0 };
        let name_line = if about.is_empty() { Rect { y: area.center().y - top.h / 2.0, ..top } } else { top };
        canvas.text_in(&self.shown_name, name_line, Text::sized(size).heavy());
        if has_two_lines {
            canvas.text_in(&self.about_within(bottom.w), bottom, ABOUT);
        }
        if let Some(remark) = self.emote.map(emote_words) {
            let style = Text::sized(13.0).heavy().centered().color(theme::ON_ACCENT);
            let width = (style.width(remark) + 16.0).min(area.w - 4.0);
            let bubble = Rect::new(area.right() - width - 2.0, area.bottom() - 22.0, width, 21.0);
            canvas.cover();
            canvas.panel(bubble, 10.0, theme::INK);
            canvas.text_in(remark, bubble, style);
        }
    }

    /// At the right of `line`. Returns the width that it took.
    fn draw_state(&self, canvas: &mut Canvas, line: Rect, is_roomy: bool) -> f32 {
        let (word, style) = (words::capitals(self.state.word()), Text::LABEL.size(12.0).right());
        let is_roomy = is_roomy && style.width(&word) <= 0.6 * line.w;
        let (picture, color): (_, Color) = match self.state {
            State::Watching => return 0.0,
            _ if self.shows_points => {
                let style = Text::sized(15.0).heavy().right().tabular().color(theme::ACCENT);
                return canvas.text_in(&self.card.points.to_string(), line, style) + GAP;
            }
            State::Unready if !is_roomy => return 0.0,
            State::Unready => (TICK, theme::MUTED),
            State::Away => (icon::PAUSE, theme::DANGER),
            State::Next => (icon::PLAY, theme::ACCENT),
            State::Ready => (TICK, theme::GOOD),
        };
        if is_roomy {
            return canvas.text_in(&word, line, style.color(color)) + GAP;
        }
        canvas.figure(picture, square(vec2(line.right() - 6.0, line.center().y), 13.0), color);
        13.0 + GAP
    }
}
