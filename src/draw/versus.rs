//! Two boards, their names, and the attacks that fly between them.

use super::{BoardScene, BoardView, Canvas, Color, Field, square, theme};
use crate::words;
use cairnfall_rules::{Board, Duel, Event, Incoming, Seat};
use macroquad::math::{Rect, Vec2, vec2};

const FLIGHT_SECONDS: f32 = 0.42;
const MOST_FLIGHTS: usize = 16;

/// What to show of one seat in one frame.
pub struct SeatScene<'a> {
    pub name: &'a str,
    pub wins: u32,
    pub board: &'a Board,
    pub incoming: Vec<Incoming>,
    /// Rows attacked, after any handicap.
    pub attack: u32,
}

/// What to show of a round in one frame. Start from [`Self::of`], and change what differs.
pub struct VersusScene<'a> {
    /// By seat.
    pub seats: [SeatScene<'a>; 2],
    pub garbage_delay: u32,
    /// The wins that take the match.
    pub first_to: u32,
    pub covered: bool,
}

impl<'a> VersusScene<'a> {
    pub fn of(duel: &'a Duel, names: [&'a str; 2]) -> Self {
        let seat_scene = |seat: Seat| SeatScene {
            name: names[seat.index()],
            wins: 0,
            board: duel.board(seat),
            incoming: duel.incoming(seat).collect(),
            attack: duel.attack(seat),
        };
        let garbage_delay = duel.rules().garbage_delay.into();
        Self { seats: Seat::BOTH.map(seat_scene), garbage_delay, first_to: 1, covered: false }
    }

    pub fn board(&self, seat: Seat) -> BoardScene<'_> {
        let SeatScene { board, incoming, .. } = &self.seats[seat.index()];
        BoardScene {
            incoming,
            garbage_delay: self.garbage_delay,
            covered: self.covered,
            ..BoardScene::of(board)
        }
    }
}

/// An attack on its way to a meter.
struct Flight {
    attacker: Seat,
    /// In the attacker's cells.
    from: Vec2,
    rows: u32,
    /// Rows that cancel garbage go to the attacker's own meter.
    target: Seat,
    progress: f32,
}

pub struct VersusView {
    /// The seat of the one player at this screen, if there is just one. It is drawn first, and largest.
    own: Option<Seat>,
    boards: [BoardView; 2],
    last_locks: [Vec2; 2],
    flights: Vec<Flight>,
}

impl VersusView {
    pub fn new(own: Option<Seat>) -> Self {
        Self { own, boards: Default::default(), last_locks: Default::default(), flights: Vec::new() }
    }

    pub fn observe(&mut self, seat: Seat, event: &Event) {
        self.boards[seat.index()].observe(event);
        match *event {
            Event::Locked(lock) => {
                self.last_locks[seat.index()] = vec2(lock.piece.x.into(), lock.piece.y.into()) + 1.5;
            }
            Event::Attacked { rows, cancelled } if self.flights.len() < MOST_FLIGHTS => {
                let from = self.last_locks[seat.index()];
                let parts = [(cancelled, seat), (rows - cancelled, seat.other())];
                let flight = |(rows, target)| Flight { attacker: seat, from, rows, target, progress: 0.0 };
                self.flights.extend(parts.into_iter().filter(|&(rows, _)| rows > 0).map(flight));
            }
            _ => {}
        }
    }

    /// Where each seat's board goes in `area`.
    pub fn fields(&self, canvas: &Canvas, area: Rect) -> [Field; 2] {
        let mut fields = Field::pair(canvas, area, self.own.is_some());
        if self.own == Some(Seat::Second) {
            fields.reverse();
        }
        fields
    }

    /// Where whoever is at this screen looks: their own well, or else both.
    pub fn watched(&self, fields: [Field; 2]) -> Vec<Vec2> {
        let seats = Seat::BOTH.into_iter().filter(|&seat| self.own.is_none_or(|own| own == seat));
        seats.map(|seat| fields[seat.index()].eye_level()).collect()
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, scene: &VersusScene) {
        let fields = self.fields(canvas, area);
        for seat in Seat::BOTH {
            let (field, seat_scene) = (fields[seat.index()], &scene.seats[seat.index()]);
            self.boards[seat.index()].draw(canvas, field, scene.board(seat));
            field.name_plate(canvas, seat_scene.name, seat_scene.wins, scene.first_to);
            if field.fits_figures() {
                let is_crowded = !fields[seat.other().index()].has_sides();
                let column = if is_crowded { field.right_column() } else { field.left_column() };
                field.figures(canvas, column, &figures(seat_scene)[usize::from(column.h < 150.0)..]);
            }
        }
        self.flights.retain_mut(|flight| {
            flight.progress += canvas.frame_seconds() / FLIGHT_SECONDS;
            if !canvas.look.reduced_motion {
                flight.draw(canvas, fields);
            }
            flight.progress < 1.4
        });
    }
}

fn figures(seat: &SeatScene) -> [(&'static str, String); 3] {
    let (tally, ticks) = (seat.board.tally(), seat.board.ticks());
    [
        ("PIECES/S", words::per_second(tally.pieces, ticks)),
        ("ATTACK", seat.attack.to_string()),
        ("TIME", words::clock(ticks)),
    ]
}

impl Flight {
    /// A comet along an arc, and a burst where it lands.
    fn draw(&self, canvas: &mut Canvas, fields: [Field; 2]) {
        const TAIL: u32 = 14;
        let (home, target) = (fields[self.attacker.index()], fields[self.target.index()]);
        let (from, to) =
            (home.point(self.from.x, self.from.y), target.point(-0.25, self.rows.min(16) as f32 / 2.0));
        let bend = from.lerp(to, 0.5) - vec2(0.0, 0.45 * from.distance(to));
        let size = home.cell.max(target.cell) * (1.3 + 0.25 * self.rows.min(8) as f32);
        let color = if self.target == self.attacker { theme::GOOD } else { Color::hex(0xff9a52) };
        for step in 0..TAIL {
            let (along, fading) = (self.progress - 0.018 * step as f32, 1.0 - step as f32 / TAIL as f32);
            if (0.0..1.0).contains(&along) {
                let center = from.lerp(bend, along).lerp(bend.lerp(to, along), along);
                let light = if step == 0 { Color::WHITE } else { color.fade(0.7 * fading) };
                canvas.glow(square(center, size * (0.3 + 0.7 * fading)), light.glowing());
            }
        }
        if self.progress > 1.0 {
            let burst = (self.progress - 1.0) / 0.4;
            canvas.glow(square(to, size * (1.5 + 2.0 * burst)), color.fade(1.0 - burst).glowing());
        }
    }
}
