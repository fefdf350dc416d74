//! What every screen shares. It holds no device: the clock, storage and network are handed to it, and the rest
//! passes in and out of each turn as data.

mod clipboard;
mod club_schedule;
mod clubs;
mod deck;
mod language;
mod person;
mod rules;
mod training;

pub use club_schedule::SyncStatus;
pub use clubs::Labour;

use crate::audio::{Audio, Music};
use crate::draw::Scenery;
use crate::input::{Audience, Command, Input, Report};
use crate::language::Told;
use crate::online::{Courier, Means, Network};
use crate::platform::{Clock, Launch, News, Request, Surroundings, day_of};
use crate::settings::{Settings, SettingsFile, SettingsStorage};
use crate::store::training::Training;
use crate::store::{TicketStorage, Tickets};
use crate::ui::Ui;
use cairnfall_club::relays::Dialer;
use cairnfall_invite::nostr::derive;
use cairnfall_records::{Library, Person, Storage};
use clipboard::Clipboard;
use language::Speech;
use std::rc::Rc;

/// What the game runs on.
pub struct Services {
    pub clock: Rc<dyn Clock>,
    pub records: Box<dyn Storage>,
    pub settings: Box<dyn SettingsStorage>,
    pub tickets: Rc<dyn TicketStorage>,
    pub network: Rc<dyn Network>,
    pub relays: Rc<dyn Dialer>,
    pub launch: Launch,
}

/// What a turn begins with.
pub struct Moment {
    pub surroundings: Surroundings,
    pub reports: Vec<Report>,
    pub news: Vec<News>,
}

/// Something from outside that the player wants opened.
pub enum Arrival {
    Text(String),
    File(Vec<u8>),
}

/// What a screen with a menu needs, beyond a picture whenever its own changes.
#[derive(Clone, Copy, PartialEq)]
pub enum Demand {
    None,
    /// It is waiting on the network or working at something.
    Turns,
    /// Something is being played beside the menu.
    Frames,
}

pub struct Context {
    /// When this turn began, by `clock`.
    pub now: u64,
    pub clock: Rc<dyn Clock>,
    pub means: Means,
    pub device: Surroundings,
    pub launch: Launch,
    /// The widgets, and in `ui.canvas` the drawing.
    pub ui: Ui,
    pub input: Input,
    pub audio: Audio,
    /// Change them directly: they take effect and are saved.
    pub settings: Settings,
    pub library: Library,
    pub clubs: clubs::ClubWork,
    /// It stays as the last screen set it.
    pub scenery: Scenery,
    /// Just before this turn the tab was hidden, the window lost the keyboard, or the phone was turned.
    pub was_interrupted: bool,
    /// What was pasted, dropped or picked. Unless the screen takes it, it is opened at the end of this turn.
    pub arrival: Option<Arrival>,
    pub requests: Vec<Request>,
    /// These three hold for one turn. The music's level, if a game is running.
    pub running_level: Option<u32>,
    pub demand: Demand,
    /// The player is in a room, or waits for one: the screen stays awake, and a hidden page still takes turns.
    pub is_in_room: bool,
    /// The first minute starts by itself at most once in a run, and never before a game that was asked for by name.
    pub may_start_first_minute: bool,
    pub speech: Speech,
    person: Person,
    training: Training,
    shelf: rules::ShelfCopy,
    deck_work: deck::DeckWork,
    clipboard: Clipboard,
    settings_file: SettingsFile,
    has_asked_to_keep_storage: bool,
}

impl Context {
    pub fn new(
        Services { clock, records, settings, tickets, network, relays, launch }: Services,
        device: Surroundings,
    ) -> Self {
        Speech::begin("", &launch.languages);
        let (mut settings, settings_file) = SettingsFile::load(settings);
        let speech = Speech::begin(&settings.language, &launch.languages);
        let mut library = Library::new(records);
        let entropy = clock.entropy();
        let person = library.who_is_playing(&settings.name, entropy);
        let courier = Courier::new(clock.clone(), relays, tickets.clone());
        // A file that cannot be read says nothing of the name, and is left alone.
        if settings_file.problem().is_none() && settings.name.is_empty() {
            settings.name = person.name().to_owned();
        }
        Self {
            now: clock.now(),
            clubs: clubs::ClubWork::new(courier, derive(&entropy, "clubs")),
            means: Means { clock: clock.clone(), network, tickets: Tickets(tickets) },
            clock,
            device,
            launch,
            ui: Ui::default(),
            input: Input::new(device.has_touch),
            audio: Audio::default(),
            settings,
            library,
            scenery: Scenery::Level(1),
            was_interrupted: false,
            arrival: None,
            requests: Vec::new(),
            running_level: None,
            demand: Demand::None,
            is_in_room: false,
            may_start_first_minute: true,
            speech,
            person,
            training: Training::default(),
            shelf: Default::default(),
            deck_work: deck::DeckWork::default(),
            clipboard: Clipboard::default(),
            settings_file,
            has_asked_to_keep_storage: false,
        }
    }

