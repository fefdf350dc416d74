//! What a bad file is told, and a seeded fuzzer. `FUZZ_CASES=5000000` makes a long run of it.

use crate::backups::{import, one_of_everything};
use crate::memory::Memory;
use crate::samples::{PARTY_3, RECORDS_2, RECORDS_3, RECORDS_WITH_PROGRESS, REPLAYS};
use crate::{resealed, sprint};
use cairnfall_random::Random;
use cairnfall_records::{
    Backup, CatchingUp, Diagram, Discipline, Finesse, Game, Imported, Reel, Replay, Skill,
};

pub fn fuzz_cases() -> u32 {
    std::env::var("FUZZ_CASES").map_or(4_000, |cases| cases.parse().expect("FUZZ_CASES is a number"))
}

/// A few changes between `from` and the last four bytes. Half fall near the start, where the fields are.
pub fn mutate(bytes: &mut Vec<u8>, from: usize, alphabet: &[u8], random: &mut Random) {
    for _ in 0..=random.below(3) {
        let span = (bytes.len() - from - 4).max(1) as u32;
        let span = if random.below(2) == 0 { span.min(160) } else { span };
        let at = from + random.below(span) as usize;
        let byte = alphabet[random.below(alphabet.len() as u32) as usize];
        match random.below(8) {
            0 => bytes.insert(at, byte),
            1 if span > 1 => _ = bytes.remove(at),
            _ => bytes[at] = byte,
        }
    }
}

/// Every byte, and more of those that mean most to a field: small numbers and the marks of long ones.
pub fn telling_bytes() -> Vec<u8> {
    (0..=255).chain([0, 1, 2, 3, 4, 40, 127, 128, 251, 252, 253, 255].repeat(20)).collect()
}

fn sentence(bytes: &[u8]) -> String {
    Replay::from_file(bytes).and_then(|replay| replay.verify()).unwrap_err().to_string()
}

#[test]
fn each_fault_gets_a_sentence_that_names_it() {
    let good = sprint("Ada", 10, 1).to_bytes();
    let with = |at: usize, byte| [&good[..at], &[byte], &good[at + 1..]].concat();
    let cases = [
        (Vec::new(), "This replay is empty."),
        (b"GIF89a and a picture".to_vec(), "This is not a Cairnfall replay."),
        (good[..200].to_vec(), "This replay is cut short, so its end is missing."),
        (with(200, !good[200]), "This replay has been altered or damaged: its checksum is wrong."),
        (resealed(with(4, 6)), "This replay is from a newer Cairnfall (format 6); update to open it."),
        (resealed(with(9, 2)), "This replay is from a newer Cairnfall (rule set 2); update to open it."),
        ([&good[..], &[0; Replay::MAX_BYTES]].concat(), "This replay is too large: the limit is 4 MiB."),
    ];
    for (bytes, expected) in cases {
        assert_eq!(sentence(&bytes), expected);
    }
}

#[test]
fn a_small_file_that_claims_years_of_play_is_refused_before_it_is_decoded() {
    let replay = sprint("Ada", 10, 1);
    let [low, high] = (replay.to_solo().unwrap().log().ticks() as u16).to_le_bytes();
    let mut bytes = replay.to_bytes();
    let at = bytes.windows(3).position(|number| number == [251, low, high]).unwrap();
    bytes.splice(at..at + 3, [252, 255, 255, 255, 255]);
    let refusal = Replay::from_bytes(&resealed(bytes)).unwrap_err();
    assert_eq!(refusal.to_string(), "This replay holds more play than can be checked.");
}

#[test]
fn no_replay_with_a_good_checksum_causes_a_panic() {
    let (mut random, alphabet) = (Random::new(1, 0), telling_bytes());
    let (mut decoded, mut verified) = (0, 0);
    let samples = REPLAYS.iter().map(|&(_, sample)| sample).chain(crate::own_rules::SAMPLES);
    for sample in samples.cycle().take(fuzz_cases() as usize) {
        let mut bytes = sample.to_vec();
        mutate(&mut bytes, 9, &alphabet, &mut random);
        let Ok(replay) = Replay::from_bytes(&resealed(bytes)) else { continue };
        decoded += 1;
        if replay.verify().is_ok() {
            verified += 1;
            assert_eq!(Replay::from_bytes(&replay.to_bytes()).as_ref(), Ok(&replay));
            _ = Reel::new(&replay, 0).map(|mut reel| reel.seek(100));
            _ = replay.to_solo().map(|game| Finesse::of(&game));
        }
    }
    assert!(decoded > verified && verified > 0, "the changes must reach the simulation");
}

