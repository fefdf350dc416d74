use super::*;
use crate::Attempt;
use cairnfall_bot::{Cpu, Objective, View};
use cairnfall_random::Random;
use cairnfall_records::{Library, Person, Player, Replay, Storage};
use cairnfall_rules::{Action, Duel, DuelRules, Mode, RuleSet, Seat, Solo};
use std::cell::RefCell;
use std::collections::BTreeMap;

const NOW: u64 = 1_800_000_000;
const SECONDS_A_DAY: u64 = 24 * 60 * 60;
const SAMPLE: &[u8] = include_bytes!("../../tests/samples/deck-1");

#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, Vec<u8>>>);

impl Storage for Memory {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        self.0.borrow_mut().insert(name.into(), bytes.into());
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        let inside = |name: &String| Some(name.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
        Ok(self.0.borrow().keys().filter_map(inside).collect())
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        self.0.borrow_mut().remove(name);
        Ok(())
    }
}

fn device() -> (Library, Person) {
    device_of([1; 32])
}

fn device_of(entropy: [u8; 32]) -> (Library, Person) {
    let (mut library, mut ada) = (Library::new(Box::new(Memory::default())), Person::new("Ada", entropy));
    library.play_as(&mut ada).unwrap();
    (library, ada)
}

/// Follows the coach, but for every fourth piece, which is dropped where it appears.
fn careless(mode: Mode, seed: u64, pieces: u32, player: Player) -> Replay {
    careless_under(RuleSet::STANDARD, mode, seed, pieces, player)
}

fn careless_under(rule_set: RuleSet, mode: Mode, seed: u64, pieces: u32, player: Player) -> Replay {
    let mut game = Solo::under(rule_set, mode, seed);
    for number in 1..=pieces {
        let advice = Objective::of(game.mode()).hint(game.board()).filter(|_| number % 4 != 0);
        let actions = advice.and_then(|advice| advice.actions(game.board()));
        game.tick(&actions.unwrap_or(vec![Action::HardDrop]), &mut |_| {});
    }
    Replay::solo(&game, player, NOW + seed)
}

/// Returns how many games and rounds were read.
fn review(library: &mut Library, person: &Person, deck: &mut Deck) -> usize {
    let (mut reviewer, mut read) = (Reviewer::new(&library.games(), person.key(), deck), 0);
    while !reviewer.is_done() {
        read += reviewer.step(library).map_or(0, |findings| usize::from(deck.take_in(findings)));
    }
    read
}

fn deck_of(modes: &[Mode]) -> Deck {
    let ((mut library, ada), mut deck) = (device(), Deck::default());
    for (seed, mode) in (1..).zip(modes) {
        library.save(&careless(mode.clone(), seed, 16, ada.player())).unwrap();
    }
    review(&mut library, &ada, &mut deck);
    deck
}

fn one_card() -> (Deck, Card) {
    let mut deck = Deck::from_bytes(SAMPLE).unwrap();
    deck.cards.truncate(1);
    let card = deck.cards[0].card.clone();
    (deck, card)
}

#[test]
fn only_a_persons_own_games_make_cards_and_each_only_once() {
    let ((mut library, ada), mut deck) = (device(), Deck::default());
    let (elsewhere, namesake) = device_of([2; 32]);
    let theirs = elsewhere.signed(careless(Mode::Sprint, 2, 16, namesake.player()));
    library.receive(&theirs).unwrap();
    library.receive(&careless(Mode::Sprint, 3, 16, Player::human("Ada"))).unwrap();
    library.save(&careless(Mode::Zen, 4, 16, ada.player())).unwrap();
    assert_eq!(review(&mut library, &ada, &mut deck), 0);

    let own = library.signed(careless(Mode::Dig, 1, 16, ada.player()));
    library.save(&own).unwrap();
    assert_eq!((review(&mut library, &ada, &mut deck), deck.len()), (1, 3));
    assert!(
        deck.due(NOW).all(|card| card.mode() == Some(Mode::Dig) && card.objective() == Objective::Garbage)
    );

    deck.cards.clear();
    library.games().iter().for_each(|entry| library.delete(entry).unwrap());
    assert_eq!(review(&mut library, &ada, &mut deck), 0);
    library.receive(&own).unwrap();
    assert_eq!(review(&mut library, &ada, &mut deck), 0);
}

#[test]
fn a_game_gives_cards_only_if_its_pieces_move_and_attack_as_a_puzzles_do() {
    for (rule_set, read) in [(RuleSet::GENTLE, (1, 3)), (RuleSet::SURGE, (0, 0))] {
        let ((mut library, ada), mut deck) = (device(), Deck::default());
        library.save(&careless_under(rule_set, Mode::Dig, 1, 16, ada.player())).unwrap();
        assert_eq!((review(&mut library, &ada, &mut deck), deck.len()), read);
    }
}

#[test]
fn a_match_gives_the_persons_own_seat_of_each_round_as_it_is_added() {
    let ((mut library, ada), mut deck) = (device(), Deck::default());
    let round = |seed| {
        let (mut duel, mut rival) = (Duel::new(DuelRules::default(), seed), Cpu::new(6, 0));
        while duel.outcome().is_none() {
            let actions = rival.tick(View::in_duel(&duel, Seat::First));
            duel.tick(Seat::First, &actions, &mut |_| {});
            duel.tick(Seat::Second, &[Action::HardDrop], &mut |_| {});
        }
        duel
    };
    let rounds = [round(1), round(2)];
    for played in 1..=2 {
        let players = [Player::human("Ben"), ada.player()];
        library.save(&Replay::versus(&rounds[..played], players, None, NOW)).unwrap();
        assert_eq!(review(&mut library, &ada, &mut deck), 1);
    }
    assert!(deck.len() > 3 && deck.due(NOW).all(|card| card.mode().is_none()));
}

