use super::*;
use crate::language::{self, Told};
use cairnfall_invite::{Line, Observation, Outlook, Published, PublishedError, Reached};
use cairnfall_netplay::{Ending, Fill, Game, MAX_PLAYERS, Name, Scoreboard, Terms, Violation};
use std::fmt::Display;

/// Leaves this thread speaking English.
fn in_another_language<T>(words: impl FnOnce() -> T) -> T {
    let english = language::spoken();
    language::speak(language::stretched());
    let words = words();
    language::speak(english);
    words
}

fn assert_same_english(causes: impl IntoIterator<Item = impl Told + Display>) {
    for cause in causes {
        assert_eq!(cause.told(), cause.to_string());
        assert_ne!(in_another_language(|| cause.told()), cause.to_string());
    }
}

#[test]
fn failures_to_meet_read_as_on_the_command_line() {
    use cairnfall_invite::Failure::*;
    assert_same_english([
        NobodyThere,
        NobodyNearby,
        RoomFull,
        CodeInUse,
        CodeTooShort,
        OtherVersion,
        ServerUnreachable("x".into()),
        ServerBusy,
        NoServerHere,
        CannotServe("x".into()),
        NoRelays,
        RelaysUnreachable,
        RelaysRefused,
        NoPath,
        StrictRouterHere,
        StrictRouterThere,
        BlockedHere,
        BlockedThere,
        KeptApart,
        NoPathByTurn,
        NoWebRtc,
        LocalNetworkBarred("x".into()),
        OnlyThisMachine("x".into()),
        CannotResume,
        Invite(cairnfall_invite::CodeError::Empty.into()),
    ]);
}

#[test]
fn bad_invites_read_as_on_the_command_line() {
    {
        use cairnfall_invite::InviteError::*;
        assert_same_english([Mistyped, Incomplete, Newer, TooLong]);
    }
    {
        use cairnfall_invite::CodeError::*;
        assert_same_english([Empty, TooLong, Character('é')]);
    }
}

#[test]
fn bad_options_read_as_on_the_command_line() {
    {
        use cairnfall_invite::AddressError::*;
        assert_same_english([TooLong, Malformed("x".into())]);
    }
    {
        use cairnfall_invite::IceError::*;
        assert_same_english([Malformed, NoLogin, TwoLogins, NoneAndSome, TooMuch, NothingPrivate]);
    }
    {
        use cairnfall_invite::OptionsError::*;
        assert_same_english([
            TooManyRelays,
            NoneAndRelays,
            Address(cairnfall_invite::AddressError::TooLong),
            Ice(cairnfall_invite::IceError::NoLogin),
        ]);
    }
}

#[test]
fn a_bad_config_reads_as_on_the_command_line() {
    {
        use cairnfall_invite::PublishedError::*;
        assert_same_english([
            TooLarge,
            NotText,
            NotJson("x".into()),
            NotAnObject,
            OtherVersion,
            UnknownKey("x".into()),
            Value("site", "x".into()),
            NoTurn,
        ]);
    }
    {
        use cairnfall_invite::ValueFault::*;
        assert_same_english([
            NotOneAddress,
            NotAddresses,
            BadLoginsAddress,
            TwoLoginsAddresses,
            NotAServer,
            BadUrls,
        ]);
    }
    for file in ["[]", "// note", r#"{"site": 3}"#, r#"{"relays": "none a.example"}"#, r#"{"ice": "turn:a"}"#]
    {
        let fault = Published::read(file.as_bytes()).unwrap_err();
        assert_eq!(fault.told(), PublishedError::from(fault.clone()).to_string());
        let told = in_another_language(|| fault.told());
        assert!(
            ["comment", "Write", "beside", "needs"].iter().all(|english| !told.contains(english)),
            "{told}"
        );
    }
}

#[test]
fn endings_read_as_on_the_command_line() {
    use Ending::*;
    assert_same_english([
        Left { forfeit: true },
        OpponentLeft { forfeit: true },
        OpponentLeft { forfeit: false },
        ConnectionLost { mid_round: true },
        ConnectionLost { mid_round: false },
        Desync,
        Rejected,
        OtherVersion { ours_is_older: true },
        OtherVersion { ours_is_older: false },
        SeatTaken,
        TooManySpectators,
        NoAnswer,
        HostLeft,
        CutOff,
        Replaced,
        Kicked,
        Locked,
        RoomFull,
        RulesOutOfRange,
        NewerRules,
    ]);
}

#[test]
fn violations_read_as_on_the_command_line() {
    use Violation::*;
    for violation in [
        Unreadable,
        TooLarge,
        Flood,
        NotListening,
        OutOfTurn,
        WrongReveal,
        InvalidRules,
        ImpossibleAction,
        FalseAttack,
        RanAhead,
        FalseIdentity,
        FalsePast,
    ] {
        assert_same_english([Ending::BadPeer(violation), Ending::PutOut(violation)]);
        assert_eq!(put_out("Ann", violation), format!("Ann's game {violation}, so it was put out."));
    }
}

#[test]
fn the_check_reads_as_its_verdict_does() {
    use {Observation::*, Outlook::*};
    for outlook in [NoOnlinePlay, AnyoneOverUdp, Anyone, MostPeople, NeedsTurn, ThisNetworkOnly] {
        assert_eq!(outlook.told(), outlook.summary());
        assert_ne!(in_another_language(|| outlook.told()), outlook.summary());
    }
    let some = Reached { answered: 2, tried: 5 };
    for observation in [
        NoWebRtc,
        WebRtcWorks,
        ServerSilent,
        ServerAnswers,
        RelaysOff,
        RelaysSilent,
        RelaysWork(some),
        RouterOpensPort,
        SymmetricNat,
        StunAnswers,
        NoStun,
        StunSilent,
        TurnWorks,
        UdpTurnFails,
        TurnFails,
        NoTurn,
    ] {
        let (english, other) = (Line::from(observation), in_another_language(|| check_line(observation)));
        assert_eq!(check_line(observation), english);
        assert!(other.subject != english.subject && other.text != english.text, "{other:?}");
    }
}

#[test]
fn the_games_own_names_are_translated_and_a_persons_is_not() {
    let mut scoreboard = Scoreboard::default();
    let typed = ["Flint", "Ann", "Ann"].map(|name| scoreboard.add(name.parse().unwrap(), None, None));
    for name in [Name::default(), Name::default(), "CPU 3".parse().unwrap(), "CPU 3".parse().unwrap()] {
        scoreboard.add(name, None, None);
    }
    let mut cpus = Scoreboard::default();
    let mut terms = Terms::default();
    (terms.game, terms.fill) = (Game::Battle, Some(Fill { seats: MAX_PLAYERS as u8, level: 3 }));
    cpus.arrange(&terms);
    assert_eq!(cpus.cards().len(), MAX_PLAYERS);
    for (scoreboard, typed) in [(&scoreboard, &typed[..]), (&cpus, &[])] {
        for id in scoreboard.cards().iter().map(|card| card.id) {
            let label = scoreboard.label(id);
            assert_eq!(member_name(scoreboard, id), label);
            assert_eq!(
                in_another_language(|| member_name(scoreboard, id)) == label,
                typed.contains(&id),
                "{label}"
            );
        }
    }
}
