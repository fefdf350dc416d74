//! Summaries through kills, full disks, other windows and records files.

use super::*;

#[test]
fn games_that_leave_the_list_stay_on_a_few_small_pages() {
    let (memory, mut library) = device();
    (0..300).for_each(|seed| _ = library.save(&topped_out(seed)).unwrap());
    assert_eq!((library.games().len(), stored(&memory, "Ada").len()), (100, 300));
    assert!(pages(&memory).len() == 3 && pages(&memory).iter().sum::<usize>() < 300 * 25);
}

#[test]
fn two_windows_and_a_kill_at_any_write_lose_nothing_and_count_nothing_twice() {
    for changes in 0..4 {
        let (memory, first) = device();
        let mut windows = [first, memory.open()];
        (0..5).for_each(|seed| _ = windows[seed % 2].save(&topped_out(seed as u64)).unwrap());
        memory.changes_left.set(Some(changes));
        let is_saved = windows[1].save(&topped_out(5)).is_ok();
        memory.changes_left.set(None);
        windows[0].save(&topped_out(6)).unwrap();
        catch_up(&mut memory.open());
        assert_eq!((stored(&memory, "Ada").len(), pages(&memory).len()), (6 + usize::from(is_saved), 1));
    }
}

#[test]
fn stored_games_are_added_in_steps_and_a_kill_keeps_what_was_written() {
    let (memory, mut library) = device();
    shelve(&memory, (0..300).map(topped_out));
    while pages(&memory).is_empty() {
        memory.reads.set(0);
        assert_ne!(library.catch_up(), CatchingUp::Done);
        assert!(memory.reads.get() <= 201);
    }
    assert!((128..160).contains(&stored(&memory, "Ada").len()));
    catch_up(&mut memory.open());
    assert_eq!(stored(&memory, "Ada").len(), 300);
    let before = memory.files.borrow().clone();
    catch_up(&mut memory.open());
    assert_eq!(*memory.files.borrow(), before);
    // The first window was only asleep.
    catch_up(&mut library);
    assert_eq!(stored(&memory, "Ada").len(), 300);
}

#[test]
fn one_long_game_is_spread_over_many_steps() {
    let (memory, mut library) = device();
    let mut idle = Solo::new(Mode::Zen, 1);
    (0..200_000).for_each(|_| _ = idle.tick(&[], &mut |_| {}));
    shelve(&memory, [Replay::solo(&idle, ada(), DATE)].into_iter());
    assert!(catch_up(&mut library) > 10);
    assert_eq!(stored(&memory, "Ada")[0].ticks, 200_000);
}

#[test]
fn on_a_full_disk_a_game_that_makes_way_leaves_its_summary_first() {
    let (memory, mut library) = device();
    shelve(&memory, (0..90).map(topped_out));
    memory.fill();
    (100..200).for_each(|seed| _ = library.save(&topped_out(seed)).unwrap());
    assert!(library.games().iter().all(|game| game.summary.played_at >= DATE + 100));
    assert_eq!((stored(&memory, "Ada").len(), pages(&memory).len()), (190, 2));
}

#[test]
fn a_summary_that_fits_nowhere_is_shown_exported_and_written_later() {
    let (memory, mut library) = device();
    memory.fill();
    assert!(library.save(&topped_out(1)).is_err());
    catch_up(&mut library);
    assert_eq!(library.history(person("Ada").key()).games().len(), 1);
    let elsewhere = Memory::default();
    import(&mut elsewhere.open(), &library.export().unwrap());
    memory.capacity.set(None);
    library.save(&topped_out(2)).unwrap();
    assert_eq!([&elsewhere, &memory].map(|memory| stored(memory, "Ada").len()), [1, 2]);
}

#[test]
fn records_files_join_two_devices_and_a_second_import_adds_nothing() {
    let ((home, mut at_home), (away, mut abroad)) = (device(), device());
    (0..3).for_each(|seed| _ = at_home.save(&topped_out(seed)).unwrap());
    (3..5).for_each(|seed| _ = abroad.save(&topped_out(seed)).unwrap());
    import(&mut at_home, &abroad.export().unwrap());
    import(&mut abroad, &at_home.export().unwrap());
    let before = away.files.borrow().clone();
    import(&mut abroad, &at_home.export().unwrap());
    catch_up(&mut abroad);
    assert!(stored(&home, "Ada").len() == 5 && stored(&home, "Ada") == stored(&away, "Ada"));
    assert_eq!(*away.files.borrow(), before);
}

#[test]
fn removing_a_person_removes_their_progress_alone_and_a_file_brings_it_back() {
    let (memory, mut library) = device();
    library.add_person(&mut person("Ben")).unwrap();
    library.save(&topped_out(1)).and(library.save(&sprint_by(person("Ben").player(), 10, 2))).unwrap();
    let (file, mut other_window) = (library.export().unwrap(), memory.open());
    catch_up(&mut other_window);
    library.remove_person(&person("Ada")).unwrap();
    catch_up(&mut library);
    assert_eq!(["Ada", "Ben"].map(|name| stored(&memory, name).len()), [0, 1]);
    import(&mut other_window, &file);
    assert_eq!(["Ada", "Ben"].map(|name| stored(&memory, name).len()), [1, 1]);
}

#[test]
fn an_earlier_records_file_gives_progress_from_its_replays() {
    let mut library = Memory::default().open();
    import(&mut library, RECORDS_2);
    assert!(library.is_behind());
    catch_up(&mut library);
    let key = library.people()[0].key();
    assert!(!library.is_behind() && !library.history(key).games().is_empty());
}

#[test]
fn a_damaged_or_newer_page_is_left_alone_and_the_replays_fill_in() {
    let (memory, mut library) = device();
    let mut newer = PROGRESS_1.to_vec();
    newer[4] = 3;
    let odd = [("progress/cut", PROGRESS_1[..60].to_vec()), ("progress/newer", crate::resealed(newer))];
    memory.files.borrow_mut().extend(odd.clone().map(|(name, bytes)| (name.to_owned(), bytes)));
    shelve(&memory, (0..2).map(topped_out));
    catch_up(&mut library);
    assert_eq!(stored(&memory, "Ada").len(), 2);
    assert!(odd.iter().all(|(name, bytes)| memory.files.borrow()[*name] == *bytes));
}

#[test]
fn twenty_thousand_summaries_are_read_a_few_pages_in_each_step() {
    let (memory, mut library) = device();
    for page in 0..160 {
        let mut bytes = [&b"CFPG\x01\0\0\0\0"[..], person("Ada").key().as_bytes()].concat();
        // Ranked games of Ultra, a minute apart, that differ in their deals.
        (0..125).for_each(|game| {
            bytes.extend([
                35,
                1,
                120,
                128 | game,
                128 | page & 127,
                page >> 7,
                0,
                99,
                game,
                4,
                10,
                0,
                0,
                0,
                0,
            ])
        });
        bytes.extend([0; 4]);
        memory.files.borrow_mut().insert(format!("progress/{page}"), crate::resealed(bytes));
    }
    let reads = std::iter::from_fn(|| {
        memory.reads.set(0);
        (library.catch_up() != CatchingUp::Done).then(|| memory.reads.get())
    });
    assert_eq!(reads.max(), Some(1 + 8));
    memory.reads.set(0);
    let trend = library.history(person("Ada").key()).trend(Discipline::Ultra, Skill::Result).unwrap();
    assert_eq!((trend.games.len(), trend.best, memory.reads.get()), (20_000, 124, 0));
}
