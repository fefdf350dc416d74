use crate::memory::Memory;
use crate::{DATE, FALSE_RESULT, forged, resealed, sprint, versus};
use cairnfall_records::{Backup, Contest, Imported, Leaderboard, Library, Player, Replay, Slot};
use cairnfall_rules::{Mode, Solo};

pub fn import(library: &mut Library, bytes: &[u8]) -> Imported {
    let (mut backup, mut tally) = (Backup::from_bytes(bytes).unwrap(), Imported::default());
    while backup.remaining() > 0 {
        library.import_next(&mut backup, &mut tally).unwrap();
    }
    tally
}

pub fn one_of_everything() -> Memory {
    let memory = Memory::default();
    let mut library = memory.open();
    library.save(&sprint("Ada", 10, 1)).unwrap();
    library.save(&versus(["Ada", "Ben"].map(Player::human), 2)).unwrap();
    library.keep(Slot::Zen, &Replay::solo(&Solo::new(Mode::Zen, 3), Player::human("Ada"), DATE)).unwrap();
    memory
}

#[test]
fn an_export_restores_every_file_and_importing_it_again_adds_nothing() {
    let (old, new) = (one_of_everything(), Memory::default());
    let bytes = old.open().export().unwrap();
    assert_eq!(import(&mut new.open(), &bytes).added, 4);
    assert_eq!(new.files, old.files);
    let again = import(&mut new.open(), &bytes);
    assert_eq!((again.added, again.skipped), (0, 4));
}

#[test]
fn a_forged_game_is_refused_and_the_rest_come_in() {
    let memory = one_of_everything();
    memory.files.borrow_mut().insert("records/forged.cairn".into(), forged(&sprint("Eve", 1, 9)));
    let imported = import(&mut Memory::default().open(), &memory.open().export().unwrap());
    assert_eq!(imported.added, 4);
    assert_eq!(imported.refused.iter().map(ToString::to_string).collect::<Vec<_>>(), [FALSE_RESULT]);
}

#[test]
fn a_match_result_cannot_name_a_file_elsewhere() {
    let memory = one_of_everything();
    for (_, bytes) in memory.files.borrow_mut().iter_mut().filter(|(name, _)| name.starts_with("results/")) {
        bytes[10..13].copy_from_slice(b"../");
        *bytes = resealed(bytes.clone());
    }
    let new = Memory::default();
    assert_eq!(import(&mut new.open(), &memory.open().export().unwrap()).refused.len(), 1);
    assert!(new.files.borrow().keys().all(|name| !name.contains("..")));
}

#[test]
fn friends_who_exchange_offers_end_with_the_same_top_ten() {
    let [mut ada, mut ben] = [(); 2].map(|()| Memory::default().open());
    for seed in 1..=8 {
        ada.save(&sprint("Ada", 4 * seed as u32, seed)).unwrap();
        ben.save(&sprint("Ben", 4 * seed as u32, seed + 8)).unwrap();
    }
    let (from_ada, from_ben) = (ada.offer(), ben.offer());
    assert!(ben.accept_offer(&from_ada).unwrap().skipped > 0, "the slowest earn no place");
    ada.accept_offer(&from_ben).unwrap();
    let [ada, ben] = [ada, ben].map(|mut library| library.top_ten(Leaderboard::new(Contest::Sprint)));
    assert_eq!(ada.len(), 10);
    assert!(ada.iter().zip(&ben).all(|(ours, theirs)| ours.summary == theirs.summary));
}

#[test]
fn an_offer_that_would_take_long_to_simulate_is_refused_unsimulated() {
    let mut idle = Solo::new(Mode::Zen, 1);
    (0..100_000).for_each(|_| _ = idle.tick(&[], &mut |_| {}));
    let (memory, bytes) = (Memory::default(), Replay::solo(&idle, Player::human("Eve"), DATE).to_bytes());
    memory.files.borrow_mut().extend((0..100).map(|copy| (format!("records/{copy}"), bytes.clone())));
    let refusal = Memory::default().open().accept_offer(&memory.open().export().unwrap()).unwrap_err();
    assert_eq!(refusal.to_string(), "This records file holds more play than can be checked.");
}

#[test]
fn training_travels_and_replaces_none_that_is_here_and_goes_with_its_person() {
    let ada = crate::parties::person("Ada");
    let [mut old, mut new] = [(); 2].map(|()| Memory::default().open());
    for (library, topics) in [(&mut old, &["stars", "deck", "../up"][..]), (&mut new, &["deck"])] {
        library.play_as(&mut ada.clone()).unwrap();
        topics
            .iter()
            .for_each(|topic| library.keep_training(ada.key(), topic, &[topics.len() as u8]).unwrap());
    }
    let imported = import(&mut new, &old.export().unwrap());
    assert_eq!(imported.refused.len(), 1);
    assert_eq!(imported.other_training, [(ada.key(), "deck".to_owned(), vec![3])]);
    let kept = |library: &Library| {
        ["stars", "deck", "../up"].map(|topic| library.training(ada.key(), topic).unwrap())
    };
    assert_eq!(kept(&new), [Some(vec![3]), Some(vec![1]), None]);
    new.remove_person(&ada).unwrap();
    assert_eq!(kept(&new), [None, None, None]);
}
