//! The clubs of this device, and the work that keeps them up to date while the player is at a menu.

use super::club_schedule::{Schedule, SyncStatus};
use super::{Context, Demand};
use crate::online::{Courier, Options, saved_options};
use crate::platform::Clock;
use cairnfall_club::relays::RelaySync;
use cairnfall_club::{ClubId, Clubs};
use cairnfall_records::Library;
use futures::channel::oneshot::Receiver;
use std::hint::black_box;
use std::mem::replace;

/// A turn takes no further step after this.
const MICROS_A_TURN: u64 = 4_000;

/// What the work needs of the next turn.
#[derive(Clone, Copy, PartialEq)]
pub enum Labour {
    Idle,
    /// A relay has yet to answer.
    Waiting,
    Busy,
}

pub struct ClubWork {
    /// Change it directly: what is new is stored and synced.
    pub model: Clubs,
    /// False while a page has yet to fetch the code for the work.
    pub has_code: bool,
    pub labour: Labour,
    courier: Courier,
    schedules: Vec<Schedule>,
    /// One club at a time, since they share the relays' ration.
    running: Option<(ClubId, RelaySync)>,
    /// Storage has been listed for the sync that is due, in case another window has been at work.
    has_looked: bool,
    is_at_leisure: bool,
    is_hidden: bool,
    /// The settings, and those with the publisher's choices once they have come.
    options: Option<(Options, Receiver<Options>, Option<Options>)>,
}

/// A page fetches this method late, as it does the screens', so it is called only through `dyn`.
trait LateWork {
    fn work(&mut self, library: &mut Library, clock: &dyn Clock);
}

impl ClubWork {
    pub fn new(courier: Courier, entropy: [u8; 32]) -> Self {
        Self {
            model: Clubs::new(entropy),
            has_code: true,
            labour: Labour::Idle,
            courier,
            schedules: Vec::new(),
            running: None,
            has_looked: false,
            is_at_leisure: false,
            is_hidden: false,
            options: None,
        }
    }

    /// Within a few seconds, however often it is asked.
    pub fn sync_now(&mut self, club: ClubId) {
        self.schedule(club).hasten();
    }

    pub fn status(&self, club: ClubId) -> SyncStatus {
        match self.schedules.iter().find(|schedule| schedule.club == club) {
            _ if self.model.get(club).is_some_and(|club| club.link().relays().is_empty()) => {
                SyncStatus::NoRelays
            }
            Some(schedule) => schedule.status,
            None => SyncStatus::Syncing,
        }
    }

    fn schedule(&mut self, club: ClubId) -> &mut Schedule {
        let place = self.schedules.iter().position(|schedule| schedule.club == club).unwrap_or_else(|| {
            self.schedules.push(Schedule::new(club));
            self.schedules.len() - 1
        });
        &mut self.schedules[place]
    }

    /// With the model at rest. The club whose turn it is goes to the back of the queue.
    fn begin_if_due(&mut self, clock: &dyn Clock) {
        let model = &self.model;
        self.schedules.retain(|schedule| model.get(schedule.club).is_some());
        let on_relays = model.all().iter().filter(|club| !club.link().relays().is_empty());
        let news: Vec<_> = on_relays.map(|club| (club.id(), club.own_news())).collect();
        news.iter().for_each(|&(club, own_news)| self.schedule(club).notice(own_news));
        let now = clock.unix_seconds();
        let due = self.schedules.iter().enumerate().find_map(|(place, schedule)| {
            let &(_, own_news) = news.iter().find(|news| news.0 == schedule.club && schedule.is_due(now))?;
            Some((place, schedule.club, own_news))
        });
        let Some((place, id, own_news)) = due else { return };
        self.labour = Labour::Busy;
        self.has_looked ^= true;
        if self.has_looked {
            return self.model.look_again();
        }
        self.schedules[place].begin(own_news);
        self.schedules[place..].rotate_left(1);
        self.running = self.model.get(id).map(|club| (id, club.begin_sync(clock.entropy(), false)));
    }

    fn carry(&mut self, deadline: u64, now: u64) {
        let Some((id, mut sync)) = self.running.take() else { return };
        let Some(club) = self.model.get_mut(id) else { return };
        let is_busy = self.courier.carry(&mut sync, club, deadline);
        if sync.is_over() {
            let report = self.courier.end(sync, club);
            self.schedule(id).end(&report, now);
        } else {
            self.running = Some((id, sync));
        }
        self.labour = if is_busy { Labour::Busy } else { Labour::Waiting };
    }
}

impl LateWork for ClubWork {
    fn work(&mut self, library: &mut Library, clock: &dyn Clock) {
        let (deadline, now) = (clock.now() + MICROS_A_TURN, clock.unix_seconds());
        if !self.is_at_leisure {
            if let Some((id, sync)) = self.running.take() {
                if let Some(club) = self.model.get_mut(id) {
                    self.courier.end(sync, club);
                }
                self.schedule(id).put_off(now);
            }
            return;
        }
        self.carry(deadline, now);
        while self.labour != Labour::Busy || clock.now() < deadline {
            if !self.model.work(library, now) {
                if self.running.is_none() {
                    self.begin_if_due(clock);
                }
                return;
            }
            self.labour = Labour::Busy;
        }
    }
}

impl Context {
    /// Call at the end of every turn, once the library has been read.
    pub fn tend_clubs(&mut self) {
        let clubs = &mut self.clubs;
        let is_at_leisure = self.demand != Demand::Frames && self.ui.has_menu();
        let was_at_leisure = replace(&mut clubs.is_at_leisure, is_at_leisure);
        if replace(&mut clubs.is_hidden, self.device.is_hidden) != self.device.is_hidden
            || self.was_interrupted
        {
            clubs.model.look_again();
        }
        clubs.labour = Labour::Idle;
        // The turn that brings up a result has had a game to store.
        if clubs.has_code && was_at_leisure && !(is_at_leisure && self.ui.is_scrolling()) {
            black_box(clubs as &mut dyn LateWork).work(&mut self.library, &*self.clock);
        }
    }

    /// The player's online settings with the publisher's: `relays()` for a new club, and `site` for its link. `None`
    /// for the few turns that they take to fetch.
    pub fn club_options(&mut self) -> Option<Options> {
        // Settings that cannot be read must not let the defaults in.
        let saved = saved_options(&self.settings).unwrap_or_else(|_| {
            let relays = Options::parse("", &self.settings.online.relays, "", "").ok();
            let mut options = relays.unwrap_or_default();
            options.shuns_defaults = true;
            options
        });
        self.clubs.options.take_if(|(from, ..)| *from != saved);
        let begin = || (saved.clone(), self.means.network.with_published(saved), None);
        let (_, coming, completed) = self.clubs.options.get_or_insert_with(begin);
        *completed = completed.take().or_else(|| coming.try_recv().ok().flatten());
        if completed.is_none() && self.demand == Demand::None {
            self.demand = Demand::Turns;
        }
        completed.clone()
    }
}
