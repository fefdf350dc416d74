//! The boards of a round, their names, and the attacks that fly between them.

mod boards;
mod flight;
mod layout;
mod marks;
mod scene;

pub use boards::Boards;
pub use layout::Frame;
pub use scene::{Presence, SeatScene, VersusScene, places};

use super::{BoardView, Canvas, Field, inset, theme};
use crate::words;
use cairnfall_rules::{Event, Line};
use flight::Flight;
use layout::Layout;
use macroquad::math::{Vec2, vec2};

const MOST_FLIGHTS: usize = 24;
/// A hidden page plays on and draws nothing, so its effects would only pile up.
const MOST_UNDRAWN_EVENTS: usize = 400;
/// How brightly an attack flies between two boards that nobody here is following.
const BYSTANDING: f32 = 0.45;

/// In each frame, [`arrange`](Self::arrange) it and then [`draw`](Self::draw) it.
#[derive(Default)]
pub struct VersusView {
    /// The seats that are played or followed at this screen.
    large: Vec<usize>,
    layout: Layout,
    /// By seat, with where its last piece locked.
    boards: Vec<(BoardView, Vec2)>,
    flights: Vec<Flight>,
    undrawn_events: usize,
    /// How much of a battle's ledger has been shown. None in a duel.
    lines_seen: Option<usize>,
}

impl VersusView {
    pub fn observe(&mut self, seat: usize, event: &Event) {
        self.undrawn_events += 1;
        if self.undrawn_events > MOST_UNDRAWN_EVENTS {
            return;
        }
        if self.boards.len() <= seat {
            self.boards.resize_with(seat + 1, Default::default);
        }
        let (view, last_lock) = &mut self.boards[seat];
        view.observe(event);
        match *event {
            Event::Locked(lock) => *last_lock = vec2(lock.piece.x.into(), lock.piece.y.into()) + 1.5,
            Event::Attacked { rows, cancelled } => {
                self.launch(seat, cancelled, seat);
                if self.lines_seen.is_none() && self.layout.fields.len() == 2 && seat < 2 {
                    self.launch(seat, rows - cancelled, 1 - seat);
                }
            }
            _ => {}
        }
    }

    /// Places the boards, with teams together, and launches what is new in a battle's ledger. With nobody
    /// `large`, all are of a size.
    pub fn arrange(&mut self, canvas: &Canvas, frame: Frame, boards: Boards, large: Vec<usize>) {
        let mut order = Vec::from_iter(0..boards.seats());
        order.sort_by_key(|&seat| boards.team(seat));
        self.boards.resize_with(order.len(), Default::default);
        self.layout = Layout::new(canvas, frame, &order, &large);
        (self.large, self.undrawn_events) = (large, 0);

        let Some(ledger) = boards.battle().map(|battle| battle.ledger()) else { return };
        let seen = self.lines_seen.replace(ledger.len()).unwrap_or(ledger.len());
        for &line in ledger.iter().skip(seen) {
            if let Line::Attack { from, to, rows, .. } = line {
                self.launch(from.into(), rows, to.into());
            }
        }
    }

    /// By seat.
    pub fn fields(&self) -> &[Field] {
        &self.layout.fields
    }

    /// The board whose well is under `point`, or else within a fingertip of it.
    pub fn board_at(&self, point: Vec2) -> Option<usize> {
        let within =
            |reach: f32| self.fields().iter().position(|field| inset(field.well, -reach).contains(point));
        within(0.0).or_else(|| within(5.0))
    }

    /// Where whoever is at this screen looks: the large wells, or both of a pair. None in a grid.
    pub fn watched(&self) -> Vec<Vec2> {
        let is_watched =
            |seat: &usize| self.large.contains(seat) || self.large.is_empty() && self.fields().len() == 2;
        (0..self.fields().len()).filter(is_watched).map(|seat| self.fields()[seat].eye_level()).collect()
    }

