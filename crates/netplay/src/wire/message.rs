//! What is said, once peers know who is who. The order of variants and fields is the encoding.

use cairnfall_identity::{PublicKey, Signature};
use cairnfall_rules::{Action, Outcome, Seat};
use serde::{Deserialize, Serialize};

use super::party::PartyMessage;
use super::{Heading, Move, Recap, Seal, Standing};
use crate::{Emote, Member, MemberId, Name, Status, Terms, Violation};

/// One entry in a link's stream. A tick with one action costs three bytes, and an idle tick one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// Ends one tick of the sender's board, made of the actions since the last.
    Tick,
    Action(Action),
    /// The rows that the coming tick attacks with. The receiver works this out too, and compares.
    Attack(u32),
    /// The low half of the board's hash after the tick just ended, once a second.
    Hash(u32),
    /// The round as the sender saw it end. It counts once both have said the same.
    Verdict(Outcome),
    /// From the host, for a round that we have no seat in: the next ticks that both boards have finished.
    /// Each action says how many ticks after the one before it comes.
    Ticks {
        count: u16,
        actions: Vec<(u16, Seat, Action)>,
    },

    Hello {
        name: Name,
        commitment: [u8; 32],
    },
    /// Each signature is of both commitments, so it cannot be taken from another link. `proof` is by the
    /// person, and `pass` by a key that this member has made for this room.
    Reveal {
        nonce: [u8; 32],
        proof: Option<(PublicKey, Signature)>,
        pass: (PublicKey, Signature),
    },
    Goodbye(Farewell),

    /// From the host, in answer to a `Request`.
    Admit(Admission),
    /// From the host: a third member has come, or has a new name.
    Member(Member),
    /// From the host: a third member has gone.
    Left {
        member: MemberId,
        parting: Option<Parting>,
    },
    /// The sender's new name.
    Rename(Name),
    Emote(MemberId, Emote),
    /// The sender will swap blobs.
    Offer,

    /// From the host. Nobody is ready for new terms until they say so.
    Terms {
        revision: u32,
        terms: Terms,
    },
    /// `revision` says for which terms, since the host may be changing them at this moment. A guest
    /// who is ready seals the round that it agrees to, in case it forgets.
    Ready {
        seat: Seat,
        revision: u32,
        is_ready: bool,
        seal: Option<Seal>,
    },
    /// From the host: a round that we play begins, with this pause number. We work out its seed ourselves.
    Start {
        garbage_delay: u16,
        pause: u8,
        seal: Seal,
    },
    /// From the host: a round that we have no seat in, from its first tick.
    Watch {
        heading: Heading,
        seed: u64,
    },
    /// From the host: what only the players can measure.
    Status {
        status: Status,
        garbage_delay: Option<u16>,
        awaited: Option<MemberId>,
    },

    /// To the host, straight after `Reveal`.
    Request(Request),
    /// Of the sender's log so far. One opens its part in a round, and one comes before `Void` or `Verdict`.
    Seal(Seal),
    /// The round has lost too much time, and the sender plays no more of it.
    Void,
    /// The worst that a player has seen of the link.
    Strain(Strain),

    /// From each player, first on every link between them.
    Standing(Standing),
    /// In answer: a round that the receiver may lack some of.
    Recap(Recap),
    /// Some of what it lacks of that round.
    Moves(Seat, Vec<Move>),
    /// That is all.
    Recapped,

    Party(PartyMessage),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub wish: Wish,
    /// From a player who comes back: a hash of the secret that its seeds come from.
    pub pairing: Option<[u8; 8]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wish {
    Watch,
    Play,
    PlayOrWatch,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Admission {
    pub you: MemberId,
    pub seat: Option<Seat>,
    /// Whether this is the place that the receiver had, with any match that it asked for.
    pub is_back: bool,
    /// Lets one who comes back forget those who have gone.
    pub present: Vec<MemberId>,
    pub revision: u32,
    pub terms: Terms,
    pub ready: [bool; 2],
}

/// Why the guest went, for those who watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Parting {
    Left { forfeit: bool },
    Lost { mid_round: bool },
    Desync,
    CutOff,
}

