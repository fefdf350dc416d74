//! The files of clubs. The library wraps them, makes room and carries memberships; their bodies are the club's business.

use super::backup::{Kind, Packer};
use super::space::Worth;
use super::{Library, LibraryError};
use crate::Cause;
use crate::format::envelope::Envelope;
use cairnfall_identity::PublicKey;

/// Clubs that were left count too.
const MAX_IMPORTED_MEMBERSHIPS: usize = 64;

/// The kinds of file that clubs keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClubFolder {
    /// A body begins with a person's key and a club's 16-byte id, and the file is named for them in hexadecimal,
    /// with a dash between. These go into a records file, and are removed with their person.
    Memberships,
    /// What holds for this device alone.
    Notes,
    /// What this device has said to its clubs.
    OwnParcels,
    /// These displace nothing, and are the first to make way, in the order of their names.
    OthersParcels,
}

impl ClubFolder {
    fn name(self) -> &'static str {
        match self {
            Self::Memberships => "clubs",
            Self::Notes => "club-notes",
            Self::OwnParcels => "club-own",
            Self::OthersParcels => "club-parcels",
        }
    }

    fn file(self, name: &str) -> String {
        format!("{}/{name}", self.name())
    }

    fn envelope(self) -> Envelope {
        let magic = match self {
            Self::Memberships => *b"CFCM",
            Self::Notes => *b"CFCN",
            Self::OwnParcels | Self::OthersParcels => *b"CFCP",
        };
        Envelope { name: "records file", magic, version: 1, max_bytes: 1 << 20 }
    }
}

impl Library {
    pub fn club_files(&self, folder: ClubFolder) -> Result<Vec<String>, LibraryError> {
        Ok(self.storage.list(folder.name())?)
    }

    /// Its body, if it is there.
    pub fn club_file(&self, folder: ClubFolder, name: &str) -> Result<Option<Vec<u8>>, LibraryError> {
        let Some(file) = self.storage.read(&folder.file(name))? else { return Ok(None) };
        Ok(Some(folder.envelope().open(&file)?.to_vec()))
    }

    pub fn keep_club_file(
        &mut self,
        folder: ClubFolder,
        name: &str,
        body: &[u8],
    ) -> Result<(), LibraryError> {
        let (file, bytes) = (folder.file(name), folder.envelope().seal(body));
        match folder {
            ClubFolder::Memberships | ClubFolder::Notes => self.write(&file, &bytes, Worth::Lasting),
            // It can be made again, so it is worth no game that was played here.
            ClubFolder::OwnParcels => self.write(&file, &bytes, Worth::OthersRecord),
            ClubFolder::OthersParcels => Ok(self.storage.write(&file, &bytes)?),
        }
    }

    pub fn remove_club_file(&mut self, folder: ClubFolder, name: &str) -> Result<(), LibraryError> {
        Ok(self.storage.remove(&folder.file(name))?)
    }

    /// Their files, with the first to make way last.
    pub(super) fn others_parcels(&self) -> Vec<String> {
        let mut names = self.club_files(ClubFolder::OthersParcels).unwrap_or_default();
        names.sort();
        names.iter().rev().map(|name| ClubFolder::OthersParcels.file(name)).collect()
    }

    pub(super) fn memberships_of(&self, person: PublicKey) -> Result<Vec<String>, LibraryError> {
        let (mut names, theirs) = (self.club_files(ClubFolder::Memberships)?, format!("{person}-"));
        names.retain(|name| name.starts_with(&theirs));
        Ok(names)
    }

    pub(super) fn forget_memberships(&mut self, person: PublicKey) -> Result<(), LibraryError> {
        let names = self.memberships_of(person)?;
        names.iter().try_for_each(|name| self.remove_club_file(ClubFolder::Memberships, name))
    }

    pub(super) fn pack_memberships(&self, packer: &mut Packer) -> Result<(), LibraryError> {
        for person in self.people() {
            for name in self.memberships_of(person.key())? {
                let file = self.storage.read(&ClubFolder::Memberships.file(&name))?;
                if let Some(file) = file.filter(|file| file.len() > crate::format::envelope::HEAD_BYTES) {
                    packer.add(Kind::Membership, &file);
                }
            }
        }
        Ok(())
    }

    /// One that is here stays as it is, so an old file puts nobody back in a club that they have left.
    pub(super) fn import_membership(&mut self, bytes: &[u8]) -> Result<(), LibraryError> {
        let envelope = ClubFolder::Memberships.envelope();
        let malformed = envelope.error(Cause::Malformed);
        let (person, rest) = envelope.open(bytes)?.split_first_chunk().ok_or(malformed)?;
        let (person, club) = (PublicKey::from_bytes(*person), rest.first_chunk::<16>().ok_or(malformed)?);
        let name = club.iter().fold(format!("{person}-"), |name, byte| format!("{name}{byte:02x}"));
        let known = self.memberships_of(person)?;
        let is_wanted = !known.contains(&name) && known.len() < MAX_IMPORTED_MEMBERSHIPS;
        if is_wanted && self.people.borrow().with_key(person).is_some() {
            self.write(&ClubFolder::Memberships.file(&name), bytes, Worth::OthersRecord)?;
            self.club_changes += 1;
        }
        Ok(())
    }
}
