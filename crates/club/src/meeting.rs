//! Two devices that meet in a room bring each other up to date, through a host who may be a stranger.
//!
//! A greeting shows only to a holder of a club's link that its sender holds it too. That one *asks*, by listing what it
//! has, and is *given* a letter of what it lacks; it asks on from there until no more is left. No side keeps any state,
//! so letters may be lost or come twice, and the next greeting mends it.

use crate::bytes::{Reader, Writer, short};
use crate::{Club, Clubs, Parcel, ParcelAddress};

/// First bytes. Another version takes others.
const GREETING: u8 = 1;
const SEALED: u8 = 2;
/// First bytes inside a sealed letter.
const ASK: u8 = 0;
const ASK_AND_INVITE: u8 = 1;
const GIVE_LAST: u8 = 2;
const GIVE: u8 = 3;

const TAGS: usize = 16;
/// Leaves room for the seal and the first fields.
const MAX_BODY_BYTES: usize = Clubs::MAX_LETTER_BYTES - 100;
/// Each costs the check of a signature.
const PARCELS_A_LETTER: usize = 8;
const LISTED_BYTES: usize = 24;
/// Between two greetings.
pub const ANSWERS: usize = 1_000;

impl Clubs {
    pub const MAX_LETTER_BYTES: usize = 60_000;

    /// What to send to each other device in a room. To a stranger it is random bytes, of one length whatever the clubs.
    pub fn greeting(&mut self) -> Vec<u8> {
        self.answers_left = ANSWERS;
        let nonce = self.entropy.number();
        // On a device with more clubs than tags, each greeting names others.
        let clubs = self.clubs.iter().cycle().skip(nonce as usize % self.clubs.len().max(1));
        let mut tags: Vec<u64> = clubs.take(self.clubs.len().min(TAGS)).map(|club| club.tag(nonce)).collect();
        tags.resize_with(TAGS, || self.entropy.number());
        tags.sort_unstable();
        Writer(vec![GREETING]).number(nonce).numbers(&tags).0
    }

    /// Takes in a greeting or a letter, and gives the letters to send back. Rubbish and strangers get none.
    pub fn hear(&mut self, letter: &[u8]) -> Vec<Vec<u8>> {
        if letter.len() > Self::MAX_LETTER_BYTES || self.answers_left == 0 {
            return Vec::new();
        }
        let mut answers = Vec::new();
        for club in self.clubs.iter_mut().filter(|club| club.filing.is_loaded) {
            for (kind, body) in club.answer(letter).unwrap_or_default() {
                // The number makes each letter unlike any other, though sealing is the same every time.
                let plain = Writer(vec![kind]).number(self.entropy.number()).bytes(&body);
                answers.push(Writer(vec![SEALED]).bytes(&club.link.seal(&plain.0)).0);
            }
        }
        self.answers_left = self.answers_left.saturating_sub(answers.len());
        answers
    }
}

impl Club {
    fn tag(&self, nonce: u64) -> u64 {
        u64::from_le_bytes(self.link.hash("greeting", &nonce.to_le_bytes()))
    }

    /// Each answer's kind and body.
    fn answer(&mut self, letter: &[u8]) -> Option<Vec<(u8, Vec<u8>)>> {
        let (mut reader, start) = (Reader(letter), ParcelAddress([0; 16]));
        let plain = match reader.byte()? {
            GREETING => {
                let (nonce, tags) = (reader.number()?, reader.numbers()?);
                return tags.contains(&self.tag(nonce)).then(|| vec![(ASK_AND_INVITE, self.ask(start))]);
            }
            SEALED => self.link.open(reader.0)?,
            _ => return None,
        };
        let mut reader = Reader(&plain);
        let (kind, _number) = (reader.byte()?, reader.number()?);
        match kind {
            ASK => Some(vec![self.give(reader)?]),
            ASK_AND_INVITE => Some(self.give(reader).into_iter().chain([(ASK, self.ask(start))]).collect()),
            GIVE | GIVE_LAST => {
                let mut last = None;
                for _ in 0..PARCELS_A_LETTER {
                    let Some(bytes) = reader.piece() else { break };
                    last = Some(self.take(bytes).ok()?.address);
                }
                last.filter(|_| kind == GIVE).map(|last| vec![(ASK, self.ask(last))])
            }
            _ => None,
        }
    }

    /// Lists what is held beyond the address `after`.
    fn ask(&self, after: ParcelAddress) -> Vec<u8> {
        let held =
            self.dossiers.iter().flat_map(|dossier| dossier.parcels()).filter(|it| it.address() > after);
        let listed = held.take(MAX_BODY_BYTES / LISTED_BYTES).flat_map(listing);
        Writer::default().bytes(&after.0).numbers(&listed.collect::<Vec<_>>()).0
    }

    /// The next parcels, in the order of their addresses, that are newer than those listed. None if there are none.
    fn give(&self, mut asked: Reader) -> Option<(u8, Vec<u8>)> {
        let (mut after, listed) = (ParcelAddress(asked.array()?), asked.numbers()?);
        let is_lacking = |parcel: &&Parcel| {
            let own = listing(parcel);
            !listed.as_chunks::<3>().0.iter().any(|theirs| theirs[0] == own[0] && *theirs >= own)
        };
        let lacking: Vec<&Parcel> =
            self.parcels().filter(|it| it.address() > after).filter(is_lacking).collect();
        let (mut body, mut count) = (Writer::default(), 0);
        while let Some(next) = lacking.iter().filter(|it| it.address() > after).min_by_key(|it| it.address())
        {
            let entry = Writer::default().piece(next.bytes());
            if count == PARCELS_A_LETTER || body.0.len() + entry.0.len() > MAX_BODY_BYTES {
                return Some((GIVE, body.0));
            }
            (body, count, after) = (body.bytes(&entry.0), count + 1, next.address());
        }
        (count > 0).then_some((GIVE_LAST, body.0))
    }
}

/// At one address, these are ordered as the parcels are.
fn listing(parcel: &Parcel) -> [u64; 3] {
    [short(parcel.address().0), parcel.sequence(), short(parcel.digest())]
}
