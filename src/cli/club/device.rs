//! This device's records and clubs, and whoever plays on it.

use crate::platform::{random_bytes, unix_seconds};
use crate::settings::{Settings, SettingsFile};
use crate::store::DeviceStorage;
use anyhow::{bail, ensure};
use cairnfall_club::{Club, ClubId, ClubLink, Clubs};
use cairnfall_identity::name;
use cairnfall_records::{CatchingUp, Library, Person};

pub struct Device {
    pub settings: Settings,
    pub settings_file: SettingsFile,
    pub library: Library,
    pub person: Person,
    pub clubs: Clubs,
}

pub fn is_same(one: &str, other: &str) -> bool {
    name::tidy(one).to_lowercase() == name::tidy(other).to_lowercase()
}

impl Device {
    pub fn open() -> Self {
        let (settings, settings_file) = SettingsFile::load(Box::new(DeviceStorage));
        let mut library = Library::new(Box::new(DeviceStorage));
        let person = library.who_is_playing(&settings.name, random_bytes());
        let mut device = Self { settings, settings_file, library, person, clubs: Clubs::new(random_bytes()) };
        device.settle();
        device
    }

    /// Packs this device's bests, simulates the others' and stores both.
    pub fn settle(&mut self) {
        while self.library.catch_up() != CatchingUp::Done {}
        self.clubs.settle(&mut self.library, unix_seconds());
    }

    pub fn join(&mut self, link: &ClubLink, name: Option<String>) -> anyhow::Result<()> {
        if let Some(name) = name.map(|name| name::tidy(&name)) {
            let limit = name::MAX_CHARACTERS;
            ensure!((1..=limit).contains(&name::length(&name)), "A name has from 1 to {limit} characters.");
            let person = self.library.who_is_playing(&name, random_bytes());
            self.play_as(person)?;
        }
        self.clubs.join(&mut self.library, link, &self.person)?;
        self.settle();
        if self.person.name().is_empty() {
            eprintln!("You have no name yet; join again with --name, or set one in the game.");
        }
        Ok(())
    }

    pub fn play_as(&mut self, mut person: Person) -> anyhow::Result<()> {
        self.library.play_as(&mut person)?;
        self.settings.name = name::clean(person.name(), name::MAX_CHARACTERS);
        self.settings_file.save(&self.settings);
        self.person = person;
        self.settle();
        self.settings_file.problem().map_or(Ok(()), |problem| bail!("{problem}"))
    }

    /// The one that is named, or else all of this person's. There is at least one.
    pub fn chosen(&self, named: Option<String>) -> anyhow::Result<Vec<ClubId>> {
        let mine = self.clubs.of(self.person.key());
        let Some(named) = named else {
            let all: Vec<_> = mine.map(Club::id).collect();
            ensure!(!all.is_empty(), "You are in no club; make one with `club new`, or use `club join`.");
            return Ok(all);
        };
        let linked = ClubLink::is_link(&named).then(|| ClubLink::from_link(&named)).transpose()?;
        let is_meant = |club: &&Club| match &linked {
            Some(link) => link.id() == club.id(),
            None => is_same(club.link().name(), &named) || is_same(&club.id().to_string(), &named),
        };
        let meant: Vec<_> = mine.filter(is_meant).map(Club::id).collect();
        let name = linked.as_ref().map_or(&named[..], ClubLink::name);
        ensure!(!meant.is_empty(), "You are in no club called \"{name}\"; `club list` prints yours.");
        ensure!(
            meant.len() == 1,
            "Several clubs are called \"{name}\"; give the id that `club list` prints."
        );
        Ok(meant)
    }
}
