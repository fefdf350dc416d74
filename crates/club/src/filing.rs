//! Parcels in storage: one file each, which is the only copy of the replays in it.
//!
//! A file is named for its parcel's digest, and an old one is removed only once what replaces it is stored. So a kill
//! or a second window can leave two at one address, which merge as any two do, but never none.

use crate::bytes::{Digest, Reader, Writer};
use crate::dossier::{Dossier, Held};
use crate::game::Verdict;
use crate::{Club, Parcel, ParcelAddress};
use cairnfall_records::{Cause, ClubFolder, Library, LibraryError};

const FILES_A_STEP: usize = 8;
const MAX_BOOKMARK_BYTES: usize = 64 << 10;

/// A stored parcel.
pub struct File {
    folder: ClubFolder,
    name: String,
    address: ParcelAddress,
    digest: Digest,
    /// What it has before the parcel.
    remarks: Vec<u8>,
    bytes: usize,
}

#[derive(Default)]
pub struct Filing {
    unread: Vec<(ClubFolder, String)>,
    /// Files that cannot be read.
    passed_over: Vec<String>,
    /// Whether all that the first look found has been read.
    pub is_loaded: bool,
    bookmarks: Vec<u8>,
    has_new_bookmarks: bool,
    /// A parcel was damaged, so the bookmarks may have run ahead.
    has_lost_any: bool,
    /// Why a write has failed since the last look.
    pub fault: Option<LibraryError>,
}

impl Held {
    fn folder(&self) -> ClubFolder {
        if self.lineage.is_some() { ClubFolder::OwnParcels } else { ClubFolder::OthersParcels }
    }

    fn remarks(&self) -> Vec<u8> {
        let verdicts =
            self.games.iter().map(|game| game.as_ref().map_or(Verdict::Unknown, |it| it.verdict.get()));
        let verdicts: Vec<u8> = verdicts.map(|verdict| verdict as u8).collect();
        Writer::default().piece(&verdicts).numbers(self.lineage.as_deref().unwrap_or_default()).0
    }

    fn is_in(&self, file: &File) -> bool {
        (file.digest, file.folder) == (self.parcel.digest(), self.folder())
    }
}

impl Dossier {
    /// Whether a file has been outlived, by a parcel that is stored or by a limit.
    fn can_spare(&self, file: &File) -> bool {
        let heir = self.held.iter().find(|held| held.parcel.address() == file.address);
        heir.is_none_or(|heir| !heir.is_in(file) && self.files.iter().any(|other| heir.is_in(other)))
    }
}

impl Club {
    /// What [`Self::set_bookmarks`] was last given, if all that was held then is held now.
    pub fn bookmarks(&self) -> &[u8] {
        &self.filing.bookmarks
    }

    /// Keeps up to 64 KiB for whoever fetches the parcels, to say how far it has come. They are stored only once every
    /// parcel is, and are the first to make way.
    pub fn set_bookmarks(&mut self, bookmarks: Vec<u8>) {
        if bookmarks != self.filing.bookmarks && bookmarks.len() <= MAX_BOOKMARK_BYTES {
            // Another window may have made room since the last look.
            (self.filing.bookmarks, self.filing.has_new_bookmarks, self.must_look) = (bookmarks, true, true);
        }
    }

    /// Compares what is known to be stored with the `names` in a folder.
    pub(crate) fn list(&mut self, folder: ClubFolder, names: &[String]) {
        let id = self.id().to_string();
        let mut new: Vec<&String> =
            names.iter().filter(|name| name.starts_with(&id) && **name != id).collect();
        new.sort();
        let mut is_known = vec![false; new.len()];
        for dossier in &mut self.dossiers {
            let before = dossier.files.len();
            dossier.files.retain(|file| {
                file.folder != folder || new.binary_search(&&file.name).map(|at| is_known[at] = true).is_ok()
            });
            dossier.is_filed &=
                dossier.files.len() == before && !dossier.held.iter().any(|held| held.lacks_room);
            dossier.held.iter_mut().for_each(|held| held.lacks_room = false);
        }
        let Filing { unread, passed_over, .. } = &mut self.filing;
        unread.retain(|(its, _)| *its != folder);
        let new =
            new.into_iter().zip(is_known).filter(|(name, is_known)| !is_known && !passed_over.contains(name));
        unread.extend(new.map(|(name, _)| (folder, name.clone())));
    }

    /// Reads a few of the files that were listed. False if none is left.
    pub(crate) fn read_some(&mut self, library: &mut Library) -> bool {
        if self.filing.unread.is_empty() && self.filing.is_loaded {
            return false;
        }
        let unread = &mut self.filing.unread;
        for (folder, name) in unread.split_off(unread.len().saturating_sub(FILES_A_STEP)) {
            let is_damaged = match library.club_file(folder, &name) {
                Ok(Some(body)) if self.take_in(folder, &name, &body).is_some() => continue,
                // Another window has replaced it, or made room.
                Ok(None) => {
                    (self.must_look, self.filing.has_lost_any) = (true, true);
                    false
                }
                Err(LibraryError::Open(fault)) => !matches!(fault.cause(), Cause::NewerFormat { .. }),
                _ => false,
            };
            if is_damaged {
                self.filing.has_lost_any = true;
                _ = library.remove_club_file(ClubFolder::OthersParcels, &self.id().to_string());
                _ = library.remove_club_file(folder, &name);
            }
            self.filing.passed_over.push(name);
        }
        if self.filing.unread.is_empty() && !std::mem::replace(&mut self.filing.is_loaded, true) {
            let stored = library.club_file(ClubFolder::OthersParcels, &self.id().to_string()).ok().flatten();
            self.filing.bookmarks = stored.filter(|_| !self.filing.has_lost_any).unwrap_or_default();
        }
        true
    }

