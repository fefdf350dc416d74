//! Rules that players make: what each dial does, their stored form, and that any of them can be played.

use crate::support::*;
use cairnfall_random::Random;
use cairnfall_rules::Action::*;
use cairnfall_rules::{
    Action, Battle, BattleRules, Board, Dial, Duel, DuelRules, Entrant, Event, Facing, Finish, Handicap,
    Kind, Line, Mode, Position, Preset, RuleSet, RulesError, Seat, Solo, Spin, Turn,
};

fn standard_with(changes: &[(Dial, u16)]) -> RuleSet {
    changes.iter().fold(RuleSet::STANDARD, |rules, &(dial, value)| rules.with(dial, value).unwrap())
}

fn empty(changes: &[(Dial, u16)]) -> Board {
    Board::under(standard_with(changes), STEADY, &Position::default(), 1)
}

/// Each dial at its least, at its most, anywhere between, or as a preset has it.
fn any_rules(luck: &mut Random) -> RuleSet {
    let preset = Preset::ALL[luck.below(3) as usize].rules();
    Dial::all().fold(preset, |rules, dial| {
        let (least, most) = dial.spec().range.into_inner();
        let between = least + luck.below(u32::from(most - least) + 1) as u16;
        rules
            .with(dial, [least, most, between, rules.get(dial), rules.get(dial)][luck.below(5) as usize])
            .unwrap()
    })
}

/// Mostly tidy, with any slip. Where a chain charges, one is built and then broken.
fn any_moves(board: &Board, luck: &mut Random) -> Vec<Action> {
    let is_building =
        board.rule_set().get(Dial::ChargeFrom) > 0 && board.charge() < 2 && board.well().height() < 14;
    match luck.below(40) {
        0..10 if is_building => four_row_moves(board),
        0 => vec![Action::ALL[luck.below(11) as usize]],
        1..6 => tidy_moves(board),
        _ => Vec::new(),
    }
}

/// A round in step, in which the players give up after half a minute.
fn duel_under(
    rule_set: RuleSet,
    rules: DuelRules,
    luck: &mut Random,
    sink: &mut dyn FnMut(&Duel, Seat, Event),
) -> Duel {
    let mut duel = Duel::under(rule_set, rules, luck.bits().into());
    while duel.outcome().is_none() {
        assert!(duel.ticks(Seat::First) < 2_500, "{rule_set:?}");
        for seat in Seat::BOTH {
            let actions =
                if duel.ticks(seat) > 1_800 { vec![HardDrop] } else { any_moves(duel.board(seat), luck) };
            let mut events = Vec::new();
            duel.tick(seat, &actions, &mut |event| events.push(event));
            events.into_iter().for_each(|event| sink(&duel, seat, event));
        }
    }
    duel
}

fn assert_same_in_any_order(played: &Duel, luck: &mut Random) {
    let duel = in_any_order(played, luck);
    assert_eq!((duel.outcome(), duel.garbage_totals()), (played.outcome(), played.garbage_totals()));
    let totals = duel.garbage_totals();
    assert_eq!(totals.attacked, 2 * totals.cancelled + totals.risen + totals.waiting);
}

fn battle_under(rule_set: RuleSet, luck: &mut Random) -> Battle {
    let rules = BattleRules::new(Finish::LastStanding, vec![Entrant::default(); 3]);
    let mut battle = Battle::under(rule_set, rules.clone(), luck.bits().into());
    for tick in 0.. {
        assert!(tick < 2_000, "{rule_set:?}");
        for seat in 0..3 {
            let actions = if tick > 900 { vec![HardDrop] } else { any_moves(battle.board(seat), luck) };
            battle.tick(seat, &actions, &mut |_| {});
        }
        battle.deal();
        if battle.outcome().is_some() {
            break;
        }
    }
    let sum = battle.garbage_totals();
    assert_eq!(sum.attacked, 2 * sum.cancelled + sum.risen + sum.waiting + sum.on_the_way);
    let again = Battle::replay(rule_set, rules, battle.seed(), &battle.record());
    assert_eq!(again.unwrap().outcome(), battle.outcome());
    battle
}

/// `RULES=10000` tries more.
#[test]
fn under_any_rules_in_range_a_round_ends_and_is_the_same_for_everyone() {
    let cases = std::env::var("RULES").map_or(60, |cases| cases.parse().unwrap());
    for case in 0..cases {
        let luck = &mut Random::new(case, 20);
        let rule_set = any_rules(luck);
        assert_eq!(RuleSet::from_bytes(&rule_set.to_bytes()), Ok(rule_set));
        let handicap = Handicap { attack_percent: [100, 400][case as usize % 2], starting_garbage: 0 };
        let rules = DuelRules { handicaps: [handicap; 2], ..DuelRules::default() };
        assert_same_in_any_order(&duel_under(rule_set, rules, luck, &mut |_, _, _| {}), luck);
        battle_under(rule_set, luck);
    }
}

