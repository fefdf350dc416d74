use crate::support::*;
use cairnfall_random::Random;
use cairnfall_rules::Action::*;
use cairnfall_rules::Seat::{First, Second};
use cairnfall_rules::{Duel, DuelRules, Event, Handicap, Seat};

/// Attacks so large that a round is short, and that they rise over several locks.
fn fierce() -> DuelRules {
    DuelRules {
        handicaps: [Handicap { attack_percent: 400, starting_garbage: 0 }; 2],
        ..DuelRules::default()
    }
}

fn rounds() -> impl Iterator<Item = Duel> {
    (0..8).map(|seed| tidy_round(fierce(), seed, &mut |_, _, _| {}))
}

/// Runs a seat for as long as the gate allows, up to `tick`, hard-dropping from `dropping_from` on.
fn run_to(duel: &mut Duel, seat: Seat, tick: u32, dropping_from: u32) {
    while duel.ticks(seat) < tick && duel.may_tick(seat) {
        let actions = if duel.ticks(seat) + 1 >= dropping_from { &[HardDrop][..] } else { &[] };
        duel.tick(seat, actions, &mut |_| {});
    }
}

#[test]
fn a_board_runs_no_further_ahead_than_the_garbage_delay() {
    let mut duel = Duel::new(DuelRules::default(), 1);
    run_to(&mut duel, First, 100, u32::MAX);
    assert_eq!(duel.tick(First, &[HardDrop], &mut |_| {}).used, 0);
    assert_eq!(duel.ticks(First), 30);
    run_to(&mut duel, Second, 100, u32::MAX);
    assert_eq!(duel.ticks(Second), 60);
}

#[test]
fn the_earliest_top_out_loses_whichever_is_heard_of_first() {
    let outcome = |second_drops_from| {
        let mut duel = Duel::new(DuelRules::default(), 1);
        run_to(&mut duel, Second, 30, second_drops_from);
        assert_eq!(duel.outcome(), None, "the first board has not got there yet");
        run_to(&mut duel, First, 30, 5);
        duel.outcome().unwrap()
    };
    assert_eq!([4, 5, 6].map(|tick| outcome(tick).winner), [Some(First), None, Some(Second)]);
    assert_eq!(outcome(6).ticks, outcome(4).ticks + 1);
}

#[test]
fn every_order_that_the_gate_allows_gives_the_same_round() {
    let mut luck = Random::new(2, 0);
    for played in rounds() {
        let duel = in_any_order(&played, &mut luck);
        assert_eq!(duel.outcome(), played.outcome());
        assert_eq!(
            (duel.settled_logs(), duel.garbage_totals()),
            (played.settled_logs(), played.garbage_totals())
        );
    }
}

#[test]
fn swapping_seats_mirrors_the_outcome() {
    for played in rounds() {
        let [first, second] = played.settled_logs();
        let mirrored =
            Duel::replay(played.rules(), played.seed(), [&second, &first]).unwrap().outcome().unwrap();
        let outcome = played.outcome().unwrap();
        assert_eq!(mirrored.winner, outcome.winner.map(Seat::other));
        assert_eq!(
            (mirrored.ticks, mirrored.attack),
            (outcome.ticks, [outcome.attack[1], outcome.attack[0]])
        );
    }
}

#[test]
fn every_attacked_row_is_cancelled_risen_or_waiting() {
    let mut cancelled = 0;
    for played in rounds() {
        let totals = played.garbage_totals();
        assert_eq!(totals.attacked, played.outcome().unwrap().attack.iter().sum::<u32>());
        assert_eq!(totals.attacked, 2 * totals.cancelled + totals.risen + totals.waiting);
        assert!(totals.risen > 0);
        cancelled += totals.cancelled;
    }
    assert!(cancelled > 0);
}