    /// Its signature was checked, and its games simulated, before it was stored.
    fn take_in(&mut self, folder: ClubFolder, name: &str, body: &[u8]) -> Option<()> {
        let mut reader = Reader(body);

        let (filed_verdicts, lineage) = (reader.piece()?.to_vec(), reader.numbers()?);
        let parcel =
            Parcel::read(&self.link, reader.0.to_vec()).ok().filter(|it| self.name_for(it) == name)?;

        let (member, address, digest) = (parcel.member(), parcel.address(), parcel.digest());
        let lineage = (folder == ClubFolder::OwnParcels).then_some(lineage);
        self.merge(Held { filed_verdicts, lineage, ..Held::new(parcel) });
        let remarks = body[..body.len() - reader.0.len()].to_vec();
        let dossier = self.dossier_mut(member);
        dossier.files.push(File {
            folder,
            name: name.to_owned(),
            address,
            digest,
            remarks,
            bytes: body.len(),
        });
        dossier.is_filed = false;
        Some(())
    }

    fn name_for(&self, parcel: &Parcel) -> String {
        format!("{}-{}", self.id(), hex::encode(parcel.digest()))
    }

    /// The bytes of others' parcels in storage.
    pub(crate) fn stored_bytes(&self) -> usize {
        let files = self.dossiers.iter().flat_map(|dossier| &dossier.files);
        files.filter(|file| file.folder == ClubFolder::OthersParcels).map(|file| file.bytes).sum()
    }

    /// Writes one file, or tidies one member's. `room` is what others' parcels may still take. False if all is done.
    pub(crate) fn file_some(&mut self, library: &mut Library, room: Room) -> bool {
        let Some(at) = self.dossiers.iter().position(|dossier| !dossier.is_filed && !self.is_trying(dossier))
        else {
            return self.file_bookmarks(library);
        };
        if !self.file_a_parcel(at, library, room) {
            let dossier = &mut self.dossiers[at];
            while let Some(spare) = dossier.files.iter().position(|file| dossier.can_spare(file)) {
                let file = dossier.files.swap_remove(spare);
                _ = library.remove_club_file(file.folder, &file.name);
            }
            dossier.is_filed = true;
        }
        true
    }

    /// False if the member has none that waits.
    pub(crate) fn file_a_parcel(&mut self, at: usize, library: &mut Library, room: Room) -> bool {
        let dossier = &self.dossiers[at];
        let is_stored =
            |held: &Held| dossier.files.iter().any(|file| held.is_in(file) && file.remarks == held.remarks());
        let Some(which) = dossier.held.iter().position(|held| !held.lacks_room && !is_stored(held)) else {
            return false;
        };
        let held = &dossier.held[which];
        let (folder, name, remarks) = (held.folder(), self.name_for(&held.parcel), held.remarks());
        let (address, digest) = (held.parcel.address(), held.parcel.digest());
        let body = [&remarks, held.parcel.bytes()].concat();
        let is_known = dossier.files.iter().any(|file| file.address == address);
        let fits = folder == ClubFolder::OwnParcels
            || body.len() <= if is_known { room.to_replace } else { room.to_add };
        let dossier = &mut self.dossiers[at];
        let written = fits.then(|| library.keep_club_file(folder, &name, &body));
        if written == Some(Ok(())) {
            dossier.files.retain(|file| (file.folder, file.digest) != (folder, digest));
            dossier.files.push(File { folder, name, address, digest, remarks, bytes: body.len() });
        } else {
            dossier.held[which].lacks_room = true;
            self.filing.fault = written.and_then(Result::err).or(self.filing.fault.take());
        }
        true
    }

    fn file_bookmarks(&mut self, library: &mut Library) -> bool {
        let is_stored =
            |dossier: &Dossier| dossier.is_filed && !dossier.held.iter().any(|held| held.lacks_room);
        let is_due = self.filing.has_new_bookmarks && self.dossiers.iter().all(is_stored);
        if is_due {
            self.filing.has_new_bookmarks = false;
            // The last ones that were stored are still true.
            _ = library.keep_club_file(
                ClubFolder::OthersParcels,
                &self.id().to_string(),
                &self.filing.bookmarks,
            );
        }
        is_due
    }
}

/// The bytes that others' parcels may still take. Some are held back, so that newcomers cannot stop a member's news.
#[derive(Clone, Copy, Default)]
pub struct Room {
    to_add: usize,
    to_replace: usize,
}

impl Room {
    pub fn left(limit: usize, used: usize) -> Self {
        Self { to_add: (limit - limit / 8).saturating_sub(used), to_replace: limit.saturating_sub(used) }
    }
}
