//! All the clubs of a device, and the work that keeps them up to date.

use crate::bytes::Entropy;
use crate::filing::Room;
use crate::membership::Membership;
use crate::notes::Notes;
use crate::presence::Local;
use crate::tables::DAY;
use crate::{Club, ClubId, ClubLink};
use cairnfall_identity::PublicKey;
use cairnfall_records::{ClubFolder, Library, LibraryError, Person};

/// For others' parcels, in all clubs together. A page has about 5 MB for everything.
const STORAGE_BYTES: usize = if cfg!(target_arch = "wasm32") { 3 << 20 } else { 64 << 20 };
const REMOVALS_A_STEP: usize = 16;

/// The clubs of everyone who plays on this device.
pub struct Clubs {
    pub(crate) clubs: Vec<Club>,
    /// Of the people here, and of clubs that they have left too.
    pub(crate) memberships: Vec<Membership>,
    pub(crate) entropy: Entropy,
    /// The library's count of changes at the last look, and the day. None if another is due.
    looked: Option<(u64, u64)>,
    has_looked: bool,
    /// Files of clubs that nobody here is in.
    litter: Vec<(ClubFolder, String)>,
    pub(crate) revision: u64,
    storage_bytes: usize,
    /// How many more letters may be answered before the next greeting.
    pub(crate) answers_left: usize,
}

impl Clubs {
    /// For one person.
    pub const MAX_CLUBS: usize = 8;

    /// Reads nothing yet. `entropy` must be secret and random.
    pub fn new(entropy: [u8; 32]) -> Self {
        Self {
            clubs: Vec::new(),
            memberships: Vec::new(),
            entropy: Entropy(entropy),
            looked: None,
            has_looked: false,
            litter: Vec::new(),
            revision: 0,
            storage_bytes: STORAGE_BYTES,
            answers_left: crate::meeting::ANSWERS,
        }
    }

    /// Sets how much storage others' parcels may take. What does not fit is held in memory, and fetched again next time.
    pub fn with_storage(self, storage_bytes: usize) -> Self {
        Self { storage_bytes, ..self }
    }

    /// Those that someone here is in, and those that are [owed a farewell](Club::owes_farewell).
    pub fn all(&self) -> &[Club] {
        &self.clubs
    }

    pub fn of(&self, person: PublicKey) -> impl Iterator<Item = &Club> {
        self.clubs.iter().filter(move |club| club.has(person))
    }

    pub fn get(&self, id: ClubId) -> Option<&Club> {
        self.clubs.iter().find(|club| club.id() == id)
    }

    pub fn get_mut(&mut self, id: ClubId) -> Option<&mut Club> {
        self.clubs.iter_mut().find(|club| club.id() == id)
    }

    /// Whether all that was stored has been read.
    pub fn is_loaded(&self) -> bool {
        self.has_looked && self.clubs.iter().all(|club| club.filing.is_loaded)
    }

    /// Rises whenever clubs, members, tables or news may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Why something could not be stored, since storage was last looked at. It is held in memory meanwhile.
    pub fn storage_fault(&self) -> Option<&LibraryError> {
        self.clubs.iter().find_map(|club| club.filing.fault.as_ref())
    }

    /// The clubs that a person is in, from their memberships alone.
    pub fn links(library: &Library, person: PublicKey) -> Vec<ClubLink> {
        let names = library.club_files(ClubFolder::Memberships).unwrap_or_default();
        let all = names.iter().filter_map(|name| Membership::load(library, name));
        all.filter(|it| it.person == person && !it.has_left()).map(|it| it.place.link).collect()
    }

    /// Has the next steps look for what another window has stored.
    pub fn look_again(&mut self) {
        self.looked = None;
    }

    /// Does one step that fits a frame, and returns whether there may be more. `now` is in seconds since 1970.
    ///
    /// It costs next to nothing while there is nothing to do, and notices by itself what has changed in `library`.
    pub fn work(&mut self, library: &mut Library, now: u64) -> bool {
        if self.looked != Some((library.changes(), now / DAY)) || self.clubs.iter().any(|club| club.must_look)
        {
            // If storage cannot be listed, what is known stays.
            _ = self.look(library);
            self.looked = Some((library.changes(), now / DAY));
            return true;
        }
        if self.clubs.iter_mut().any(|club| club.read_some(library) || club.show_some(library)) {
            self.revision += 1;
            return true;
        }
        let (known, entropy) = (&self.memberships, &mut self.entropy);
        if self.clubs.iter_mut().any(|club| club.tend(library, known, entropy, now)) {
            return true;
        }
        let room = Room::left(self.storage_bytes, self.clubs.iter().map(Club::stored_bytes).sum());
        self.clubs.iter_mut().any(|club| club.file_some(library, room))
            || self.clubs.iter_mut().any(Club::simulate)
            || self.sweep(library)
    }

