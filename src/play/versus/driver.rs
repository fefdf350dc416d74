//! Where a seat's actions come from, and what runs them. A round cannot tell one seat from another.

use crate::draw::Boards;
use crate::input::DeviceShare;
use crate::play::{Handiwork, Pilot};
use cairnfall_bot::{Cpu, View};
use cairnfall_netplay::{Micros, Room};
use cairnfall_rules::{Action, Aim, Event, Seat, Ticked};
use rustc_hash::FxHashMap;

pub type SeatSink<'a> = &'a mut dyn FnMut(usize, Event);

#[derive(Default)]
pub enum Driver {
    /// Someone at this device.
    Person(Box<Pilot>),
    /// With its level, and once it plays, the seed of its round.
    Cpu(u8, Option<(u64, Box<Cpu>)>),
    /// A peer or a recording. Its ticks are run by the room or the playback, and only their events come here.
    #[default]
    Elsewhere,
}

impl Driver {
    pub fn person(share: DeviceShare) -> Self {
        Self::Person(Box::new(Pilot::new(share)))
    }

    pub fn cpu(level: u8) -> Self {
        Self::Cpu(level, None)
    }

    pub fn pilot(&mut self) -> Option<&mut Pilot> {
        if let Self::Person(pilot) = self { Some(pilot) } else { None }
    }

    pub fn is_person(&self) -> bool {
        matches!(self, Self::Person(_))
    }

    /// Runs the next tick of `seat`, and says whether one was due. A CPU that needs to think uses up one of the
    /// `thoughts`, and with none left lets the tick pass.
    pub(super) fn tick(
        &mut self,
        referee: &mut dyn Referee,
        seat: usize,
        now: Micros,
        thoughts: &mut usize,
        handiwork: &mut RoundsByHand,
        sink: SeatSink,
    ) -> bool {
        let due = if matches!(self, Self::Elsewhere) { None } else { referee.next_tick(now, seat) };
        let Some((due, boards)) = due.zip(referee.boards()) else { return false };
        match self {
            Self::Person(pilot) => {
                pilot.input.end_countdown();
                let (round, before) = ((boards.seed(), seat), boards.board(seat).clone());
                let actions = pilot.input.actions(due, &before);
                let ticked = referee.tick(now, seat, actions, sink);
                pilot.input.used(ticked.used);
                handiwork.entry(round).or_default().follow(before, &ticked.applied, pilot.presses());
            }
            Self::Cpu(level, cpu) => {
                cpu.take_if(|(seed, _)| *seed != boards.seed());
                // Two CPUs with the same luck would mirror each other to a draw.
                let luck = boards.seed().wrapping_add(seat as u64);
                let (_, cpu) = cpu.get_or_insert_with(|| (boards.seed(), Box::new(Cpu::new(*level, luck))));
                let left = thoughts.checked_sub(cpu.would_think(boards.board(seat)).into());
                *thoughts = left.unwrap_or(0);
                let actions = left.map(|_| cpu.tick(view(boards, seat))).unwrap_or_default();
                referee.tick(now, seat, &actions, sink);
            }
            Self::Elsewhere => {}
        }
        true
    }
}

/// How the people at this device have played, by a round's seed and their seat in it.
pub(super) type RoundsByHand = FxHashMap<(u64, usize), Handiwork>;

fn view(boards: Boards, seat: usize) -> View {
    match boards {
        Boards::Duel(duel) => View::in_duel(duel, Seat::BOTH[seat]),
        Boards::Battle(battle) => View::in_battle(battle, seat),
    }
}

/// What holds the round and says when its ticks are due: this device's clock, or a room.
pub trait Referee {
    fn boards(&self) -> Option<Boards<'_>>;
    /// When the next tick of a seat at this device fell due, if it has.
    fn next_tick(&mut self, now: Micros, seat: usize) -> Option<Micros>;
    fn tick(&mut self, now: Micros, seat: usize, actions: &[Action], sink: SeatSink) -> Ticked;
    /// For a person's seat.
    fn aim(&mut self, seat: usize, aim: Aim);
}

/// A room reports the events of the boards that are played here with all the others.
impl Referee for Room {
    fn boards(&self) -> Option<Boards<'_>> {
        match self.terms().game.is_party() {
            true => Some(self.party_round()?.arena().into()),
            false => Some(self.round()?.duel().into()),
        }
    }

    fn next_tick(&mut self, now: Micros, seat: usize) -> Option<Micros> {
        self.next_tick_of(now, seat)
    }

    fn tick(&mut self, now: Micros, seat: usize, actions: &[Action], _sink: SeatSink) -> Ticked {
        self.tick_of(now, seat, actions)
    }

    fn aim(&mut self, _seat: usize, aim: Aim) {
        self.set_aim(aim);
    }
}