#[test]
fn under_any_rules_in_range_no_moves_keep_a_piece_in_play_for_ever() {
    for case in 0..200 {
        let luck = &mut Random::new(case, 21);
        let rule_set = any_rules(luck);
        let mut game = Solo::under(rule_set, Mode::Sprint, case);
        // For each of 22 rows: its fall at the least gravity, and every restart of the longest delay.
        let most = 22 * (600 + (u32::from(rule_set.get(Dial::LockRestarts)) + 1) * rule_set.lock_ticks());
        let moves = [Left, Right, Clockwise, Anticlockwise, Half, LeftWall, Hold];
        while game.lock_ticks().is_empty() {
            assert!(game.board().ticks() < most, "{rule_set:?}");
            game.tick(&[moves[luck.below(7) as usize]], &mut |_| {});
        }
    }
}

/// Every clear attacks, so garbage is always in flight while the opening decides what it cancels.
#[test]
fn the_opening_does_not_depend_on_what_a_board_has_yet_to_hear() {
    let rule_set = standard_with(&[(Dial::Opening, 100), (Dial::Single, 3), (Dial::GarbageCap, 1)]);
    let mut doubled = 0;
    for case in 0..40 {
        let luck = &mut Random::new(case, 22);
        let played = duel_under(rule_set, DuelRules::default(), luck, &mut |_, _, _| {});
        assert_same_in_any_order(&played, luck);
        doubled += played.garbage_totals().attacked - played.outcome().unwrap().attack.iter().sum::<u32>();
    }
    assert!(doubled > 40);
}

#[test]
fn a_broken_chain_is_several_attacks_in_a_battle_that_replays() {
    let rule_set =
        standard_with(&[(Dial::ChargeFrom, 1), (Dial::Quad, 0), (Dial::BackToBack, 0), (Dial::Single, 1)]);
    let mut most = 0;
    for case in 0..30 {
        let battle = battle_under(rule_set, &mut Random::new(case, 23));
        let is_one_lock = |one: &Line, next: &Line| matches!((one, next), (Line::Attack { from, tick, .. }, Line::Attack { from: by, tick: at, .. }) if (from, tick) == (by, at));
        most = battle.ledger().chunk_by(is_one_lock).map(<[_]>::len).fold(most, usize::max);
    }
    assert!(most >= 3, "{most}");
}

#[test]
fn garbage_rises_up_to_the_cap_and_is_as_messy_as_the_dials_say() {
    let holes_and_most = |between, within| {
        let changes =
            [(Dial::MessinessBetween, between), (Dial::MessinessWithin, within), (Dial::GarbageCap, 3)];
        let rule_set = standard_with(&changes).with(Dial::Single, 4).unwrap();
        let (mut changes, mut most) = (0, 0);
        duel_under(rule_set, DuelRules::default(), &mut Random::new(3, 24), &mut |duel, seat, event| {
            if let Event::GarbageRose { rows } = event {
                let risen = &duel.board(seat).well().rows()[..rows.into()];
                changes += risen.windows(2).filter(|pair| pair[0] != pair[1]).count();
                most = most.max(rows);
            }
        });
        (changes, most)
    };
    assert_eq!(holes_and_most(0, 0), (0, 3));
    assert!(holes_and_most(100, 100).0 > holes_and_most(100, 0).0);
}

#[test]
fn previews_hold_half_turns_kicks_and_spins_can_be_taken_away() {
    let mut bare = empty(&[(Dial::Previews, 1), (Dial::Hold, 0), (Dial::HalfTurns, 0)]);
    assert_eq!((bare.previews().len(), play(&mut bare, &[Hold, Half])), (1, vec![]));
    let marathon = Mode::Marathon { start_level: 1, endless: false };
    assert_eq!(Solo::under(RuleSet::SURGE, marathon, 1).board().previews().len(), 3);
    assert_eq!(standard_with(&[(Dial::Kicks, 2)]).kicks(Kind::T, Facing::North, Turn::Clockwise), [(0, 0)]);

    let slot = position(&["XXXXT.....", "XXX.TTXXXX", "XXXXTXXXXX"], Facing::East, "");
    let spins = [0, 1, 2].map(|spins| {
        let mut board = Board::under(standard_with(&[(Dial::Spins, spins)]), STEADY, &slot, 0);
        locks(&play(&mut board, &[Clockwise, HardDrop]))[0].clear.spin
    });
    assert_eq!(spins, [Spin::Full, Spin::Full, Spin::None]);
}

