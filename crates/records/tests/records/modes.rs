//! What must be said of every mode outside its table. A new one fails here until it has been.

use crate::support::{QUICK, play_solo};
use crate::{DATE, resealed};
use cairnfall_records::{Contest, Leaderboard, Player, Replay};
use cairnfall_rules::{Action, Mode, Solo};

/// Each variant with its fields all zero, and all one where that decodes. Asking serde needs no list to keep.
fn every_mode() -> Vec<Mode> {
    let decode = |variant: u8, field: u8| -> Option<Mode> {
        let bytes = [&[variant][..], &[field; 64]].concat();
        bincode::serde::decode_from_slice(&bytes, bincode::config::standard()).ok().map(|(mode, _)| mode)
    };
    let zeroed: Vec<Mode> = (0..).map_while(|variant| decode(variant, 0)).collect();
    assert!(zeroed.len() >= 8);
    let ones = (0..zeroed.len() as u8).filter_map(|variant| decode(variant, 1));
    ones.chain(zeroed).chain(Mode::menu(1, false, 1)).collect()
}

fn recorded(mode: Mode) -> Replay {
    Replay::solo(&play_solo(mode, 1, QUICK, 100), Player::human("Ada"), DATE)
}

#[test]
fn every_mode_is_stored_and_read_back() {
    for replay in every_mode().into_iter().map(recorded) {
        assert_eq!(Replay::from_bytes(&replay.to_bytes()), Ok(replay));
    }
}

#[test]
fn every_action_is_stored_and_read_back() {
    let mut game = Solo::new(Mode::Zen, 1);
    Action::ALL.iter().for_each(|&action| _ = game.tick(&[action], &mut |_| {}));
    assert_eq!(game.log().entries().count(), Action::ALL.len());
    let replay = Replay::solo(&game, Player::human("Ada"), DATE);
    assert_eq!(Replay::from_bytes(&replay.to_bytes()), Ok(replay));
}

#[test]
fn every_ranked_mode_has_a_board_that_is_listed_and_leads_back_to_it() {
    for mode in every_mode() {
        let (spec, board) = (mode.spec(), Leaderboard::for_mode(&mode));
        assert_eq!(board.map(|board| board.discipline.measure()), spec.ranked_by, "{mode:?}");
        let Some(board) = board else { continue };
        assert_eq!(Leaderboard::from_key(board.key(), board.day().unwrap_or(9)), Some(board), "{mode:?}");
        let entrant = board.mode().unwrap();
        assert_eq!((entrant.spec().key, entrant.spec().goal), (spec.key, spec.goal));
        assert!(!spec.allows_undo, "{mode:?}");
    }
}

#[test]
fn the_boards_keep_their_keys_and_a_contest_names_the_board_that_it_always_did() {
    let keys: Vec<_> = Leaderboard::all(1).map(Leaderboard::key).collect();
    assert_eq!(
        keys.join(" "),
        "sprint sprint-20 sprint-100 daily marathon endless ultra dig dig-18 dig-100 dig-endless survival \
         ornaments-small ornaments-medium ornaments-large"
    );
    assert_eq!(Leaderboard::for_mode(&Mode::Sprint), Some(Leaderboard::new(Contest::Sprint)));
    assert_eq!(Leaderboard::for_mode(&Mode::Dig), Some(Leaderboard::new(Contest::Dig)));
}

#[test]
fn each_mode_that_says_it_is_on_the_menu_is_there_once_and_every_key_starts_a_game() {
    let all = Mode::all(1, false, 1);
    for mode in every_mode() {
        let (spec, variant) = (mode.spec(), std::mem::discriminant(&mode));
        let listed = all.iter().filter(|listed| std::mem::discriminant(*listed) == variant).count();
        assert_eq!(listed, usize::from(spec.is_on_menu), "{mode:?}");
        assert_eq!(all.iter().filter(|listed| listed.spec().key == spec.key).count(), 1, "{mode:?}");
        assert!(![spec.key, spec.title, spec.description].contains(&""), "{mode:?}");
    }
}

#[test]
fn zen_from_a_position_belongs_to_version_2() {
    assert_eq!(recorded(Mode::ZenFrom(Box::default())).to_bytes()[4], 2);
    let mut bytes = recorded(Mode::Practice(Box::default())).to_bytes();
    let at = bytes.windows(5).position(|fields| fields == b"Ada\x00\x06").unwrap();
    assert_eq!(bytes[4], 1);
    bytes[at + 4] = 7;
    assert!(Replay::from_bytes(&resealed(bytes)).is_err());
}
