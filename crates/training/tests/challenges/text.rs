use super::written;
use cairnfall_rules::{Action, Kind};
use cairnfall_training::{Challenge, Flaw, TextError};

fn refusal(text: &str) -> TextError {
    text.replace(';', "\n").parse::<Challenge>().unwrap_err()
}

#[test]
fn a_placement_is_the_presses_that_make_it() {
    let placed = written("queue: t, i; goal: place; solution: In0; solution: Tn4");
    assert_eq!(
        placed.solution,
        [Action::Hold, Action::LeftWall, Action::HardDrop, Action::Right, Action::HardDrop]
    );
    assert_eq!(placed, written("# The same;queue: TI\r; goal: place; solution: hold << drop, > drop"));
    assert_eq!(placed.queue, [Kind::T, Kind::I]);
}

#[test]
fn a_mistake_is_pointed_out() {
    for line in ["colour: red", "queue: TQ", "goal: rows 256", "goal:", "XXXX", "XXXXXXXXé", "stars: finesse"]
    {
        assert_eq!(refusal(&format!("queue: T;{line};goal: place")), TextError::Line { line: 2 }, "{line}");
    }
    for word in ["On0", "Tn8", "Tn0@3", "Tn0@127", "Tq0", "é0"] {
        assert_eq!(
            refusal(&format!("queue: T;goal: place;solution: {word}")),
            TextError::Move { word: word.into() }
        );
    }
    for (text, flaw) in [
        ("goal: place", Flaw::NoPieces),
        ("queue: T", Flaw::NoGoal),
        ("queue: T;goal: place;XXXXXXXXXX", Flaw::FullRow),
        ("queue: T;goal: outlines", Flaw::NoOutlines),
        ("queue: OO;goal: rows 1", Flaw::Impossible),
        ("queue: OOOOO;goal: tspin 1", Flaw::Impossible),
        ("queue: T;goal: tspin 4", Flaw::OutOfRange),
    ] {
        assert_eq!(refusal(text), flaw.into(), "{text}");
    }
}