#[test]
fn gentle_pieces_fall_at_half_speed_wait_a_second_and_a_half_and_never_speed_up() {
    let first_lock = |rule_set| {
        let mut game = Solo::under(rule_set, Mode::Sprint, 1);
        while game.lock_ticks().is_empty() {
            game.tick(&[], &mut |_| {});
        }
        game.lock_ticks()[0]
    };
    assert_eq!([RuleSet::STANDARD, RuleSet::GENTLE].map(first_lock), [19 * 60 + 29, 19 * 120 + 89]);
    let levels = [RuleSet::STANDARD, RuleSet::GENTLE].map(|rule_set| {
        let mut duel = Duel::under(rule_set, DuelRules::default(), 1);
        Seat::BOTH.repeat(3_600).into_iter().for_each(|seat| _ = duel.tick(seat, &[], &mut |_| {}));
        duel.board(Seat::Second).level()
    });
    assert_eq!(levels, [3, 1]);
}

#[test]
fn each_randomizer_deals_as_it_says_and_as_it_always_did() {
    let dealt = |randomizer| {
        let board = empty(&[(Dial::Randomizer, randomizer)]);
        board.piece().map(|piece| piece.kind).into_iter().chain(board.position().queue).collect::<Vec<_>>()
    };
    let is_even = |pieces: &[Kind]| {
        Kind::ALL.iter().all(|kind| pieces.iter().filter(|&piece| piece == kind).count() == pieces.len() / 7)
    };
    let [bags, doubles, classic, random] = [0, 1, 2, 3].map(dealt);
    assert!(
        bags.chunks(7).all(is_even) && doubles.chunks(14).all(is_even) && !doubles.chunks(7).all(is_even)
    );
    let repeats = |pieces: &[Kind]| pieces.windows(2).filter(|pair| pair[0] == pair[1]).count();
    assert!(2 * repeats(&classic) < repeats(&random));
    let letters = [doubles, classic, random]
        .map(|pieces| pieces[..14].iter().map(|kind| kind.letter()).collect::<String>());
    assert_eq!(letters, ["ZJZOSTJSIOLILT", "TSOSZIZOLTSJLZ", "TSSOSZIIZOLTSJ"]);
}

#[test]
fn stored_rules_read_as_they_always_did() {
    assert_eq!(Preset::ALL.map(|preset| preset.rules().to_bytes()), [[1, 0], [1, 1], [1, 2]]);
    let own = RuleSet::SURGE.with(Dial::Gravity, 600).unwrap().with(Dial::Opening, 0).unwrap();
    let own = own.with(Dial::Combo(2), 9).unwrap();
    assert_eq!(RuleSet::from_bytes(&[1, 1, 16, 88, 2, 50, 0, 0, 1, 9, 0]), Ok(own));
    assert_eq!(
        (own.preset(), own.nearest_preset(), own.number()),
        (None, Preset::Surge, RuleSet::UNNUMBERED)
    );
    assert_eq!([0, 1, 2].map(RuleSet::numbered), [None, Some(RuleSet::STANDARD), None]);
    let sum = |preset: Preset| {
        Dial::all().fold(0_u32, |sum, dial| sum.wrapping_mul(31) ^ u32::from(preset.rules().get(dial)))
    };
    assert_eq!(Preset::ALL.map(sum), [4_244_180_696, 148_337_403, 2_879_688_350], "a preset never changes");
}

#[test]
fn bytes_that_are_no_rules_say_why() {
    use RulesError::*;
    for (bytes, cause) in [
        (&[][..], Damaged),
        (&[0, 0], Damaged),
        (&[1, 0, 16, 1], Damaged),
        (&[1; 2 + 3 * 300], Damaged),
        (&[2], Newer),
        (&[1, 3], Newer),
        (&[1, 0, 200, 0, 0], Newer),
        (&[1, 0, 21, 0, 0], OutOfRange { dial: Dial::LockDelay, value: 0 }),
    ] {
        assert_eq!(RuleSet::from_bytes(bytes), Err(cause));
    }
    for dial in Dial::all() {
        let value = dial.spec().range.end() + 1;
        assert_eq!(RuleSet::GENTLE.with(dial, value), Err(OutOfRange { dial, value }));
        assert!(Preset::ALL.iter().all(|preset| dial.spec().range.contains(&preset.rules().get(dial))));
    }
}
