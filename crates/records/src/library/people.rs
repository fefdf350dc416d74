//! The people who play on this device.
//!
//! Version 1 knew players only by name. Its files are never rewritten: a game without a key that was played here
//! belongs to the person who has, or began with, that name.

use super::catalogue::{Origin, Shelf};
use super::space::Worth;
use super::{Library, LibraryError};
use crate::format::envelope::{self, Envelope};
use crate::format::stored;
use crate::player::UNNAMED;
use crate::{Cause, OpenError, Player, PlayerKind, Replay, Summary};
use cairnfall_identity::{PublicKey, SecretKey};
use serde::{Deserialize, Serialize};

pub(super) const FOLDER: &str = "people";
const PERSON: Envelope = Envelope { name: "person", magic: *b"CFPE", version: 2, max_bytes: 4 << 10 };

/// Someone who plays on this device: a key for good, and a name for now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    secret: SecretKey,
    name: String,
    /// Before the last rename. The settings still have it if the program was killed just then.
    previous_name: String,
    /// The name that they began with, unless another person had begun with it.
    pub(super) first_name: Option<String>,
    /// Whoever has the highest is playing.
    pub(super) turn: u64,
}

impl Person {
    /// `entropy` must be secret and random. `name` may be empty.
    pub fn new(name: &str, entropy: [u8; 32]) -> Self {
        let (secret, first_name) = (SecretKey::new(entropy), Some(Player::human(name).name().to_owned()));
        Self { secret, name: tidy(name), previous_name: tidy(name), first_name, turn: 0 }
    }

    /// Empty until they give one.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// It lasts once they are given to [`Library::play_as`].
    pub fn rename(&mut self, name: &str) {
        self.previous_name = std::mem::replace(&mut self.name, tidy(name));
    }

    pub fn key(&self) -> PublicKey {
        self.secret.public()
    }

    pub fn secret(&self) -> &SecretKey {
        &self.secret
    }

    /// As their games name them.
    pub fn player(&self) -> Player {
        Player::human(&self.name).with_key(Some(self.key()))
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, OpenError> {
        let stored::Person { secret, name, previous_name, first_name, turn } =
            envelope::take(&mut PERSON.open(bytes)?).map_err(|cause| PERSON.error(cause))?;
        if (name.is_empty() || stored::name::is_sound(&name))
            && envelope::version_of(bytes) >= version_for(&name)
        {
            // An earlier release may have kept what this one drops, and the name in the settings is compared tidied.
            Ok(Self { secret, name: tidy(&name), previous_name: tidy(&previous_name), first_name, turn })
        } else {
            Err(Self::malformed())
        }
    }

    pub(super) fn malformed() -> OpenError {
        PERSON.error(Cause::Malformed)
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let (mut body, Self { secret, name, previous_name, first_name, turn }) = (Vec::new(), self.clone());
        envelope::put(&mut body, &stored::Person { secret, name, previous_name, first_name, turn });
        PERSON.seal_as(version_for(&self.name), &body)
    }

    pub(super) fn file(&self) -> String {
        format!("{FOLDER}/{}", self.key())
    }

    fn began_as(&self, player: &Player) -> bool {
        self.first_name.as_ref().is_some_and(|name| player.is_called(name))
    }

    pub(super) fn is_called(&self, player: &Player) -> bool {
        !self.name.is_empty() && player.is_called(&self.name)
    }
}

/// Version 2 differs only in that it has long names.
fn version_for(name: &str) -> u8 {
    if stored::name::is_long(name) { 2 } else { 1 }
}

fn tidy(name: &str) -> String {
    Some(Player::human(name).name()).filter(|&name| name != UNNAMED).unwrap_or_default().to_owned()
}

#[derive(Default)]
pub struct People {
    /// The latest to play first.
    all: Vec<Person>,
    /// Whoever is playing, while their file cannot be written.
    unsaved: Option<Person>,
    /// Rises whenever someone comes, goes or changes.
    pub changes: u64,
}

impl People {
    pub fn with_key(&self, key: PublicKey) -> Option<&Person> {
        self.all.iter().find(|person| person.key() == key)
    }

    /// Who here a stored player is, if anyone.
    pub fn behind(&self, player: &Player, origin: Origin) -> Option<&Person> {
        match player.key() {
            _ if player.kind() != PlayerKind::Human => None,
            Some(key) => self.with_key(key),
            None if origin == Origin::Elsewhere => None,
            None => {
                let first = self.all.iter().find(|person| person.began_as(player));
                first.or_else(|| self.all.iter().find(|person| person.is_called(player)))
            }
        }
    }

    /// Gives the people of this device their keys and present names.
    pub fn recognise(&self, players: &mut [Player], origin: Origin) {
        let people: Vec<_> = players.iter().map(|player| self.behind(player, origin)).collect();
        // Nobody plays against themselves: the seat is theirs that has their key, or else their very name.
        let seat_of = |person: &Person| {
            let theirs =
                (0..people.len()).filter(|&seat| people[seat].is_some_and(|it| it.key() == person.key()));
            let name = person.first_name.as_deref().unwrap_or(&person.name);
            theirs.rev().max_by_key(|&seat| (players[seat].key().is_some(), name == players[seat].name()))
        };
        let seated: Vec<_> =
            people.iter().flatten().filter_map(|person| Some((seat_of(person)?, person))).collect();
        seated.into_iter().for_each(|(seat, person)| players[seat] = person.player());
    }