    pub fn draw(&mut self, canvas: &mut Canvas, scene: &VersusScene) {
        if scene.seats.len() != self.fields().len() {
            return;
        }
        for (seat, own) in scene.seats.iter().enumerate() {
            let field = self.layout.fields[seat];
            self.boards[seat].0.draw(canvas, field, scene.board(seat));
            self.draw_figures(canvas, seat, own);
            if own.board.ticks() == 0 && own.presence == Presence::Playing {
                marks::odds(canvas, field, own);
                marks::tip(canvas, field, if own.is_own { scene.tip } else { &[] });
            } else if matches!(own.hint, Some((_, true))) && !scene.covered {
                marks::hold_first(canvas, field);
            }
            if scene.is_duel {
                field.name_plate(canvas, own.name, own.wins, scene.first_to);
                continue;
            }
            marks::progress(canvas, field, scene, seat);
            marks::presence(canvas, field, scene, own);
            marks::corners(canvas, field, own);
            marks::plate(canvas, field, scene, seat, self.large == [seat]);
        }
        if !scene.is_over && !scene.covered && scene.seats.len() > 2 {
            self.draw_aims(canvas, scene);
        }
        self.flights.retain_mut(|flight| flight.advance(canvas.frame_seconds()));
        let is_played_here = scene.seats.iter().any(|seat| seat.is_own && seat.presence == Presence::Playing);
        let is_calm = canvas.look.reduced_motion;
        for flight in self.flights.iter().filter(|_| !is_calm) {
            let is_ours = |seat| self.large.is_empty() || self.large.contains(&seat);
            let strength = if is_ours(flight.attacker) || is_ours(flight.target) { 1.0 } else { BYSTANDING };
            // Nothing but what concerns it may cross a well that is being played.
            if strength > BYSTANDING || !is_played_here {
                flight.draw(canvas, self.fields(), strength);
            }
        }
    }

    fn launch(&mut self, attacker: usize, rows: u32, target: usize) {
        if rows > 0 && self.flights.len() < MOST_FLIGHTS {
            self.flights.push(Flight::new(attacker, self.boards[attacker].1, rows, target));
        }
    }

    fn draw_figures(&self, canvas: &mut Canvas, seat: usize, own: &SeatScene) {
        let field = self.fields()[seat];
        if !field.fits_figures() || self.layout.is_crowded {
            return;
        }
        let has_lodger = matches!(self.fields(), [one, other] if !one.has_sides() || !other.has_sides());
        let column =
            if has_lodger { field.under_previews(own.board.previews().len()) } else { field.left_column() };
        let chosen = canvas.look.match_figures;
        let chosen = if own.race.is_some() { chosen.without_attack() } else { chosen };
        let mut figures = own.counts.live(own.board, chosen, own.is_own);
        figures.push(match own.race {
            Some((rows, goal)) => (say!(board_to_go), goal.saturating_sub(rows).to_string()),
            None => (say!(board_attack), own.counts.attack.to_string()),
        });
        figures.push((say!(board_time), words::clock(own.board.ticks())));
        field.figures(canvas, column, &figures);
    }

    /// Whom the large boards aim at, and who aims at them.
    fn draw_aims(&self, canvas: &mut Canvas, scene: &VersusScene) {
        for (seat, (&field, own)) in self.fields().iter().zip(&scene.seats).enumerate() {
            let hunters = || self.large.iter().filter(|&&large| scene.seats[large].target == Some(seat));
            for (index, &hunter) in hunters().enumerate() {
                let color = if self.large.len() == 1 { theme::INK } else { scene.seats[hunter].color };
                marks::reticle(canvas, field, color, index, hunters().count());
            }
            let is_threat = !self.large.contains(&seat) && own.presence == Presence::Playing;
            if let Some(victim) = own.target.filter(|victim| is_threat && self.large.contains(victim)) {
                let color = if self.large.len() == 1 { theme::ATTACK } else { scene.seats[victim].color };
                marks::threat(canvas, field, self.fields()[victim], color);
            }
        }
    }
}
