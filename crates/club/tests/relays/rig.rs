//! Devices whose parcels are plain bytes, so that only their travel is tested.

use crate::mock::{Program, Relays};
use cairnfall_club::relays::{Held, Holdings, Rations, RelaySync, Report, Setting, Taken};
use cairnfall_invite::{Address, Time};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

pub const DAY: u64 = 24 * 60 * 60;
const START: u64 = 1_798_286_400;

pub struct World {
    now_ms: Rc<Cell<u64>>,
    pub relays: Relays,
    pub urls: Vec<String>,
}

impl World {
    pub fn of(programs: &[Program]) -> Self {
        let now_ms = Rc::new(Cell::new(START * 1000));
        let clock = now_ms.clone();
        let relays = Relays::new(move || clock.get());
        let urls: Vec<_> = (0..programs.len()).map(|number| format!("wss://relay{number}.example")).collect();
        urls.iter().zip(programs).for_each(|(url, program)| relays.at(url).program = *program);
        Self { now_ms, relays, urls }
    }

    pub fn relay(&self, number: usize) -> std::cell::RefMut<'_, crate::mock::Relay> {
        self.relays.at(&self.urls[number])
    }

    pub fn seconds(&self) -> u64 {
        self.now_ms.get() / 1000
    }

    pub fn wait(&self, seconds: u64) {
        self.now_ms.set(self.now_ms.get() + seconds * 1000);
    }

    /// Each starts from its stored bytes, as after a restart.
    pub fn sync_together(&self, devices: &mut [&mut Device]) -> Vec<Report> {
        let addresses: Vec<Address> = self.urls.iter().map(|url| url.parse().unwrap()).collect();
        let begin = |device: &&mut Device| {
            let mut entropy = [device.number; 32];
            entropy[..8].copy_from_slice(&self.now_ms.get().to_le_bytes());
            let sync = RelaySync::new(Setting {
                relays: &addresses,
                club_secret: [device.club; 32],
                device_secret: [device.number; 32],
                entropy,
                bookmarks: &device.bookmarks,
                is_thorough: device.is_thorough,
            });
            (sync, Rations::from_bytes(&device.rations))
        };
        let mut syncs: Vec<_> = devices.iter().map(begin).collect();
        let clock = |device: &Device| self.seconds().saturating_add_signed(device.clock_error);
        let is_cut = |device: &Device| device.steps_left == Some(0);
        while syncs.iter().zip(&*devices).any(|((sync, _), device)| !sync.is_over() && !is_cut(device)) {
            let mut has_worked = false;
            for ((sync, rations), device) in syncs.iter_mut().zip(&mut *devices) {
                let time = Time { elapsed_ms: self.now_ms.get(), unix_seconds: clock(device) };
                if !is_cut(device) && sync.step(time, &self.relays, rations, *device) {
                    (has_worked, device.steps_left) = (true, device.steps_left.map(|left| left - 1));
                }
            }
            self.now_ms.set(self.now_ms.get() + if has_worked { 0 } else { 25 });
        }
        let end = |((sync, rations), device): ((RelaySync, Rations), &mut &mut Device)| {
            (device.bookmarks, device.rations, device.steps_left) =
                (sync.bookmarks(), rations.to_bytes(), None);
            sync.report(clock(device), &rations, *device)
        };
        syncs.into_iter().zip(devices).map(end).collect()
    }

    pub fn sync(&self, device: &mut Device) -> Report {
        self.sync_together(&mut [device]).remove(0)
    }

    /// Goes on for as long as the ration is all that holds it up.
    pub fn sync_fully(&self, device: &mut Device) -> Report {
        for _ in 0..100 {
            let report = self.sync(device);
            let Some(pause) = report.pause() else { return report };
            self.wait(pause);
        }
        panic!("it never finishes");
    }

    /// A device that has posted parcels of these sizes.
    pub fn member(&self, number: u8, sizes: &[usize]) -> Device {
        let mut device = Device::new(number);
        (0..).zip(sizes).for_each(|(part, &size)| device.write(part, size));
        self.sync_fully(&mut device);
        device
    }

    /// What someone who joins now would find.
    pub fn contents(&self) -> Parcels {
        let mut newcomer = Device { is_silent: true, ..Device::new(255) };
        self.sync(&mut newcomer);
        newcomer.parcels
    }

    /// Of any one relay, in a test that has one writer.
    pub fn most_events_in_a_minute(&self) -> usize {
        let most = |number| {
            let arrivals = self.relay(number).arrivals.clone();
            let from =
                |&start: &u64| arrivals.iter().filter(|&&at| (start..=start + 60_000).contains(&at)).count();
            arrivals.iter().map(from).max().unwrap_or(0)
        };
        (0..self.urls.len()).map(most).max().unwrap()
    }
}

/// By device and part. A parcel is those two, its sequence number, and that number again to its end.
pub type Parcels = BTreeMap<[u8; 2], Vec<u8>>;

#[derive(Clone, Default)]
pub struct Device {
    pub number: u8,
    pub club: u8,
    pub clock_error: i64,
    pub is_thorough: bool,
    /// It offers the relays nothing.
    pub is_silent: bool,
    /// The next sync is dropped after this many.
    pub steps_left: Option<usize>,
    pub parcels: Parcels,
    pub bookmarks: Vec<u8>,
    pub rations: Vec<u8>,
}

impl Device {
    pub fn new(number: u8) -> Self {
        Self { number, ..Self::default() }
    }

    pub fn write(&mut self, part: u8, size: usize) {
        let sequence = self.parcels.get(&[self.number, part]).map_or(1, |old| old[2] + 1);
        self.parcels
            .insert([self.number, part], [vec![self.number, part], vec![sequence; size - 2]].concat());
    }

    pub fn has_all_of(&self, other: &Self) -> bool {
        let mut own = other.parcels.iter().filter(|(address, _)| address[0] == other.number);
        own.all(|(address, bytes)| self.parcels.get(address) == Some(bytes))
    }
}

fn hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(1, |hash: u64, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
    })
}

impl Holdings for Device {
    fn held(&self) -> impl Iterator<Item = Held<'_>> {
        self.parcels.iter().filter(|_| !self.is_silent).map(|(address, bytes)| Held {
            address: hash(address),
            version: hash(&bytes[..3]),
            is_own: address[0] == self.number,
            bytes,
        })
    }

    fn take_in(&mut self, bytes: &[u8]) -> Option<Taken> {
        let (&address, body) = bytes.split_first_chunk()?;
        let sequence = *body.first().filter(|&&sequence| body == vec![sequence; body.len()])?;
        let is_new = self.parcels.get(&address).is_none_or(|old| old[2] < sequence);
        if is_new {
            self.parcels.insert(address, bytes.to_vec());
        }
        Some(Taken { version: hash(&bytes[..3]), is_new })
    }
}
