use crate::support::*;
use cairnfall_rules::Action::*;
use cairnfall_rules::Facing::North;
use cairnfall_rules::{Board, BoardRules, Kind, Position};

/// The first 77 pieces of a seed.
fn deal(seed: u64) -> Vec<Kind> {
    let position = Board::new(STEADY, seed).position();
    [vec![position.piece.unwrap().kind], position.queue].concat()
}

#[test]
fn every_seven_pieces_are_one_of_each_in_an_even_order() {
    let mut counts = [[0; 7]; 7];
    for bag in (0..700).map(deal).collect::<Vec<_>>().concat().chunks(7) {
        let mut sorted = bag.to_vec();
        sorted.sort();
        assert_eq!(sorted, Kind::ALL);
        (0..7).for_each(|place| counts[place][bag[place] as usize] += 1);
    }
    assert!(counts.as_flattened().iter().all(|count| (990..1210).contains(count)), "{counts:?}");
}

#[test]
fn play_meets_the_pieces_that_were_foreseen() {
    let mut board = Board::new(STEADY, 5);
    for upcoming in deal(5).windows(6) {
        assert_eq!((board.piece().unwrap().kind, board.previews()), (upcoming[0], &upcoming[1..]));
        board.tick(&tidy_moves(&board), &mut |_| {});
    }
    assert_ne!(deal(5), deal(6));
}

#[test]
fn typed_pieces_come_before_the_bags() {
    let position = Position { queue: kinds("IIO"), ..Position::default() };
    let queue = Board::from_position(STEADY, &position, 5).position().queue;
    assert_eq!(queue[..9], [kinds("IO"), deal(5)[..7].to_vec()].concat());
}

#[test]
fn only_as_many_previews_are_shown_as_the_rules_allow() {
    let shown = [0, 3, 200].map(|previews| Board::new(BoardRules { previews, ..STEADY }, 1).previews().len());
    assert_eq!(shown, [0, 3, 5]);
}

#[test]
fn pieces_spawn_flat_side_down_and_drop_one_row() {
    let spawned = |letter| board(&[], North, letter).piece().unwrap().sorted_cells();
    assert_eq!(spawned("I"), [(3, 19), (4, 19), (5, 19), (6, 19)]);
    assert_eq!(spawned("O"), [(4, 19), (4, 20), (5, 19), (5, 20)]);
    assert_eq!(spawned("T"), [(3, 19), (4, 19), (4, 20), (5, 19)]);
    assert_eq!(spawned("S"), [(3, 19), (4, 19), (4, 20), (5, 20)]);
    assert_eq!(spawned("Z"), [(3, 20), (4, 19), (4, 20), (5, 19)]);
    assert_eq!(spawned("J"), [(3, 19), (3, 20), (4, 19), (5, 19)]);
    assert_eq!(spawned("L"), [(3, 19), (4, 19), (5, 19), (5, 20)]);
    assert_eq!(board(&["....X....."; 20], North, "T").piece().unwrap().lowest_row(), 20);
}

#[test]
fn hold_works_once_a_piece_and_gives_it_back_as_it_spawns() {
    let mut board = board(&[], North, "TIO");
    let spawned = board.piece();
    play(&mut board, &[Clockwise, LeftWall, Hold]);
    assert_eq!(
        (board.hold(), board.piece().unwrap().kind, board.can_hold()),
        (Some(Kind::T), Kind::I, false)
    );
    assert!(play(&mut board, &[Hold]).is_empty());
    play(&mut board, &[HardDrop, Hold]);
    assert_eq!((board.hold(), board.piece()), (Some(Kind::O), spawned));
}

#[test]
fn the_ghost_is_where_a_hard_drop_lands() {
    let mut board = board(&["XXXXXX....", "OO........", "OO........", "..........", "X........."], North, "");
    let ghost = board.ghost().unwrap();
    assert_eq!(ghost.lowest_row(), 1);
    assert_eq!(locks(&play(&mut board, &[HardDrop]))[0].piece, ghost);
}
