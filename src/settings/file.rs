//! Loading and saving, and telling the player when either fails.

use super::Settings;
use super::schema::Reading;
use crate::language;
use crate::platform::settings_text::{self, Entry, Fault};

/// The longest text that is read, in bytes. With every setting in it, a file has about 2,000.
const LONGEST_TEXT: usize = 64 << 10;
/// A slider that is being dragged is saved no more often than this, in microseconds.
const SAVE_INTERVAL: u64 = 250_000;

/// Where the text of the settings is kept. An error is a sentence for the player.
pub trait SettingsStorage {
    /// Empty if none was saved.
    fn read_text(&self) -> Result<String, String>;
    fn write_text(&self, text: &str) -> Result<(), String>;
}

/// Keeps the stored settings in step with the ones in use.
///
/// A save reads the text afresh and changes only what the player changed in the game, so edits made by hand
/// meanwhile survive. A text with a mistake in it is never written to.
pub struct SettingsFile {
    storage: Box<dyn SettingsStorage>,
    /// The settings as last loaded or saved.
    stored: Settings,
    /// The settings at the last attempt to save, which is not repeated until they change again.
    attempted: Settings,
    next_save: u64,
    problem: Option<String>,
    news: Option<String>,
    /// The language of those two.
    told_in: &'static str,
}

impl SettingsFile {
    /// Loads what can be loaded. The rest keeps its defaults, and [`take_news`](Self::take_news) says why.
    pub fn load(storage: Box<dyn SettingsStorage>) -> (Settings, Self) {
        let (stored, problem, remark) = examine(&*storage);
        let mut settings = stored.clone();
        settings.bindings.adopt_places(crate::platform::keyboard::first_layout().as_ref());
        let (news, told_in) = (problem.clone().or(remark), language::spoken().tag());
        (settings, Self { storage, attempted: stored.clone(), stored, next_save: 0, problem, news, told_in })
    }

    /// Call once a frame: saves `settings` if they have changed.
    pub fn keep(&mut self, settings: &Settings, now: u64) {
        self.retell(settings);
        if now >= self.next_save && *settings != self.attempted {
            self.next_save = now + SAVE_INTERVAL;
            self.save(settings);
        }
    }

    /// The settings choose the language, so what is wrong with them is first said before it is known.
    fn retell(&mut self, settings: &Settings) {
        let spoken = language::spoken().tag();
        let has_changed = std::mem::replace(&mut self.told_in, spoken) != spoken;
        if has_changed && (self.problem.is_some() || self.news.is_some()) {
            let (_, problem, remark) = examine(&*self.storage);
            self.news = self.news.take().and(problem.clone().or(remark));
            self.problem = problem;
            self.save(settings);
        }
    }

    /// Saves any change at once, as before quitting.
    pub fn save(&mut self, settings: &Settings) {
        self.attempted = settings.clone();
        if *settings == self.stored {
            return;
        }
        let problem = self
            .storage
            .read_text()
            .and_then(|text| revise(&text, &self.stored, settings))
            .and_then(|text| self.storage.write_text(&text))
            .err();
        if problem.is_none() {
            self.stored = settings.clone();
        } else if problem != self.problem {
            self.news = problem.clone();
        }
        self.problem = problem;
    }

    /// Why settings are not being kept, for as long as that is so.
    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    /// A sentence that the player should see, given once.
    pub fn take_news(&mut self) -> Option<String> {
        self.news.take()
    }
}

fn examine(storage: &dyn SettingsStorage) -> (Settings, Option<String>, Option<String>) {
    match storage.read_text() {
        Ok(text) => understand(&text),
        Err(problem) => (Settings::default(), Some(problem), None),
    }
}

fn read(text: &str) -> Reading {
    let entries = match text.len() {
        ..=LONGEST_TEXT => settings_text::parse(text),
        _ => Err(Fault { line: None, cause: say!(settings_fault_too_large, size = LONGEST_TEXT >> 10) }),
    };
    entries.map_or_else(
        |fault| Reading { faults: vec![fault], ..Reading::default() },
        |entries| Reading::of(&entries),
    )
}

/// The settings in `text`, its first mistake, and the first thing in it that was passed over.
pub(super) fn understand(text: &str) -> (Settings, Option<String>, Option<String>) {
    let Reading { settings, faults, unknown } = read(text);
    (
        settings,
        faults.first().map(refusal),
        unknown.first().map(|fault| sentence(fault, say!(settings_fault_is_ignored))),
    )
}

/// `text` with whatever differs between `old` and `new` written in. An empty text gets every setting.
pub(super) fn revise(text: &str, old: &Settings, new: &Settings) -> Result<String, String> {
    let Reading { settings: on_file, faults, .. } = read(text);
    if let Some(fault) = faults.first() {
        return Err(refusal(fault));
    }
    let update =
        |text: &str, changes: &[Entry]| settings_text::update(text, changes).map_err(|fault| refusal(&fault));
    if text.trim().is_empty() {
        return update("", &new.entries());
    }
    let wanted = merge(&on_file, old, new);
    let text = update(text, &differences(&on_file, &wanted))?;
    // A key that a line has just given up would return to a default that has no line of its own.
    update(&text, &differences(&read(&text).settings, &wanted))
}

/// What is on file with the game's changes made to it. Going through the settings, rather than straight to the
/// text, settles a key that was bound both in the game and by hand.
fn merge(on_file: &Settings, old: &Settings, new: &Settings) -> Settings {
    let mut reading = Reading { settings: on_file.clone(), ..Reading::default() };
    for change in differences(old, new) {
        reading.take(&change);
    }
    reading.settings
}

fn differences(old: &Settings, new: &Settings) -> Vec<Entry> {
    let old = old.entries();
    new.entries().into_iter().filter(|entry| !old.contains(entry)).collect()
}

fn refusal(fault: &Fault) -> String {
    sentence(fault, say!(settings_fault_stops_saving))
}

fn sentence(fault: &Fault, outcome: &str) -> String {
    say!(sentences, first = settings_text::located(fault), second = outcome)
}