    /// Call in every turn in which a game runs: the music plays at this level, and the screen stays awake.
    pub fn game_is_running(&mut self, level: u32) {
        (self.running_level, self.demand) = (Some(level), Demand::Frames);
    }

    /// Call as a game begins: the music starts over, and a page goes full screen if the player wants that.
    pub fn start_game(&mut self) {
        self.audio.rewind();
        if self.settings.display.full_screen_on_start && self.device.suits_full_screen_play {
            self.requests.push(Request::FullScreen(true));
        }
    }

    /// Call once there is something stored that would be missed. Some browsers ask the player, so not before.
    pub fn keep_storage(&mut self) {
        if self.device.may_forget && !std::mem::replace(&mut self.has_asked_to_keep_storage, true) {
            self.requests.push(Request::KeepStorage);
        }
    }

    pub fn is_commanded(&self, command: Command) -> bool {
        self.input.commands().contains(&command)
    }

    /// Days since 1970, in UTC.
    pub fn today(&self) -> u32 {
        day_of(self.clock.unix_seconds())
    }

    pub fn random_seed(&self) -> u64 {
        self.clock.entropy().into_iter().fold(0, |seed, byte| seed << 8 | u64::from(byte))
    }

    /// Tells the player of an error, and carries on.
    pub fn or_toast<T>(&mut self, result: Result<T, impl Told>) -> Option<T> {
        result.map_err(|error| self.ui.toast(error)).ok()
    }

    /// Why settings are not being kept, for as long as that is so.
    pub fn settings_problem(&self) -> Option<&str> {
        self.settings_file.problem()
    }

    pub fn save_settings(&mut self) {
        self.settings_file.save(&self.settings);
    }

    pub fn begin_turn(&mut self, Moment { surroundings, mut reports, news }: Moment) {
        let is_upright = |device: Surroundings| device.size.y > device.size.x;
        let was_turned = surroundings.has_touch && is_upright(surroundings) != is_upright(self.device);
        (self.now, self.device) = (self.clock.now(), surroundings);
        (self.running_level, self.demand, self.is_in_room) = (None, Demand::None, false);
        self.follow_language();
        self.ui.guard(&mut reports, self.now);
        let audience = match (surroundings.is_typing, self.ui.has_menu()) {
            (true, _) => Audience::TextField,
            (_, true) => Audience::Menu,
            _ => Audience::Everyone,
        };
        self.input.read(&reports, self.now, audience, &self.settings);
        self.was_interrupted = surroundings.was_interrupted || was_turned || self.input.lost_focus();
        self.ui.canvas.look = self.settings.display.clone();
        self.ui.canvas.has_menu = self.ui.has_menu();
        self.ui.canvas.begin(surroundings.size, surroundings.pixel_ratio, self.now);
        self.ui.begin(&self.input, surroundings.safe_area, surroundings.is_typing);
        news.into_iter().for_each(|news| self.hear(news));
    }

    pub fn end_turn(&mut self) {
        // A hidden page may get no further turn.
        if self.was_interrupted {
            self.save_settings();
            _ = self.training.flush(&mut self.library);
        }
        self.settings_file.keep(&self.settings, self.now);
        if let Some(news) = self.settings_file.take_news() {
            self.ui.toast(news);
        }
        self.ui.end(self.now).for_each(|sound| self.audio.play(sound));
        let (music, effects) = self.settings.sound.volumes();
        self.audio.set_volumes(music, effects);
        self.audio.music(self.running_level.map(|level| Music { song: self.settings.sound.song, level }));
    }

    fn hear(&mut self, news: News) {
        match news {
            News::Copied => self.ui.toast(&self.clipboard.success),
            News::CopyRefused => self.clipboard.show_text(),
            News::Pasted(text) if text.trim().is_empty() => self.ui.toast(say!(clipboard_empty)),
            News::Pasted(text) => self.arrival = Some(Arrival::Text(text)),
            News::PasteRefused => self.ui.toast(say!(clipboard_paste_refused)),
            News::NoLanguage(tag) => self.do_without_language(&tag),
            News::Opened(file) => self.arrival = self.or_toast(file).map(Arrival::File),
            News::Saved(outcome) => self.ui.toast(outcome.unwrap_or_else(|error| error.0)),
        }
    }
}
