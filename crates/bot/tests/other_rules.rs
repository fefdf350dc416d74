//! The rival, the coach, the finder and the protocol, under rules that are not Standard.

use cairnfall_bot::perfect::{self, Finder, Outcome, Terms};
use cairnfall_bot::tbp::{Bot, BotMessage, FrontEnd, FrontEndMessage};
use cairnfall_bot::{Cpu, Objective, Question, Style, View, hint};
use cairnfall_rules::{
    Action, Board, BoardRules, Dial, Event, Kind, Lock, Pace, Position, RuleSet, Spin, Well,
};

const NO_KICKS: (Dial, u16) = (Dial::Kicks, 2);
const NO_SPINS: (Dial, u16) = (Dial::Spins, 2);
const NO_HOLD: (Dial, u16) = (Dial::Hold, 0);
const AT_RANDOM: (Dial, u16) = (Dial::Randomizer, 3);

fn changed(rule_set: RuleSet, changes: &[(Dial, u16)]) -> RuleSet {
    changes.iter().fold(rule_set, |rule_set, &(dial, value)| rule_set.with(dial, value).unwrap())
}

fn position(rows: &[&str], queue: &str) -> Position {
    let queue = queue.chars().filter_map(Kind::from_letter).collect();
    Position { well: Well::from_rows(rows).unwrap(), queue, ..Position::default() }
}

fn board(rule_set: RuleSet, position: &Position) -> Board {
    Board::under(rule_set, BoardRules { pace: Pace::Steady, ..BoardRules::default() }, position, 1)
}

/// The locks of a CPU that plays alone, and survives, insisting that the engine accepts every action.
fn play(rule_set: RuleSet, mut cpu: Cpu, pieces: usize) -> Vec<Lock> {
    let (mut board, mut locks) = (board(rule_set, &Position::default()), Vec::new());
    while locks.len() < pieces {
        let actions = cpu.tick(View::alone(&board));
        let ticked = board.tick(&actions, &mut |event| {
            if let Event::Locked(lock) = event {
                locks.push(lock);
            }
        });
        assert!(ticked.applied == actions && !board.is_over(), "piece {} of {rule_set:?}", locks.len());
    }
    locks
}

#[test]
fn survives_whatever_is_taken_away() {
    let clears =
        [Dial::Double, Dial::Triple, Dial::Quad, Dial::SpinSingle, Dial::SpinDouble, Dial::SpinTriple];
    for changes in [
        &[NO_KICKS, NO_SPINS, (Dial::HalfTurns, 0)][..],
        &[NO_HOLD, AT_RANDOM],
        &[(Dial::Previews, 0)],
        &[(Dial::Gravity, 12_000), (Dial::LockDelay, 1), (Dial::LockRestarts, 1)],
        &clears.map(|dial| (dial, 0)),
        &clears.map(|dial| (dial, 20)),
    ] {
        for preset in [RuleSet::STANDARD, RuleSet::SURGE] {
            play(changed(preset, changes), Cpu::new(9, 0), 200);
        }
    }
}

#[test]
fn under_surge_it_spins_every_piece_and_outdoes_the_standard_weights() {
    let [own, standard] = [None, Some(Style::Standard)]
        .map(|style| play(RuleSet::SURGE, Cpu::new(9, 0).with_style(style), 1000));
    let attack = |locks: &[Lock]| locks.iter().map(|lock| lock.attack).sum::<u32>();
    assert!(attack(&own) > attack(&standard), "{} and {}", attack(&own), attack(&standard));
    for kind in [Kind::T, Kind::S, Kind::Z, Kind::J, Kind::L] {
        let spun =
            |lock: &Lock| lock.piece.kind == kind && lock.clear.spin != Spin::None && lock.clear.rows > 0;
        assert!(own.iter().any(spun), "{kind:?}");
    }
    assert!(own.iter().any(|lock| lock.surge > 0));
}

#[test]
fn it_builds_t_spin_slots_only_where_they_pay() {
    let t_doubles = |rule_set| {
        let is_one = |lock: &&Lock| lock.piece.kind == Kind::T && lock.clear.rows >= 2;
        play(rule_set, Cpu::new(9, 0), 300).iter().filter(is_one).count()
    };
    let (paid, unpaid) = (t_doubles(RuleSet::STANDARD), t_doubles(changed(RuleSet::STANDARD, &[NO_SPINS])));
    assert!(paid > 2 * unpaid, "{paid} and {unpaid}");
}

#[test]
fn with_no_previews_it_fills_the_hold_unseen() {
    let board = board(changed(RuleSet::STANDARD, &[(Dial::Previews, 0)]), &Position::default());
    assert_eq!(Cpu::new(10, 0).tick(View::alone(&board))[..], [Action::Hold]);
}

