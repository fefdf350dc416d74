//! A world of devices for the game to run on.

mod clubs;
mod disk;
mod friends;
mod network;
mod party;
mod playing;
#[path = "../../../crates/club/tests/relays/mock.rs"]
pub mod relays;
mod tab;
#[path = "../../../crates/netplay/tests/sessions/simulator/network.rs"]
mod wire;

pub use disk::Disk;
pub use friends::Friends;
pub use party::Party;
pub use tab::{Tab, WINDOW};
pub use wire::{BROADBAND, POOR_WIFI};

use crate::platform::{Clock, Launch, SECOND};
use cairnfall_random::Random;
use network::Switchboard;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

pub const MILLISECOND: u64 = SECOND / 1000;
const FRAME: u64 = SECOND / 60 + 1;
/// Noon on 26 December 2026.
const NOON: u64 = 1_798_286_400;

pub struct VirtualClock {
    now: Cell<u64>,
    random: RefCell<Random>,
}

impl Clock for VirtualClock {
    /// Looking takes a moment, so that work with a deadline comes to an end.
    fn now(&self) -> u64 {
        self.now.replace(self.now.get() + 20)
    }

    fn unix_seconds(&self) -> u64 {
        NOON + self.now.get() / SECOND
    }

    fn entropy(&self) -> [u8; 32] {
        [0; 32].map(|_| self.random.borrow_mut().below(256) as u8)
    }
}

pub struct World {
    clock: Rc<VirtualClock>,
    network: Rc<Switchboard>,
    pub relays: relays::Relays,
    /// Between the turns of a tab that nobody touches.
    least_gap: Cell<u64>,
    tabs: RefCell<Vec<Weak<RefCell<tab::Running>>>>,
}

impl World {
    pub fn new() -> Rc<Self> {
        Self::with_links(BROADBAND)
    }

    /// A tab that nobody touches takes fewer turns, which keeps the tests of a crowd or a long way quick.
    pub fn of_slow_devices() -> Rc<Self> {
        let world = Self::new();
        world.least_gap.set(40 * MILLISECOND);
        world
    }

    pub fn with_links(preset: wire::Preset) -> Rc<Self> {
        let clock = Rc::new(VirtualClock { now: SECOND.into(), random: Random::new(1, 1).into() });
        let watched = clock.clone();
        Rc::new(Self {
            relays: relays::Relays::new(move || NOON * 1000 + watched.now.get() / MILLISECOND),
            network: Rc::new(Switchboard::new(clock.clone(), preset)),
            clock,
            least_gap: Cell::default(),
            tabs: RefCell::default(),
        })
    }

    /// Lets time pass, with a turn for each tab that is due one.
    pub fn wait(&self, millis: u64) {
        for _ in 0..(millis * MILLISECOND).div_ceil(FRAME) {
            self.skip(FRAME);
            let tabs: Vec<_> = self.tabs.borrow().iter().filter_map(Weak::upgrade).collect();
            tabs.iter().for_each(|tab| tab.borrow_mut().turn_if_due(self.least_gap.get()));
        }
    }

    pub fn exchange(&self) -> &network::Exchange {
        &self.network.0
    }

    /// Lets time pass with no turn for anyone.
    pub fn skip(&self, micros: u64) {
        self.clock.now.set(self.clock.now.get() + micros);
    }

    /// The game's page, at an address such as `?play=zen&seed=5` or `#replay=…`.
    pub fn open(self: &Rc<Self>, disk: &Disk, address: &str) -> Tab {
        self.open_with_note(disk, address, None)
    }

    /// In a tab that remembers `tab_note` from an earlier page.
    pub fn open_with_note(self: &Rc<Self>, disk: &Disk, address: &str, tab_note: Option<String>) -> Tab {
        let option = |name: &str| {
            let mut pairs =
                address.split('#').next()?.split(['?', '&']).filter_map(|pair| pair.split_once('='));
            pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
        };
        let site = "https://example.org/";
        let link =
            Some(if address.starts_with(site) { address.to_owned() } else { [site, address].concat() });
        let [play, seed, watch, cpu] = ["play", "seed", "watch", "cpu"].map(option);
        Tab::open(
            self,
            disk,
            Launch {
                link,
                site: Some(site.to_owned()),
                play,
                seed,
                watch,
                cpu,
                tab_note,
                languages: disk.languages.clone(),
            },
        )
    }
}

/// A new device with the game open at `address`, for a player who has seen the controls.
pub fn visit(address: &str) -> (Rc<World>, Disk, Tab) {
    let (world, disk) = (World::new(), Disk::of(""));
    let tab = world.open(&disk, address);
    (world, disk, tab)
}
