use super::written;
use cairnfall_random::Random;
use cairnfall_rules::{Action, Cell, Kind};
use cairnfall_training::{Attempt, Challenge, Flaw, Goal, LinkError, Paint, Volley};

/// Version 1. It must open in every later release.
const SAMPLE: &str = "https://example.org/#challenge=AVcABQECAQMJLAEDAgAEBAEEMgEFAgMCBwEi6ZaL5bmVIMKr2KrZisK7IPCfkanigI3wn5Gp4oCN8J-RpwIh9hAODwkKAAtoLA1A6GAyEMAyA5OElI9Yz";

fn sample() -> Challenge {
    written(
        "title: 開幕 «تي» 👩‍👩‍👧; queue: OTL; hold: I; gravity: 2; streak: 1; garbage: 2 hole 7 after 1
        goal: tspin 2, cancel 2; limit: pieces 3, seconds 300, height 9, finesse; stars: pieces 2, seconds 260
        solution: On8 Ts3@0; ?.......oo; XXXX....oo; SSZ...XXXX; JLIO.TXXXX",
    )
}

#[test]
fn the_first_version_is_written_and_read_as_it_was() {
    assert_eq!(sample().link("https://example.org/"), SAMPLE);
    assert_eq!(Challenge::from_link(SAMPLE), Ok(sample()));
    assert_eq!(Attempt::solved(&sample()).stars(), 3);
}

#[test]
fn a_link_opens_however_it_is_pasted() {
    let (link, middle) = (sample().link(""), 30);
    for pasted in [
        format!("Try this: {link} and tell me"),
        format!(" {}\r\n  {}\n", &link[..middle], &link[middle..]),
        format!("<{link}>."),
        link.replace('#', "%23").replace('=', "%3D"),
    ] {
        assert_eq!(Challenge::from_link(&pasted), Ok(sample()), "{pasted}");
    }
}

#[test]
fn a_cut_changed_newer_or_impossible_link_is_refused_as_such() {
    let link = sample().link("");
    for end in "#challenge=".len()..link.len() - 1 {
        assert_eq!(Challenge::from_link(&link[..end]), Err(LinkError::Cut));
        let mut changed = link.clone();
        changed.replace_range(end..=end, if &link[end..=end] == "A" { "B" } else { "A" });
        assert!(Challenge::from_link(&changed).is_err(), "{changed}");
    }
    assert_eq!(Challenge::from_link("#challenge=AgAAz"), Err(LinkError::Newer { version: 2 }));
    assert_eq!(Challenge::from_link(&(link + &" ".repeat(1 << 16))), Err(LinkError::TooLong));
    let impossible = Challenge { goals: vec![Goal::Rows(30)], ..sample() };
    assert_eq!(Challenge::from_link(&impossible.link("")), Err(LinkError::Flaw(Flaw::Impossible)));
}

#[test]
fn a_false_solution_and_a_title_that_steers_are_left_behind() {
    let sent =
        Challenge { solution: vec![Action::HardDrop], title: "a\u{202e}\n b\u{1b}".into(), ..sample() };
    let link = cairnfall_records::Fragment("challenge").write("", &sent.to_bytes());
    assert_eq!(
        Challenge::from_link(&link),
        Ok(Challenge { solution: vec![], title: "a b".into(), ..sample() })
    );
}

#[test]
fn the_largest_challenge_fits() {
    let mut largest = Challenge {
        title: "स्त्री".repeat(Challenge::MAX_TITLE),
        queue: vec![Kind::L; Challenge::MAX_QUEUE],
        garbage: vec![Volley { rows: 20, hole: 9, after: 99 }; Challenge::MAX_VOLLEYS],
        goals: vec![Goal::Place; Challenge::MAX_GOALS],
        solution: vec![Action::Hold; Challenge::MAX_ACTIONS],
        ..Challenge::default()
    };
    (0..200_u8).for_each(|cell| {
        largest.paint(cell % 10, cell / 10, Paint::Stone(Cell::Piece(Kind::ALL[usize::from(cell % 7)])))
    });
    assert_eq!(Challenge::from_bytes(&largest.to_bytes()), Ok(largest));
}

#[test]
fn nonsense_under_a_true_checksum_is_refused_or_plays() {
    let (mut random, sound, mut played) = (Random::new(7, 0), sample().to_bytes(), 0);
    for _ in 0..3_000 {
        let mut bytes = sound[..sound.len() - 2].to_vec();
        for _ in 0..=random.below(3) {
            let place = 3 + random.below(bytes.len() as u32 - 3) as usize;
            bytes[place] = random.below(256) as u8 >> random.below(8);
        }
        bytes.extend(crc::Crc::<u16>::new(&crc::CRC_16_IBM_3740).checksum(&bytes).to_le_bytes());
        if let Ok(challenge) = Challenge::from_bytes(&bytes) {
            played +=
                u32::from(challenge.flaw().is_none() && Attempt::solved(&challenge).outcome().is_some());
            assert_eq!(Challenge::from_bytes(&challenge.to_bytes()), Ok(challenge));
        }
    }
    assert!(played > 100, "{played}");
}
