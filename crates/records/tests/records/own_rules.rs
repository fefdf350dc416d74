//! Games under rules other than Standard: kept, continued, shared and verified, but never ranked.

use crate::backups::import;
use crate::memory::Memory;
use crate::support::{self, Habits, QUICK, fight, play_match_under, play_on};
use crate::{CASUAL, DATE, resealed};
use cairnfall_records::{Cause, Person, Player, Recorder, Reel, Replay, Unfinished};
use cairnfall_rules::{
    Action, Battle, BattleRules, Dial, Duel, DuelRules, Entrant, Finish, Mode, RuleSet, Seat, Solo,
};

const RECKLESS: Habits = Habits { thinking: 1, between_presses: 60, fumbles: 100, soft_drops: 100 };

pub const SAMPLES: [&[u8]; 3] = [
    include_bytes!("../samples/own-rules-5.cairn"),
    include_bytes!("../samples/surge-match-5.cairn"),
    include_bytes!("../samples/mixed-party-5.cairn"),
];

fn own_rules() -> RuleSet {
    RuleSet::GENTLE.with(Dial::LockDelay, 77).and_then(|rules| rules.with(Dial::Randomizer, 1)).unwrap()
}

fn ada() -> Person {
    Person::new("Ada", [1; 32])
}

fn pair() -> [Player; 2] {
    ["Ada", "Ben"].map(Player::human)
}

fn signed_sprint(rules: RuleSet, habits: Habits) -> Replay {
    let mut library = Memory::default().open();
    library.play_as(&mut ada()).unwrap();
    let game = play_on(Solo::under(rules, Mode::Sprint, 1), support::Person::new(habits, 1), u32::MAX);
    assert_eq!(game.ending(), Some(cairnfall_rules::Ending::Finished));
    library.signed(Replay::solo(&game, ada().player(), DATE))
}

fn surge_match() -> Replay {
    Replay::versus(&play_match_under(RuleSet::SURGE, 2, [QUICK, RECKLESS], 4_000), pair(), None, DATE)
}

/// As a headless guest saves, whose host changed the rules between matches.
fn mixed_party() -> Replay {
    let mut recorder = Recorder::default();
    let seats = [0, 1, 2].map(|color| recorder.add_player(Player::cpu(color + 1), color));
    for (seed, rules) in (1..).zip([RuleSet::STANDARD, RuleSet::SURGE, own_rules(), own_rules()]) {
        let terms = BattleRules::new(Finish::LastStanding, vec![Entrant::default(); 3]);
        let blunders = |battle: &mut Battle, seat: usize| {
            let is_due = seat > 0 && battle.ticks(seat) % 20 == 19 && battle.ticks(seat) > 400 * seat as u32;
            is_due.then(|| battle.tick(seat, &[Action::HardDrop], &mut |_| {})).is_none()
        };
        recorder.add_battle(&seats, &fight(Battle::under(rules, terms, seed), QUICK, 3_000, blunders));
    }
    recorder.finish(&[], DATE).unwrap()
}

/// The file with other bytes for its rules.
fn with_rules(file: &[u8], rules: &[u8]) -> Vec<u8> {
    let (own, mut bytes) = (Replay::from_bytes(file).unwrap().summary().rules().to_bytes(), file.to_vec());
    let stored = [&[1, own.len() as u8], &own[..]].concat();
    let at = bytes.windows(stored.len()).rposition(|window| window == stored).unwrap();
    bytes.splice(at + 1..at + stored.len(), [&[rules.len() as u8], rules].concat());
    resealed(bytes)
}

#[test]
fn the_samples_verify_under_their_rules_and_are_written_back_byte_for_byte() {
    for (bytes, rules) in SAMPLES.into_iter().zip([own_rules(), RuleSet::SURGE, RuleSet::STANDARD]) {
        let replay = Replay::from_bytes(bytes).unwrap();
        assert_eq!((bytes[4], replay.summary().rule_set, replay.summary().rules()), (5, 0, rules));
        assert_eq!((replay.verify(), &replay.to_bytes()[..]), (Ok(()), bytes));
    }
}

#[test]
fn each_round_is_watched_and_extended_under_its_own_rules() {
    let replay = Replay::from_bytes(&mixed_party().to_bytes()).unwrap();
    let watched = [0, 1, 2, 3].map(|round| *Reel::new(&replay, round).unwrap().board(2).rule_set());
    assert_eq!(watched, [RuleSet::STANDARD, RuleSet::SURGE, own_rules(), own_rules()]);
    assert_eq!(Recorder::continuing(&replay).finish(&[], DATE), Some(replay));
}

