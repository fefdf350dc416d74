use crate::memory::Memory;
use crate::{DATE, FALSE_RESULT, resealed};
use cairnfall_ornaments::{Game, Size, Swap};
use cairnfall_records::{Contest, Leaderboard, Player, Replay};

/// Takes the first match on offer, until the game ends or `moves` are made.
pub fn play(size: Size, seed: u64, moves: usize) -> Game {
    let mut game = Game::new(size, seed);
    while !game.is_over() && game.swaps().len() < moves {
        let swap = game.position().board.matching_swaps().next().or_else(|| Swap::all(size).next());
        game.play(swap.unwrap()).unwrap();
    }
    game
}

fn record(game: &Game) -> Replay {
    Replay::ornaments(game, Player::human("Gran"), DATE)
}

#[test]
fn a_game_comes_back_whole_from_its_link() {
    let game = play(Size::Large, 1, usize::MAX);
    let link = record(&game).link("https://example.org/").unwrap();
    assert_eq!(Replay::from_link(&link.text).unwrap().to_ornaments(), Ok(game));
}

#[test]
fn each_size_has_its_own_board_and_only_finished_games_are_on_it() {
    let mut library = Memory::default().open();
    for size in Size::ALL {
        assert_eq!(library.save(&record(&play(size, 1, 3))).unwrap().place, None);
        assert_eq!(library.save(&record(&play(size, 2, usize::MAX))).unwrap().place, Some(1));
    }
    assert_eq!(
        library.leaderboards(),
        Size::ALL.map(|size| Leaderboard::new(Contest::Ornaments(size))).into()
    );
}

#[test]
fn a_changed_swap_or_newer_rules_are_refused() {
    let bytes = record(&play(Size::Small, 1, usize::MAX)).to_bytes();
    let sentence = |at: usize, byte| {
        let changed = resealed([&bytes[..at], &[byte], &bytes[at + 1..]].concat());
        Replay::from_bytes(&changed).and_then(|replay| replay.verify()).unwrap_err().to_string()
    };
    assert_eq!(sentence(bytes.len() - 12, u8::MAX), FALSE_RESULT);
    assert_eq!(sentence(9, 200), "This replay is from a newer Cairnfall (rule set 200); update to open it.");
}
