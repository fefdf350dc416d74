//! That a person is in a club, or was.
//!
//! Each joining has a random number, which their devices share. Leaving ends the joinings that it knows of, and a
//! member is present while one has not been ended. So no clock decides between leaving and coming back.

use crate::bytes::{Reader, Writer, hash, remember};
use crate::{ClubId, ClubLink, Clubs};
use cairnfall_identity::{PublicKey, SecretKey};
use cairnfall_invite::nostr::{Cipher, derive};
use cairnfall_records::{ClubFolder, Library, LibraryError};

/// How many ended joinings are remembered.
pub const MAX_ENDED: usize = 32;
/// A sealed list of clubs is a multiple of this long, so that its length tells other members little.
const PADDED_BYTES: usize = 256;

/// A club, and a person's joining of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub link: ClubLink,
    pub joining: u64,
}

impl Place {
    /// Clubs mostly have the same relays, so a list leaves out those that the club before has.
    pub fn write_all(places: &[Self]) -> Vec<u8> {
        let (mut list, mut previous) = (Writer(vec![places.len() as u8]), &[][..]);
        for place in places {
            let (start, relays) = place.link.halves();
            list =
                list.number(place.joining).piece(start).piece(if relays == previous { &[] } else { relays });
            previous = relays;
        }
        list.0
    }

    pub fn read_all(bytes: &[u8]) -> Option<Vec<Self>> {
        let (mut reader, mut relays) = (Reader(bytes), &[][..]);
        let count = reader.byte().filter(|&count| usize::from(count) <= Clubs::MAX_CLUBS)?;
        let read = |_| {
            let (joining, start) = (reader.number()?, reader.piece()?);
            relays = Some(reader.piece()?).filter(|own| !own.is_empty()).unwrap_or(relays);
            Some(Self { link: ClubLink::from_bytes(&[start, relays].concat())?, joining })
        };
        (0..count).map(read).collect()
    }

    /// For the person's other devices alone.
    pub fn seal_all(places: &[Self], secret: &SecretKey) -> Vec<u8> {
        let mut list = Self::write_all(places);
        list.resize(list.len().next_multiple_of(PADDED_BYTES), 0);
        let nonce = hash(&[&derive::<32>(secret.seed(), "own clubs nonce"), &list]);
        cipher(secret).close(nonce, &list)
    }

    pub fn open_all(sealed: &[u8], secret: &SecretKey) -> Vec<Self> {
        cipher(secret).open(sealed).and_then(|list| Self::read_all(&list)).unwrap_or_default()
    }
}

fn cipher(secret: &SecretKey) -> Cipher {
    Cipher::new(derive(secret.seed(), "own clubs key"))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Membership {
    pub person: PublicKey,
    pub place: Place,
    /// The latest last.
    pub ended: Vec<u64>,
}

impl Membership {
    pub fn club(&self) -> ClubId {
        self.place.link.id()
    }

    pub fn has_left(&self) -> bool {
        self.ended.contains(&self.place.joining)
    }

    pub fn end(&mut self, joining: u64) {
        let has_left = self.has_left();
        remember(&mut self.ended, joining, MAX_ENDED);
        if has_left {
            remember(&mut self.ended, self.place.joining, MAX_ENDED);
        }
    }

    /// What `place` makes of a person's memberships, if it is news and they have room for it.
    pub fn learnt(known: &[Self], person: PublicKey, place: &Place) -> Option<Self> {
        let earlier = Self::find(known, person, place.link.id());
        let is_news = earlier.is_none_or(|it| it.has_left() && !it.ended.contains(&place.joining));
        let ended = earlier.map(|it| it.ended.clone()).unwrap_or_default();
        (is_news && Self::places(known, person).len() < Clubs::MAX_CLUBS).then(|| Self {
            person,
            place: place.clone(),
            ended,
        })
    }

    pub fn find(known: &[Self], person: PublicKey, club: ClubId) -> Option<&Self> {
        known.iter().find(|it| it.person == person && it.club() == club)
    }

    /// The clubs that `person` is in.
    pub fn places(known: &[Self], person: PublicKey) -> Vec<Place> {
        let theirs = known.iter().filter(|it| it.person == person && !it.has_left());
        theirs.take(Clubs::MAX_CLUBS).map(|it| it.place.clone()).collect()
    }

    pub fn file(&self) -> String {
        format!("{}-{}", self.person, self.club())
    }

    pub fn load(library: &Library, name: &str) -> Option<Self> {
        let body = library.club_file(ClubFolder::Memberships, name).ok()??;
        let mut reader = Reader(&body);
        let (person, _club, joining) = (reader.key()?, reader.array::<16>()?, reader.number()?);
        let ended = reader.numbers().filter(|ended| ended.len() <= MAX_ENDED)?;
        let place = Place { link: ClubLink::from_bytes(reader.0)?, joining };
        Some(Self { person, place, ended }).filter(|membership| membership.file() == name)
    }

    pub fn store(&self, library: &mut Library) -> Result<(), LibraryError> {
        let start = Writer::default().bytes(self.person.as_bytes()).bytes(&self.club().0);
        let body = start.number(self.place.joining).numbers(&self.ended).bytes(self.place.link.as_bytes());
        library.keep_club_file(ClubFolder::Memberships, &self.file(), &body.0)
    }
}