#[test]
fn a_long_backlog_is_cut_to_the_newest_and_a_game_with_an_early_date_is_still_found() {
    let ((mut library, ada), mut deck) = (device(), Deck::default());
    for seed in 10..45 {
        library.save(&careless(Mode::Sprint, seed, 1, ada.player())).unwrap();
    }
    assert_eq!([(); 2].map(|()| review(&mut library, &ada, &mut deck)), [30, 0]);
    library.save(&careless(Mode::Sprint, 1, 1, ada.player())).unwrap();
    assert_eq!(review(&mut library, &ada, &mut deck), 1);
}

#[test]
fn the_coachs_move_and_its_equals_are_right_and_the_played_one_never_is() {
    let deck = deck_of(&[Mode::Sprint, Mode::Dig, Mode::Ultra]);
    let mut verdicts = Vec::new();
    for card in deck.due(NOW) {
        let puzzle = card.puzzle().unwrap();
        let judge = |actions: &[&[Action]]| {
            let mut attempt = Attempt::new(puzzle.challenge());
            attempt.play(&actions.concat());
            puzzle.judge(&attempt)
        };
        assert_eq!(judge(&[&puzzle.challenge().solution]), Verdict::Best);
        assert_eq!(judge(&[&[Action::HardDrop]]), Verdict::Repeated);
        for (turns, shifts) in (0..4).flat_map(|turns| (0..9).map(move |shifts| (turns, shifts))) {
            let (turns, shifts) = (&[Action::Clockwise; 3][..turns], &[Action::Right; 8][..shifts]);
            verdicts.push(judge(&[turns, &[Action::LeftWall], shifts, &[Action::HardDrop]]));
        }
    }
    let right = verdicts.iter().filter(|verdict| verdict.is_right()).count();
    assert!(verdicts.contains(&Verdict::AsGood) && 3 * right < verdicts.len(), "{verdicts:?}");
}

#[test]
fn a_card_comes_back_at_growing_intervals_and_soon_after_a_miss() {
    let ((mut deck, card), mut now) = (one_card(), NOW);
    let mut waits = Vec::new();
    for is_right in [true, true, false, true, true, true] {
        assert_eq!(deck.due(now).count(), 1);
        let wait = deck.answer(&card, is_right, now).unwrap();
        assert_eq!(deck.answer(&card, true, now), Some(wait), "a second window changes nothing");
        now += u64::from(wait) * MINUTE;
        assert_eq!(deck.due(now - MINUTE).count(), 0);
        waits.push(wait.div_ceil(DAY).min(wait / HOUR));
    }
    assert_eq!(waits, [1, 3, 0, 1, 3, 7]);
    assert_eq!((deck.answer(&card, true, now), deck.len(), deck.solved()), (None, 0, 1));
}

#[test]
fn a_wrong_clock_neither_hides_a_card_nor_loses_it() {
    for wrong in [0, NOW + 3650 * SECONDS_A_DAY, u64::MAX] {
        let (mut deck, card) = one_card();
        deck.answer(&card, true, wrong);
        assert_eq!(deck.due(NOW).count(), 1);
        deck.answer(&card, true, NOW);
        assert_eq!([0, 4].map(|days| deck.due(NOW + days * SECONDS_A_DAY).count()), [0, 1]);
    }
}

#[test]
fn a_full_deck_drops_the_mildest_new_card_and_keeps_what_is_being_learned() {
    let (_, card) = one_card();
    let numbered = |number: u16| Card {
        objective: Objective::Rows(number.into()),
        severity: 120 + number,
        ..card.clone()
    };
    let mut deck = Deck::default();
    for number in 0..100 {
        deck.take_in(Findings { name: number.into(), cards: vec![numbered(number); 2] });
        deck.answer(&numbered(0), false, NOW);
    }
    let kept: Vec<_> = deck.cards.iter().map(|it| it.card.severity - 120).collect();
    assert_eq!(kept, Vec::from_iter([0].into_iter().chain(61..100)));
    (0..10_000).for_each(|name| _ = deck.note_reviewed(name));
    assert_eq!(Deck::from_bytes(&deck.to_bytes()), Some(deck));
}

#[test]
fn the_first_version_is_still_read_and_a_later_one_is_left_alone() {
    let deck = Deck::from_bytes(SAMPLE).unwrap();
    assert_eq!((deck.to_bytes(), deck.reviewed.len()), (SAMPLE.to_vec(), 3));
    let modes: Vec<_> = deck.due(NOW).filter_map(Card::mode).collect();
    assert!([Mode::Sprint, Mode::Dig, Mode::Ultra].iter().all(|mode| modes.contains(mode)));
    assert_eq!(Deck::from_bytes(&[2, 0]), None);
    assert_eq!(Deck::from_bytes(&SAMPLE[..SAMPLE.len() - 1]).unwrap().len(), deck.len() - 1);
}

#[test]
fn damaged_bytes_never_panic() {
    let (mut random, whole) = (Random::new(1, 0), Deck::from_bytes(SAMPLE).unwrap());
    for _ in 0..1000 {
        let mut bytes = SAMPLE.to_vec();
        bytes[1 + random.below(SAMPLE.len() as u32 - 1) as usize] = random.below(256) as u8;
        let mut deck = Deck::from_bytes(&bytes).unwrap();
        for it in deck.cards.clone().into_iter().filter(|it| !whole.cards.contains(it)) {
            assert!(it.card.puzzle().is_none_or(|puzzle| Attempt::solved(puzzle.challenge()).is_success()));
            deck.answer(&it.card, true, NOW);
        }
    }
}