    /// Looks again and does all the work at once, as a command would.
    pub fn settle(&mut self, library: &mut Library, now: u64) {
        self.look_again();
        while self.work(library, now) {}
    }

    /// Lists storage, and opens and closes clubs to match.
    pub(crate) fn look(&mut self, library: &mut Library) -> Result<(), LibraryError> {
        self.has_looked = true;
        self.clubs.iter_mut().for_each(|club| (club.must_look, club.filing.fault) = (false, None));
        // Memberships last: another window writes one before any other file of its club, which is then no litter.
        let others = library.club_files(ClubFolder::OthersParcels)?;
        let own = library.club_files(ClubFolder::OwnParcels)?;
        let noted = library.club_files(ClubFolder::Notes)?;
        let mut names = library.club_files(ClubFolder::Memberships)?;
        names.sort();
        let people = if names.is_empty() { Vec::new() } else { library.people() };
        let mut memberships: Vec<_> =
            names.iter().filter_map(|name| Membership::load(library, name)).collect();
        // One that cannot be read, or whose person cannot, still keeps its club's files.
        names.retain(|name| !memberships.iter().any(|it| it.has_left() && it.file() == *name));
        memberships.retain(|it| people.iter().any(|person| person.key() == it.person));
        self.revision += u64::from(memberships != self.memberships);
        self.memberships = memberships;

        let joined = self.memberships.iter().filter(|it| !it.has_left()).map(|it| it.place.link.clone());
        let unopened =
            noted.iter().filter(|name| !self.clubs.iter().any(|club| club.id().to_string() == **name));
        let owed =
            unopened.filter_map(|name| Notes::load(library, name)).filter(|it| !it.1.farewells.is_empty());
        let links: Vec<ClubLink> = joined.chain(owed.map(|(link, _)| link)).collect();
        for link in links {
            if self.get(link.id()).is_none() {
                self.clubs.push(Club::new(link, Notes { secret: self.entropy.bytes(), ..Notes::default() }));
            }
        }
        self.clubs.retain_mut(|club| {
            let before = club.notes.clone();
            let is_open = club.take_stock(library, &self.memberships, &people);
            self.revision += u64::from(!is_open || before != club.notes);
            if is_open {
                club.list(ClubFolder::OthersParcels, &others);
                club.list(ClubFolder::OwnParcels, &own);
            } else {
                library.lend(&club.id().to_string(), Vec::new());
            }
            is_open
        });

        let open: Vec<String> = self.clubs.iter().map(|club| club.id().to_string()).collect();
        let mut kept: Vec<&str> = names.iter().filter_map(|name| Some(name.split_once('-')?.1)).collect();
        kept.extend(open.iter().map(String::as_str));
        let folders =
            [(ClubFolder::OthersParcels, others), (ClubFolder::OwnParcels, own), (ClubFolder::Notes, noted)];
        let files =
            folders.into_iter().flat_map(|(folder, names)| names.into_iter().map(move |name| (folder, name)));
        self.litter = files.filter(|(_, name)| !kept.iter().any(|id| name.starts_with(id))).collect();
        Ok(())
    }

    /// In the order listed, so bookmarks go before their parcels.
    fn sweep(&mut self, library: &mut Library) -> bool {
        let count = self.litter.len().min(REMOVALS_A_STEP);
        self.litter.drain(..count).for_each(|(folder, name)| _ = library.remove_club_file(folder, &name));
        count > 0
    }
}

impl Club {
    /// Takes in who here is a member, and the notes. False if this device has no more to do with the club.
    fn take_stock(&mut self, library: &mut Library, memberships: &[Membership], people: &[Person]) -> bool {
        let (id, mut earlier) = (self.id(), std::mem::take(&mut self.locals));
        let was_joined = earlier.iter().any(|local| !local.membership.has_left());
        for person in people {
            let Some(membership) = Membership::find(memberships, person.key(), id).cloned() else { continue };
            let mut local = match earlier.iter().position(|local| local.person.key() == person.key()) {
                Some(at) => {
                    Local { person: person.clone(), membership, is_packed: false, ..earlier.swap_remove(at) }
                }
                None => Local::new(person.clone(), membership),
            };
            local.elsewhere = Membership::places(memberships, person.key());
            local.elsewhere.retain(|place| place.link.id() != id);
            self.locals.push(local);
        }
        let joined: Vec<PublicKey> =
            people.iter().map(Person::key).filter(|&person| self.has(person)).collect();
        if was_joined == joined.is_empty() {
            self.dossiers.iter_mut().for_each(|dossier| dossier.is_shown = false);
        }
        let is_sent = std::mem::take(&mut self.is_farewell_sent);
        self.read_notes(library);
        if !joined.is_empty() || !self.notes.farewells.is_empty() {
            _ = self.note(library, &|notes| notes.farewells.retain(|it| !is_sent && !joined.contains(it)));
        }
        !joined.is_empty() || !self.notes.farewells.is_empty()
    }
}