#[test]
fn the_hint_and_the_review_know_what_an_s_spin_is_and_whether_it_can_be_made() {
    let position = position(&["XXXX..XXXX", "XXX..XXXXX"], "SOOOOO");
    let advice = |rule_set| hint(&board(rule_set, &position)).unwrap();
    let spin = advice(RuleSet::SURGE);
    assert_eq!((spin.piece.sorted_cells(), spin.spin), ([(3, 0), (4, 0), (4, 1), (5, 1)], Spin::Mini));
    assert_eq!((advice(RuleSet::STANDARD).piece, advice(RuleSet::STANDARD).spin), (spin.piece, Spin::None));

    let unkicked = board(changed(RuleSet::SURGE, &[NO_KICKS]), &position);
    assert_eq!((spin.legal_on(&unkicked), spin.actions(&unkicked)), (None, None));
    let plain = hint(&unkicked).unwrap();
    assert!(plain.actions(&unkicked).is_some());
    let fault = |board: &Board| {
        Question::toward(Objective::Attack, View::alone(board)).unwrap().fault_in(plain.piece, plain.spin)
    };
    assert_eq!(fault(&unkicked), None);
    assert_eq!(fault(&board(RuleSet::SURGE, &position)).map(|fault| fault.better), Some(spin));
}

#[test]
fn the_finder_has_only_the_kicks_and_hold_that_the_rules_give() {
    let spun = position(&["XXXX..XXXX", "XXX..XXXXX"], "SOOOOOO");
    let held = position(&["XXXXXXXX.."; 2], "TOSSSSS");
    for (position, lack) in [(spun, NO_KICKS), (held, NO_HOLD)] {
        for (rule_set, has_a_way) in [(RuleSet::SURGE, true), (changed(RuleSet::SURGE, &[lack]), false)] {
            let (board, two_rows) = (board(rule_set, &position), Terms { rows: Some(2), ..Terms::default() });
            for finder in [Finder::seen(&board), Finder::under(&rule_set, &position, two_rows)] {
                let Outcome::Found(way) = finder.finish() else {
                    assert!(!has_a_way, "{lack:?}");
                    continue;
                };
                let mut played = board.clone();
                for action in perfect::actions(&board, &way).unwrap() {
                    played.apply(action, &mut |_| {});
                }
                assert!(played.tally().all_clears == 1 && (has_a_way || way.len() > 1), "{lack:?}");
            }
        }
    }
}

#[test]
fn a_bot_that_knows_only_the_protocol_is_kept_legal_and_told_of_no_false_bag() {
    for changes in
        [&[NO_HOLD][..], &[(Dial::Previews, 0)], &[(Dial::Previews, 1), AT_RANDOM], &[(Dial::Randomizer, 1)]]
    {
        let rule_set = changed(RuleSet::SURGE, &[changes, &[(Dial::Kicks, 0)]].concat());
        let (mut board, mut front_end, mut bot) =
            (board(rule_set, &Position::default()), FrontEnd::default(), Bot::default());
        assert_eq!(bot.receive(&FrontEnd::rules(&rule_set)), Ok(Some(BotMessage::Ready)));
        for _ in 0..40 {
            for message in front_end.update(&board) {
                assert_eq!(bot.receive(&message), Ok(None));
                let tells_of_a_bag =
                    matches!(message, FrontEndMessage::Start(start) if start.randomizer.is_some());
                assert!(!tells_of_a_bag || rule_set.get(Dial::Randomizer) == 0);
            }
            let Ok(Some(BotMessage::Suggestion { moves, .. })) = bot.receive(&FrontEndMessage::Suggest)
            else {
                panic!("a suggestion was due");
            };
            let advice =
                moves[0].advice(board.piece().unwrap().kind).legal_on(&board).expect("the move is legal");
            front_end.accept(&board, moves[0]);
            for action in advice.actions(&board).unwrap() {
                board.apply(action, &mut |_| {});
            }
        }
        assert!(board.tally().rows > 4, "{changes:?}");
    }
}

#[test]
fn an_outside_bot_is_started_afresh_when_an_all_clear_keeps_the_chain() {
    for (rule_set, is_afresh) in [(RuleSet::STANDARD, false), (RuleSet::SURGE, true)] {
        let mut board = board(rule_set, &position(&["XXXXXXXX.."; 2], "OSSSSSS"));
        let (mut front_end, mut bot) = (FrontEnd::default(), Bot::default());
        bot.receive(&front_end.update(&board)[0]).unwrap();
        let Ok(Some(BotMessage::Suggestion { moves, .. })) = bot.receive(&FrontEndMessage::Suggest) else {
            panic!("a suggestion was due");
        };
        front_end.accept(&board, moves[0]);
        for action in moves[0].advice(Kind::O).actions(&board).unwrap() {
            board.apply(action, &mut |_| {});
        }
        assert_eq!(board.tally().all_clears, 1);
        assert_eq!(front_end.update(&board)[0] == FrontEndMessage::Stop, is_afresh);
    }
}
