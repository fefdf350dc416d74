//! What a player does with clubs. Each of these is stored before it returns.

use crate::bytes::remember;
use crate::filing::Room;
use crate::membership::{Membership, Place};
use crate::{Club, ClubId, ClubLink, Clubs, News, PrivateLink};
use cairnfall_identity::PublicKey;
use cairnfall_records::{Library, LibraryError, Person};

/// How many pieces of news a club's notes remember as seen.
const MAX_SEEN: usize = 512;
/// With members since forgotten, there can be more than a club holds.
const MAX_HIDDEN: usize = 4 * Club::MAX_MEMBERS;

/// Why a club could not be joined, left or changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ClubError {
    #[error(transparent)]
    Library(#[from] LibraryError),
    #[error("A person can be in at most {} clubs; leave one first.", Clubs::MAX_CLUBS)]
    TooManyClubs,
    #[error("That club is full: it has had {} members.", Club::MAX_MEMBERS)]
    Full,
    #[error("You are not in that club.")]
    NotAMember,
}

impl Clubs {
    /// Makes a person of this device a member. It is no error if they are one.
    pub fn join(&mut self, library: &mut Library, link: &ClubLink, person: &Person) -> Result<(), ClubError> {
        self.look(library)?;
        let (key, club) = (person.key(), self.get(link.id()));
        if club.is_some_and(|club| club.has(key)) {
            return Ok(());
        }
        if club.is_some_and(|club| club.is_full() && club.dossier(key).is_none()) {
            return Err(ClubError::Full);
        }
        if !library.people().iter().any(|known| known.key() == key) {
            library.add_person(&mut person.clone())?;
        }
        let earlier = Membership::find(&self.memberships, key, link.id()).map_or(&[][..], |it| &it.ended);
        let mut joining = self.entropy.number();
        while earlier.contains(&joining) {
            joining = self.entropy.number();
        }
        let membership = Membership::learnt(&self.memberships, key, &Place { link: link.clone(), joining });
        membership.ok_or(ClubError::TooManyClubs)?.store(library)?;
        Ok(self.look(library)?)
    }

    /// Takes a person out of a club on all their devices, and withdraws their entries.
    pub fn leave(&mut self, library: &mut Library, id: ClubId, person: &Person) -> Result<(), ClubError> {
        self.look(library)?;
        let key = person.key();
        let club = self.get_mut(id).filter(|club| club.has(key)).ok_or(ClubError::NotAMember)?;
        let who =
            club.locals.iter().position(|local| local.person.key() == key).ok_or(ClubError::NotAMember)?;
        while club.read_some(library) {}
        let mut membership = club.locals[who].membership.clone();
        membership.end(membership.place.joining);
        for held in club.dossier(key).into_iter().flat_map(|dossier| dossier.standing()) {
            membership.end(held.parcel.label.joining);
        }
        // The farewell first: a kill then leaves a member, and never one who has left without a word.
        if let Err(failure) = club.owe_farewell(who, library).and_then(|()| membership.store(library)) {
            _ = self.look(library);
            return Err(failure.into());
        }
        club.locals[who].membership = membership;
        // At once, since the person may be removed next, and their key with them.
        club.withdraw(who);
        if let Some(at) = club.dossiers.iter().position(|dossier| dossier.member == key) {
            while club.file_a_parcel(at, library, Room::default()) {}
        }
        club.dossiers.iter_mut().for_each(|dossier| dossier.is_shown = false);
        while club.show_some(library) {}
        Ok(self.look(library)?)
    }

    /// Hides a member's entries on this device, or shows them again. If that cannot be stored, it holds for this run.
    pub fn hide(
        &mut self,
        library: &mut Library,
        id: ClubId,
        member: PublicKey,
        is_hidden: bool,
    ) -> Result<(), ClubError> {
        self.revision += 1;
        let club = self.get_mut(id).ok_or(ClubError::NotAMember)?;
        let saved = club.note(library, &|notes| {
            notes.hidden.retain(|&other| other != member);
            notes.hidden.extend(is_hidden.then_some(member));
            notes.hidden.drain(..notes.hidden.len().saturating_sub(MAX_HIDDEN));
        });
        club.dossier(member).into_iter().for_each(|dossier| club.lend(dossier, library));
        Ok(saved?)
    }

    pub fn private_link(&self, person: &Person) -> PrivateLink {
        let places = Membership::places(&self.memberships, person.key());
        PrivateLink { secret: person.secret().clone(), name: person.name().to_owned(), places }
    }

    /// Adds the link's person and their clubs to this device. Their bests come with their parcels.
    pub fn restore(&mut self, library: &mut Library, link: &PrivateLink) -> Result<Person, ClubError> {
        let person = library.welcome(&link.name, &link.secret)?;
        for place in &link.places {
            self.look(library)?;
            if let Some(membership) = Membership::learnt(&self.memberships, person.key(), place) {
                membership.store(library)?;
            }
        }
        self.look(library)?;
        Ok(person)
    }

    /// The first places that others hold in a person's clubs and that they have not seen, the latest first.
    pub fn news(&self, person: PublicKey, now: u64) -> Vec<News> {
        let mut all: Vec<News> = Vec::new();
        for club in self.of(person) {
            for news in club.firsts(person, now) {
                let id = news.id_for(person);
                let is_seen = self.of(person).any(|club| club.notes.seen.contains(&id));
                if !is_seen && !all.iter().any(|other| other.id_for(person) == id) {
                    let at = all
                        .partition_point(|other| other.row.summary.played_at >= news.row.summary.played_at);
                    all.insert(at, news);
                }
            }
        }
        all
    }

    /// Notes all of a person's news as seen. If that cannot be stored, it holds for this run.
    pub fn mark_seen(&mut self, library: &mut Library, person: PublicKey, now: u64) {
        let clubs: Vec<ClubId> = self.of(person).map(Club::id).collect();
        clubs.into_iter().for_each(|id| self.mark_seen_in(library, id, person, now));
    }

    /// The same for the news of one club.
    pub fn mark_seen_in(&mut self, library: &mut Library, id: ClubId, person: PublicKey, now: u64) {
        let Some(club) = self.get_mut(id).filter(|club| club.has(person)) else { return };
        let ids: Vec<u64> = club.firsts(person, now).map(|news| news.id_for(person)).collect();
        if ids.iter().any(|id| !club.notes.seen.contains(id)) {
            _ = club
                .note(library, &|notes| ids.iter().for_each(|&id| remember(&mut notes.seen, id, MAX_SEEN)));
            self.revision += 1;
        }
    }
}