/// A party is listed before it is verified, so its header alone must be safe to follow.
#[test]
fn no_party_with_a_good_checksum_causes_a_panic_or_changes_a_placing() {
    let (mut random, alphabet) = (Random::new(5, 0), telling_bytes());
    let reports = |replay: &Replay| {
        let Game::Match(versus) = &replay.summary().game else { return Vec::new() };
        _ = (versus.as_party().standings(), replay.summary().is_forfeit(), replay.summary().id());
        versus.reports()
    };
    let (truth, mut refused) = (reports(&Replay::from_bytes(PARTY_3).unwrap()), 0);
    for _ in 0..fuzz_cases() {
        let mut bytes = PARTY_3.to_vec();
        mutate(&mut bytes, 9 + 100 * random.below(5) as usize, &alphabet, &mut random);
        let Ok(replay) = Replay::from_bytes(&resealed(bytes)) else { continue };
        let (stated, mut library) = (reports(&replay), Memory::default().open());
        if library.save(&replay).is_err() {
            refused += 1;
            continue;
        }
        assert_eq!((stated, Replay::from_bytes(&replay.to_bytes()).as_ref()), (truth.clone(), Ok(&replay)));
        assert!(!library.rivalries().is_empty());
        Reel::new(&replay, random.below(5) as usize).unwrap().seek(u32::MAX);
    }
    assert!(refused > 0, "the changes must reach the simulation");
}

#[test]
fn no_records_file_with_a_good_checksum_causes_a_panic() {
    let (mut random, alphabet) = (Random::new(2, 0), telling_bytes());
    let (samples, mut refused) = ([one_of_everything().open().export().unwrap(), RECORDS_2.to_vec()], 0);
    for sample in samples.iter().cycle().take(fuzz_cases() as usize / 10) {
        let mut bytes = sample.clone();
        mutate(&mut bytes, 9, &alphabet, &mut random);
        let (bytes, mut library) = (resealed(bytes), Memory::default().open());
        _ = library.accept_offer(&bytes);
        let Ok(mut backup) = Backup::from_bytes(&bytes) else { continue };
        let mut tally = Imported::default();
        while backup.remaining() > 0 {
            library.import_next(&mut backup, &mut tally).unwrap();
        }
        refused += tally.refused.len();
    }
    assert!(refused > 0);
}

/// A change to a records file seldom gets past the checksum of the file inside it, so these are changed singly.
#[test]
fn no_stored_file_with_a_good_checksum_causes_a_panic() {
    let (mut random, alphabet, sample) = (Random::new(4, 0), telling_bytes(), Memory::default());
    import(&mut sample.open(), RECORDS_2);
    import(&mut sample.open(), RECORDS_3);
    import(&mut sample.open(), RECORDS_WITH_PROGRESS);
    let (ada, files) = (sample.open().people()[0].player(), sample.files.take());
    for name in
        files.keys().filter(|name| !name.starts_with("training/")).cycle().take(fuzz_cases() as usize / 10)
    {
        let mut bytes = files[name].clone();
        mutate(&mut bytes, 9, &alphabet, &mut random);
        sample.files.replace(files.clone());
        sample.files.borrow_mut().insert(name.clone(), resealed(bytes));
        let mut library = sample.open();
        import(&mut Memory::default().open(), &library.export().unwrap());
        _ = (library.rivalries(), library.names_without_people(), library.offer());
        while library.catch_up() != CatchingUp::Done {}
        for person in library.people() {
            let history = library.history(person.key());
            _ = Discipline::ALL.map(|discipline| Skill::ALL.map(|skill| history.trend(discipline, skill)));
        }
        for mut game in library.unfinished_games(&ada) {
            _ = (library.put_aside(&mut game, 1), library.conclude(&game));
        }
    }
}

#[test]
fn no_fumen_causes_a_panic() {
    let mut random = Random::new(3, 0);
    let alphabet: Vec<u8> = (b'A'..=b'Z').chain(b'a'..=b'z').chain(*b"0123456789+/?% \xff").collect();
    let (sample, mut parsed) = (crate::fumens::quiz(), 0);
    for _ in 0..fuzz_cases() {
        let mut bytes = sample.clone().into_bytes();
        mutate(&mut bytes, 0, &alphabet, &mut random);
        if let Ok(diagram) = Diagram::parse(&String::from_utf8_lossy(&bytes)) {
            parsed += 1;
            assert!((0..diagram.pages().len()).all(|page| diagram.position(page).is_some()));
        }
    }
    assert!(parsed > 0);
}
