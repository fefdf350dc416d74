//! A sync of the real model. The benchmark uses it too.

use crate::mock::Relays;
use crate::support::{Device, NOW, entropy};
use cairnfall_club::ClubLink;
use cairnfall_club::relays::{Rations, Report};
use cairnfall_invite::Time;
use std::cell::Cell;
use std::rc::Rc;

pub struct Internet {
    now_ms: Rc<Cell<u64>>,
    pub relays: Relays,
}

impl Internet {
    pub fn new() -> Self {
        let now_ms = Rc::new(Cell::new(NOW * 1000));
        let clock = now_ms.clone();
        Self { now_ms, relays: Relays::new(move || clock.get()) }
    }

    /// With a whole ration. `run` takes each step, and returns what it does.
    pub fn sync_by(
        &self,
        device: &mut Device,
        link: &ClubLink,
        mut run: impl FnMut(&mut dyn FnMut() -> bool) -> bool,
    ) -> Report {
        let (club, mut rations) = (device.clubs.get_mut(link.id()).unwrap(), Rations::default());
        let mut sync = club.begin_sync(entropy(), false);
        while !sync.is_over() {
            let time = Time { elapsed_ms: self.now_ms.get(), unix_seconds: self.now_ms.get() / 1000 };
            if !run(&mut || sync.step(time, &self.relays, &mut rations, club)) {
                self.now_ms.set(self.now_ms.get() + 25);
            }
        }
        let report = sync.report(self.now_ms.get() / 1000, &rations, club);
        club.end_sync(sync, &report);
        while run(&mut || device.clubs.work(&mut device.library, device.now)) {}
        report
    }

    pub fn sync(&self, device: &mut Device, link: &ClubLink) -> Report {
        self.sync_by(device, link, |step| step())
    }
}
