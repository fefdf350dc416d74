//! What passes between the game and its device in a turn, as plain data. Screens know the device only by these.

use super::{Error, system};
use macroquad::math::{Rect, Vec2};

/// The time, and chance.
pub trait Clock {
    /// Microseconds from some start. It never goes back.
    fn now(&self) -> u64;
    /// The wall clock, for dates. It can jump, so nothing is timed by it.
    fn unix_seconds(&self) -> u64;
    /// Bytes that nobody can guess.
    fn entropy(&self) -> [u8; 32];
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> u64 {
        super::now()
    }

    fn unix_seconds(&self) -> u64 {
        super::unix_seconds()
    }

    fn entropy(&self) -> [u8; 32] {
        super::random_bytes()
    }
}

/// The window or page, and the device around it, as a turn begins.
#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    /// In logical pixels.
    pub size: Vec2,
    pub pixel_ratio: f32,
    /// The part of the window that is clear of notches and rounded corners.
    pub safe_area: Rect,
    /// A page cannot close itself, and its browser decides when it is full screen.
    pub is_page: bool,
    /// A finger is the main pointer.
    pub has_touch: bool,
    pub has_gamepad: bool,
    /// [`Request::Paste`] works. Browsers keep it for https; the paste keys work everywhere.
    pub can_paste: bool,
    pub has_share_sheet: bool,
    pub can_full_screen: bool,
    /// A game may enter full screen unasked.
    pub suits_full_screen_play: bool,
    pub is_full_screen: bool,
    /// The browser has not promised to keep what is stored.
    pub may_forget: bool,
    /// A text field has the keyboard.
    pub is_typing: bool,
    /// The tab was hidden, or the browser left full screen.
    pub was_interrupted: bool,
    /// Nobody can see the page, and nothing is drawn. See [`Stance::goes_on_hidden`].
    pub is_hidden: bool,
    /// The window or tab is closing, or the program was told to stop. This turn is the last.
    pub is_closing: bool,
}

/// What the address of a page asked for, and what its tab remembers. A window has only the languages.
#[derive(Clone, Default)]
pub struct Launch {
    /// The whole address, with any `#invite` or `#replay`.
    pub link: Option<String>,
    /// The folder that the page came from, ending in a slash.
    pub site: Option<String>,
    pub play: Option<String>,
    pub seed: Option<String>,
    pub watch: Option<String>,
    pub cpu: Option<String>,
    /// The last [`Request::NoteInTab`] before this page was loaded.
    pub tab_note: Option<String>,
    /// The tags of those that the browser or system is set to, the favourite first.
    pub languages: Vec<String>,
}

/// Something for the device to do after this turn. How it went comes back as [`News`].
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Copy(String),
    /// Through the share sheet. If that fails, the link is copied.
    Share(String),
    Paste,
    PickFile,
    SaveFile {
        name: String,
        bytes: Vec<u8>,
    },
    FullScreen(bool),
    /// For this many milliseconds.
    Vibrate(u32),
    /// Asks a browser not to clear the storage by itself.
    KeepStorage,
    /// Shows this in the tab's title until the player is back at the page. Nothing, if they are there now.
    Attention(String),
    /// For the next page in this tab, or in a duplicate of it: after a reload, or once the browser has
    /// discarded and restored the tab.
    NoteInTab(Option<String>),
    /// By its tag. Once it has come, the language has a catalogue.
    FetchLanguage(&'static str),
}

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Copied,
    CopyRefused,
    /// By [`Request::Paste`], or by key outside a text field.
    Pasted(String),
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a browser refuses"))]
    PasteRefused,
    /// The one with this tag could not be fetched.
    NoLanguage(String),
    /// A file that was picked, or dropped on the game.
    Opened(Result<Vec<u8>, Error>),
    /// What became of a file that was to be saved, as a sentence.
    Saved(Result<String, Error>),
}

/// What holds for as long as a turn says so.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Stance {
    pub keeps_screen_awake: bool,
    /// How many presses of a browser's Back button are the game's to answer. At 0, a page may reload to update.
    pub depth: usize,
    /// A hidden page still gets turns, twenty a second, for as long as its browser lets it run.
    pub goes_on_hidden: bool,
    /// A page keeps its version, across reloads too, and reloads by itself if it loses its graphics.
    /// After a reload, the first turn that does not say so lets the version go.
    pub is_in_room: bool,
}

impl Request {
    pub fn perform(self) {
        use system::{device, errands};
        match self {
            Self::Copy(text) => errands::copy(&text),
            Self::Share(link) => errands::share(&link),
            Self::Paste => errands::paste(),
            Self::PickFile => errands::pick_file(),
            Self::SaveFile { name, bytes } => errands::save_file(&name, &bytes),
            Self::FullScreen(wanted) => device::set_full_screen(wanted),
            Self::FetchLanguage(tag) => errands::fetch_language(tag),
            Self::Vibrate(milliseconds) => device::vibrate(milliseconds),
            Self::KeepStorage => device::keep_storage(),
            Self::Attention(text) => device::call_attention(&text),
            Self::NoteInTab(note) => system::launch::note_in_tab(note.as_deref()),
        }
    }
}

/// How soon the game wants to go on, in microseconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    /// Until its next turn, if no input comes first.
    pub turn: u64,
    /// From one picture to the next.
    pub picture: u64,
}

/// The game, as the platform's loop drives it.
pub trait Game {
    /// Reads input, advances, and lays out a picture. None once the game has closed.
    fn turn(&mut self) -> Option<Pace>;
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "input wakes a page by itself"))]
    fn has_input(&mut self) -> bool;
    /// Whether the picture differs from the one on the screen.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "a window draws to hear its input"))]
    fn has_new_picture(&self) -> bool;
    fn show(&mut self);
}