#[test]
fn rules_that_were_changed_in_a_file_are_refused_with_their_cause() {
    let cause = |file, rules: &[u8]| {
        Replay::from_bytes(&with_rules(file, rules)).and_then(|replay| replay.verify()).unwrap_err().cause()
    };
    // The garbage cap changes nothing in a Sprint, so only the signature can tell.
    assert_eq!(
        cause(SAMPLES[0], &own_rules().with(Dial::GarbageCap, 1).unwrap().to_bytes()),
        Cause::FalseAuthor
    );
    assert_eq!(cause(SAMPLES[0], &RuleSet::STANDARD.to_bytes()), Cause::Malformed);
    assert_eq!(cause(SAMPLES[0], &[1, 0, 0, 255, 255]), Cause::RulesOutOfRange);
    assert_eq!(cause(SAMPLES[0], &[2, 0]), Cause::UnknownRules);
    assert_eq!(cause(SAMPLES[0], &[]), Cause::Malformed);

    let mut in_version_4 = SAMPLES[1].to_vec();
    in_version_4[4] = 4;
    assert_eq!(Replay::from_bytes(&resealed(in_version_4)).unwrap_err().cause(), Cause::Malformed);
}

#[test]
fn a_game_under_other_rules_is_kept_but_ranked_nowhere_however_it_comes() {
    let replay = signed_sprint(RuleSet::SURGE, QUICK);
    let [mut own, mut by_link, mut by_file] = [(); 3].map(|()| Memory::default().open());
    own.play_as(&mut ada()).unwrap();
    own.save(&replay).unwrap();
    by_link.receive(&Replay::from_link(&replay.link("").unwrap().text).unwrap()).unwrap();
    assert_eq!(import(&mut by_file, &own.export().unwrap()).refused, []);
    for library in [&mut own, &mut by_link, &mut by_file] {
        let games = library.games();
        assert_eq!(games.iter().map(|entry| entry.summary.rules()).collect::<Vec<_>>(), [RuleSet::SURGE]);
        assert_eq!((games[0].summary.ranking(), library.leaderboards().len()), (None, 0));
        assert_eq!(library.replay(&games[0]).unwrap().verify(), Ok(()));
    }
    let mut friend = Memory::default().open();
    assert_eq!(friend.accept_offer(&own.offer()).unwrap().added, 0);
    friend.accept_offer(&own.export().unwrap()).unwrap();
    assert!(friend.leaderboards().is_empty());
}

#[test]
fn a_slow_sprint_is_simplified_under_its_rules_and_stays_signed() {
    let link = signed_sprint(own_rules(), Habits { thinking: 150, fumbles: 45, ..CASUAL }).link("").unwrap();
    assert!(link.is_simplified && link.text.len() < 1_500, "{}", link.text.len());
    let replay = Replay::from_link(&link.text).unwrap();
    assert_eq!(replay.summary().rules(), own_rules());
    Memory::default().open().receive(&replay).unwrap();
}

#[test]
fn unfinished_games_go_on_under_their_rules_on_another_device() {
    let (mut library, mut ada) = (Memory::default().open(), ada());
    library.play_as(&mut ada).unwrap();
    let marathon = Solo::under(own_rules(), Mode::Marathon { start_level: 1, endless: false }, 4);
    let solo = Replay::solo(&play_on(marathon, support::Person::new(QUICK, 4), 600), ada.player(), DATE + 1);
    for (sitting, replay) in (1..).zip([solo, surge_match()]) {
        let mut game = Unfinished::new(replay, ada.key());
        game.first_to = 15;
        library.put_aside(&mut game, sitting).unwrap();
    }
    let mut other = Memory::default().open();
    import(&mut other, &library.export().unwrap());
    let [solo, versus] = &other.unfinished_games(&ada.player())[..] else { panic!() };
    assert_eq!(*solo.replay.to_solo().unwrap().board().rule_set(), own_rules());
    let round = versus.replay.to_duels().unwrap().pop().unwrap();
    assert_eq!((*round.board(Seat::Second).rule_set(), versus.first_to), (RuleSet::SURGE, 15));
}

#[test]
fn the_result_of_a_match_to_fifteen_goes_in_a_records_file() {
    let round = |number: u64| {
        let (mut duel, loser) =
            (Duel::under(RuleSet::SURGE, DuelRules::default(), number), number as usize % 2);
        while duel.outcome().is_none() {
            duel.tick(Seat::BOTH[loser], &[Action::HardDrop], &mut |_| {});
            duel.tick(Seat::BOTH[1 - loser], &[], &mut |_| {});
        }
        duel
    };
    let rounds: Vec<Duel> = (1..=29).map(round).collect();
    let replay = Replay::versus(&rounds, pair(), Some(Seat::First), DATE);
    let (mut library, mut other) = (Memory::default().open(), Memory::default().open());
    library.save(&replay).unwrap();
    import(&mut other, &library.export().unwrap());
    let tally = other.head_to_head(pair());
    assert_eq!((tally.matches, tally.rounds), ([1, 0], [15, 14]));
}