/// From better to worse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Strain {
    #[default]
    Clean,
    /// Packets go missing, but the next makes up for them.
    Lossy,
    /// Several go missing in a row, or a board has stood still.
    Unsteady,
    /// Long bursts keep coming, or a board has stood still in spite of a longer garbage delay.
    Severe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Farewell {
    Leaving,
    GaveUp,
    Desync,
    Protest,
    SeatTaken,
    TooManySpectators,
    /// The same ticket has come on another connection.
    Replaced,
    Kicked,
    Locked,
    RoomFull,
    PutOut(Violation),
}

/// One message of the reliable channel.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Freight {
    Swap(Bulk),
    /// To the host, with whom it is for. From the host, with whom it is from.
    Letter(MemberId, Bulk),
}

/// A piece of a blob.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bulk {
    pub offset: u32,
    pub total: u32,
    pub bytes: Vec<u8>,
}

#[cfg(test)]
mod tests {
    use std::fmt::Debug;

    use serde::de::DeserializeOwned;

    use super::*;
    use crate::wire::codec;

    const RULES: [u8; 14] = [30, 5, 1, 100, 0, 100, 0, 0, 0, 0, 0, 2, 1, 0];

    fn pin<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, bytes: &[&[u8]]) {
        assert_eq!(codec::encode(&value), bytes.concat(), "{value:?}");
        assert_eq!(codec::decode(&bytes.concat()), Ok(value));
    }

    #[test]
    fn golden_bytes_of_a_round() {
        pin(Message::Tick, &[&[0]]);
        for (code, action) in (0..).zip(Action::ALL) {
            pin(Message::Action(action), &[&[1, code]]);
        }
        pin(Message::Attack(4), &[&[2, 4]]);
        pin(Message::Hash(0x0403_0201), &[&[3, 252, 1, 2, 3, 4]]);
        let Ok(Message::Verdict(outcome)) = codec::decode(&[4, 1, 1, 200, 9, 21, 3]) else { panic!() };
        let winner = Some(Seat::Second);
        assert_eq!((outcome.winner, outcome.ticks, outcome.hash, outcome.attack), (winner, 200, 9, [21, 3]));
    }

    #[test]
    fn golden_bytes_of_a_link() {
        let name = "Zoë".parse().unwrap();
        pin(Message::Hello { name, commitment: [9; 32] }, &[b"\x06\x04Zo\xc3\xab", &[9; 32]]);
        let secret = cairnfall_identity::SecretKey::new([1; 32]);
        let (key, signature) = (secret.public(), secret.sign("", b""));
        let halves = codec::encode(&signature);
        assert_eq!(halves.len(), 64);
        let reveal =
            Message::Reveal { nonce: [8; 32], proof: Some((key, signature)), pass: (key, signature) };
        pin(reveal, &[&[7], &[8; 32], &[1], key.as_bytes(), &halves, key.as_bytes(), &halves]);
        pin(Message::Goodbye(Farewell::Desync), &[&[8, 2]]);
        let chunk = || Bulk { offset: 1, total: 3, bytes: vec![255, 7] };
        pin(Freight::Swap(chunk()), &[&[0, 1, 3, 2, 255, 7]]);
        pin(Freight::Letter(MemberId(4), chunk()), &[&[1, 4, 1, 3, 2, 255, 7]]);
    }

    #[test]
    fn golden_bytes_of_a_room() {
        let (id, terms, seat) = (MemberId(4), Terms::default(), Seat::Second);
        let name: Name = "A".parse().unwrap();
        let (present, ready) = (vec![id], [true, false]);
        let admission = Admission { you: id, seat: None, is_back: true, present, revision: 3, terms, ready };
        pin(Message::Admit(admission), &[&[9, 4, 0, 1, 1, 4, 3, 2], &RULES, &[1, 0]]);
        let member = Member { id, name: name.clone(), key: None, seat: Some(seat) };
        pin(Message::Member(member), &[&[10, 4, 1, b'A', 0, 1, 1]]);
        pin(
            Message::Left { member: id, parting: Some(Parting::Lost { mid_round: true }) },
            &[&[11, 4, 1, 1, 1]],
        );
        pin(Message::Rename(name), &[&[12, 1, b'A']]);
        pin(Message::Emote(id, Emote::Nice), &[&[13, 4, 2]]);
        pin(Message::Offer, &[&[14]]);
        pin(Message::Terms { revision: 3, terms }, &[&[15, 3, 2], &RULES]);
        pin(
            Message::Ready { seat, revision: 3, is_ready: true, seal: Some([7; 3]) },
            &[&[16, 1, 3, 1, 1], &[7; 3]],
        );
        pin(Message::Start { garbage_delay: 60, pause: 15, seal: [7; 3] }, &[&[17, 60, 15], &[7; 3]]);
        let heading = Heading { number: 7, index: 1, winners: vec![None], terms };
        pin(Message::Watch { heading, seed: 5 }, &[&[18, 7, 1, 1, 0, 2], &RULES, &[5]]);
        let status = Status::Countdown { remaining: 7 };
        pin(
            Message::Status { status, garbage_delay: Some(30), awaited: Some(id) },
            &[&[19, 2, 7, 1, 30, 1, 4]],
        );
        pin(Message::Ticks { count: 6, actions: vec![(2, seat, Action::Hold)] }, &[&[5, 6, 1, 2, 1, 10]]);
    }

    #[test]
    fn golden_bytes_of_coming_back() {
        let request = Request { wish: Wish::PlayOrWatch, pairing: Some([6; 8]) };
        pin(Message::Request(request), &[&[20, 2, 1], &[6; 8]]);
        pin(Message::Seal([7; 3]), &[&[21], &[7; 3]]);
        pin(Message::Void, &[&[22]]);
        pin(Message::Strain(Strain::Unsteady), &[&[23, 2]]);
        pin(Message::Standing(Standing { round: 3, ticks: [9, 8] }), &[&[24, 3, 9, 8]]);
        let heading = Heading { number: 3, index: 1, winners: vec![None], terms: Terms::default() };
        let recap = Recap { heading, ticks: [9, 8], seals: [None, Some([7; 3])] };
        pin(Message::Recap(recap), &[&[25, 3, 1, 1, 0, 2], &RULES, &[9, 8, 0, 1], &[7; 3]]);
        pin(Message::Moves(Seat::Second, vec![(2, Action::Hold)]), &[&[26, 1, 1, 2, 10]]);
        pin(Message::Recapped, &[&[27]]);
    }

    #[test]
    fn the_fullest_card_with_the_longest_name_is_within_the_512_bytes_of_a_message() {
        let key = cairnfall_identity::SecretKey::new([1; 32]).public();
        let mut scoreboard = crate::Scoreboard::default();
        scoreboard.add("स्त्री".repeat(24).parse().unwrap(), Some(key), Some(10));
        let mut card = scoreboard.cards()[0].clone();
        (card.id, card.team) = (MemberId(u32::MAX), Some(3));
        [card.points, card.rounds_played, card.rounds_won, card.matches_won] = [u32::MAX; 4];
        // Its form and the grade of its link can each take more than they do here.
        let growth = 2 + 1;
        assert!(codec::encode(&Message::Party(PartyMessage::Card(Box::new(card)))).len() + growth <= 512);
    }

    #[test]
    fn an_announced_length_claims_no_memory() {
        let name_of_an_exabyte = [6, 253, 0, 0, 0, 0, 0, 0, 0, 16];
        assert_eq!(codec::decode::<Message>(&name_of_an_exabyte), Err(Violation::TooLarge));
    }
}
