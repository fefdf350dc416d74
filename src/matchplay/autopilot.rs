//! The CPU in an online seat. To the session it is a player like any other.

use cairnfall_bot::{Cpu, View};
use cairnfall_netplay::{Micros, SeatSink, Session};

pub struct Autopilot {
    pub level: u8,
    /// With the seed of the round that it is playing.
    cpu: Option<(u64, Cpu)>,
}

impl Autopilot {
    pub fn new(level: u8) -> Self {
        Self { level, cpu: None }
    }

    /// Runs the ticks that are due.
    pub fn play(&mut self, session: &mut Session, now: Micros, sink: SeatSink) {
        let seat = session.seat();
        while session.next_tick(now).is_some()
            && let Some(round) = session.round()
        {
            let seed = round.duel().seed();
            self.cpu.take_if(|(played, _)| *played != seed);
            // Two CPUs with the same luck would mirror each other to a draw.
            let luck = seed.wrapping_add(seat.index() as u64);
            let (_, cpu) = self.cpu.get_or_insert_with(|| (seed, Cpu::new(self.level, luck)));
            let actions = cpu.tick(View::in_duel(round.duel(), seat));
            session.tick(now, &actions, sink);
        }
    }
}