    /// The same for a whole replay, which its author signs anew if need be.
    pub fn attributed(&self, mut replay: Replay, origin: Origin) -> Replay {
        let before = replay.summary.players().to_vec();
        replay.summary.change_players(|players| self.recognise(players, origin));
        if let Some(author) = replay.summary.author().and_then(|key| self.with_key(key))
            && (replay.signature.is_none() || replay.summary.players() != before)
        {
            replay.sign(author.secret());
        }
        replay
    }

    /// A name's earlier games have one owner.
    pub fn settle_first_name(&self, newcomer: &mut Person) {
        let key = newcomer.key();
        let others = || self.all.iter().filter(|person| person.key() != key);
        newcomer.first_name.take_if(|name| others().any(|other| other.began_as(&Player::human(name))));
    }
}

impl Library {
    /// Everyone who plays here, the latest first.
    pub fn people(&self) -> Vec<Person> {
        self.refresh_people();
        self.people.borrow().all.clone()
    }

    /// Who is playing as the program starts. `name` is the one in the settings: on the first run it makes the
    /// first person, and if someone has changed it by hand, it chooses or makes another.
    pub fn who_is_playing(&mut self, name: &str, entropy: [u8; 32]) -> Person {
        let (people, name) = (self.people(), tidy(name));
        let is_meant =
            |latest: &&Person| name.is_empty() || [&latest.name, &latest.previous_name].contains(&&name);
        if let Some(latest) = people.first().filter(is_meant) {
            return latest.clone();
        }
        let known = people.iter().find(|person| person.is_called(&Player::human(&name)));
        let unnamed = || people.first().filter(|latest| latest.name.is_empty());
        let mut person = known.or_else(unnamed).cloned().unwrap_or_else(|| Person::new(&name, entropy));
        person.rename(&name);
        // They can play all the same, and the next save tells of the trouble.
        _ = self.play_as(&mut person);
        person
    }

    /// Stores a person, new or renamed, as the one who is playing. If that fails, it is tried again with each game.
    pub fn play_as(&mut self, person: &mut Person) -> Result<(), LibraryError> {
        person.turn = self.people().first().map_or(1, |latest| latest.turn.saturating_add(1));
        self.people.get_mut().settle_first_name(person);
        let written = self.write(&person.file(), &person.to_bytes(), Worth::Lasting);
        self.people.get_mut().unsaved = written.is_err().then(|| person.clone());
        self.refresh_people();
        written
    }

    /// Stores a new person, and leaves it as it is who is playing.
    pub fn add_person(&mut self, person: &mut Person) -> Result<(), LibraryError> {
        self.refresh_people();
        self.people.get_mut().settle_first_name(person);
        self.write(&person.file(), &person.to_bytes(), Worth::Lasting)?;
        self.refresh_people();
        Ok(())
    }

    /// Takes a person's key, progress, training and clubs off this device. Their games stay, under their name.
    pub fn remove_person(&mut self, person: &Person) -> Result<(), LibraryError> {
        self.unfinished_games(&person.player()).iter().try_for_each(|game| self.give_up(game))?;
        self.storage.remove(&person.file())?;
        self.people.get_mut().unsaved.take_if(|unsaved| unsaved.key() == person.key());
        self.refresh_people();
        // Last, so that a kill leaves nobody without their past. What it leaves behind is never shown.
        _ = (self.forget_progress(person.key()), self.forget_training(person.key()));
        _ = self.forget_memberships(person.key());
        Ok(())
    }

    /// The names on games for one from before there were people, which no person has yet.
    pub fn names_without_people(&mut self) -> Vec<String> {
        self.refresh();
        let shelves = Shelf::ALL.into_iter().filter(|shelf| shelf.origin == Origin::Here);
        let games = shelves.flat_map(|shelf| self.catalogue.on_shelf(shelf)).map(|card| &card.summary);
        let unfinished = self.unfinished_summaries();
        let mut names: Vec<String> = Vec::new();
        for summary in games.chain(&unfinished) {
            if let [player] = summary.players()
                && (player.kind(), player.key()) == (PlayerKind::Human, None)
                && self.people.borrow().behind(player, Origin::Here).is_none()
                && !names.iter().any(|name| player.is_called(name))
            {
                names.push(player.name().to_owned());
            }
        }
        names
    }

    /// Whether it is a match in which nobody here had a seat.
    pub(super) fn was_only_watched(&self, summary: &Summary) -> bool {
        let (people, players) = (self.people.borrow(), summary.players());
        match summary.party() {
            Some(party) => party.local.is_empty(),
            None => {
                let is_other =
                    |player: &Player| player.key().is_some_and(|key| people.with_key(key).is_none());
                players.len() > 1 && !people.all.is_empty() && players.iter().all(is_other)
            }
        }
    }

    pub(super) fn retry_people(&mut self) {
        if let Some(mut person) = self.people.get_mut().unsaved.clone() {
            _ = self.play_as(&mut person);
        }
    }

    pub(super) fn refresh_people(&self) {
        let read = |name| Person::from_bytes(&self.storage.read(&format!("{FOLDER}/{name}")).ok()??).ok();
        let mut stored: Vec<Person> =
            self.storage.list(FOLDER).into_iter().flatten().filter_map(read).collect();
        let mut people = self.people.borrow_mut();
        if let Some(unsaved) = &people.unsaved {
            stored.retain(|person| person.key() != unsaved.key());
            stored.push(unsaved.clone());
        }
        stored.sort_by_key(|person| !person.turn);
        people.changes += u64::from(people.all != stored);
        people.all = stored;
    }
}
