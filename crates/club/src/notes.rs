//! What holds for one club on this device alone. It goes into no records file, so a restored home is a new device.

use crate::bytes::{Reader, Writer, hash};
use crate::{Club, ClubLink};
use cairnfall_identity::PublicKey;
use cairnfall_records::{ClubFolder, Library, LibraryError};

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Notes {
    /// Random. It gives this device addresses of its own.
    pub secret: [u8; 32],
    pub hidden: Vec<PublicKey>,
    /// The news that people here have seen, the latest last.
    pub seen: Vec<u64>,
    /// Those who have left, while no relay has been told. This outlives their person.
    pub farewells: Vec<PublicKey>,
    /// They hold a change that storage does not.
    pub are_unsaved: bool,
}

impl Notes {
    pub fn device(&self) -> u64 {
        u64::from_le_bytes(hash(&[b"cairnfall device", &self.secret]))
    }

    pub fn load(library: &Library, name: &str) -> Option<(ClubLink, Self)> {
        let body = library.club_file(ClubFolder::Notes, name).ok()??;
        let mut reader = Reader(&body);
        let link = ClubLink::from_bytes(reader.piece()?).filter(|link| link.id().to_string() == name)?;
        let (secret, seen) = (reader.array()?, reader.numbers()?);
        let (hidden, farewells) = (reader.keys()?, reader.keys()?);
        Some((link, Self { secret, hidden, seen, farewells, are_unsaved: false }))
    }

    fn to_bytes(&self, link: &ClubLink) -> Vec<u8> {
        let joined = |keys: &[PublicKey]| keys.iter().flat_map(|key| *key.as_bytes()).collect::<Vec<u8>>();
        let start = Writer::default().piece(link.as_bytes()).bytes(&self.secret).numbers(&self.seen);
        start.piece(&joined(&self.hidden)).piece(&joined(&self.farewells)).0
    }
}

impl Club {
    /// Takes in what another window has noted, unless this one has changes of its own to save.
    pub(crate) fn read_notes(&mut self, library: &Library) {
        if self.notes.are_unsaved {
            return;
        }
        match Notes::load(library, &self.id().to_string()) {
            Some((_, notes)) => self.set_notes(notes),
            None => self.notes.are_unsaved = true,
        }
    }

    /// Changes the notes as they are in storage now. If they cannot be saved, the change holds for this run.
    pub(crate) fn note(
        &mut self,
        library: &mut Library,
        change: &dyn Fn(&mut Notes),
    ) -> Result<(), LibraryError> {
        self.read_notes(library);
        let mut notes = self.notes.clone();
        change(&mut notes);
        if notes == self.notes && !notes.are_unsaved {
            return Ok(());
        }
        let saved =
            library.keep_club_file(ClubFolder::Notes, &self.id().to_string(), &notes.to_bytes(&self.link));
        self.filing.fault = saved.clone().err().or(self.filing.fault.take());
        self.set_notes(Notes { are_unsaved: saved.is_err(), ..notes });
        saved
    }

    fn set_notes(&mut self, notes: Notes) {
        for dossier in &mut self.dossiers {
            dossier.is_shown &=
                notes.hidden.contains(&dossier.member) == self.notes.hidden.contains(&dossier.member);
        }
        self.notes = notes;
    }
}