#[test]
fn ripe_garbage_rises_on_a_lock_that_clears_nothing_eight_rows_at_most_with_a_hole_an_attack() {
    let mut split_attacks = 0;
    for seed in 0..12 {
        // For each seat: the attack behind each waiting row, and the hole of each attack that has risen.
        let (mut waiting, mut holes) =
            ([vec![], vec![]], [(); 2].map(|()| std::collections::BTreeMap::new()));
        tidy_round(fierce(), seed, &mut |duel, seat, events| {
            let tick = duel.ticks(seat);
            let ripe: Vec<u32> =
                waiting[seat.index()].iter().copied().filter(|&ripe_at| ripe_at <= tick).collect();
            let due =
                if locks(events).iter().any(|lock| lock.clear.rows == 0) { ripe.len().min(8) } else { 0 };
            if !events.contains(&Event::ToppedOut) {
                let risen = events.iter().find_map(|event| {
                    if let Event::GarbageRose { rows } = event { Some(*rows) } else { None }
                });
                assert_eq!(usize::from(risen.unwrap_or(0)), due);
                for (&attack, row) in ripe.iter().zip(duel.board(seat).well().rows()[..due].iter().rev()) {
                    assert_eq!(row.bits().count_ones(), 9);
                    assert_eq!(*holes[seat.index()].entry(attack).or_insert(row.bits()), row.bits());
                }
                split_attacks += u32::from(due == 8 && ripe.get(8) == Some(&ripe[7]));
            }
            waiting[seat.index()] =
                duel.incoming(seat).flat_map(|attack| vec![attack.ripe_at; attack.rows as usize]).collect();
        });
    }
    assert!(split_attacks > 0);
}

#[test]
fn garbage_never_changes_the_pieces() {
    let mut dealt = [vec![], vec![]];
    let played = tidy_round(fierce(), 3, &mut |duel, seat, events| {
        let (board, dealt) = (duel.board(seat), &mut dealt[seat.index()]);
        let count = board.tally().pieces as usize + usize::from(board.hold().is_some());
        if !events.is_empty() && !board.is_over() {
            dealt.push((count, board.previews().to_vec()));
        }
    });
    let shared = dealt[0]
        .iter()
        .filter_map(|(count, own)| Some((own, &dealt[1].iter().find(|other| other.0 == *count)?.1)));
    assert!(shared.inspect(|(own, other)| assert_eq!(own, other)).count() > 20);
    assert!(played.garbage_totals().risen > 0);
}

#[test]
fn a_handicap_scales_attack_carries_the_rest_and_lays_garbage() {
    let handicaps = [
        Handicap { attack_percent: 75, starting_garbage: 0 },
        Handicap { attack_percent: 350, starting_garbage: 4 },
    ];
    let rules = DuelRules { handicaps, ..DuelRules::default() };
    assert_eq!(Seat::BOTH.map(|seat| Duel::new(rules, 1).board(seat).well().garbage_rows()), [0, 4]);
    let played = tidy_round(rules, 1, &mut |_, _, _| {});
    let [first, second] = Seat::BOTH.map(|seat| played.board(seat).tally().attack);
    assert!(first > 1);
    assert_eq!(played.outcome().unwrap().attack, [first * 75 / 100, second * 350 / 100]);
}

#[test]
fn rules_out_of_range_are_told_apart_and_brought_into_it() {
    let wild = DuelRules { garbage_delay: 0, previews: 9, ..DuelRules::default() };
    assert!(DuelRules::default().is_valid() && !wild.is_valid());
    assert!(Duel::new(wild, 1).rules().is_valid());
}

#[test]
fn a_snapshot_plays_on_as_the_original_did() {
    let config = bincode::config::standard();
    let mut snapshots = Vec::new();
    let played = tidy_round(fierce(), 2, &mut |duel, seat, events| {
        if seat == Second && events.iter().any(|event| matches!(event, Event::Attacked { .. })) {
            snapshots.push(bincode::serde::encode_to_vec(duel, config).unwrap());
            assert_eq!(&serde_json::from_str::<Duel>(&serde_json::to_string(duel).unwrap()).unwrap(), duel);
        }
    });
    assert!(!snapshots.is_empty());
    for bytes in snapshots {
        let (mut duel, _): (Duel, _) = bincode::serde::decode_from_slice(&bytes, config).unwrap();
        for (tick, seat) in
            (duel.ticks(First) + 1..=played.ticks(First)).flat_map(|tick| Seat::BOTH.map(|seat| (tick, seat)))
        {
            duel.tick(seat, played.log(seat).at(tick), &mut |_| {});
        }
        assert_eq!(duel, played);
    }
}
