//! The perfect-clear finder, from outside.

mod positions;

use cairnfall_bot::Advice;
use cairnfall_bot::perfect::{Finder, Limit, Moves, Outcome, Terms, actions};
use cairnfall_rules::{Action, Board, BoardRules, Kind, Piece, Position, Well};
use positions::{PUBLISHED_TERMS, SIX_PIECES, THREE_PIECES, dealt, orderings, position};

fn kinds(letters: &str) -> Vec<Kind> {
    letters.chars().filter_map(Kind::from_letter).collect()
}

/// Any way that is found is also played.
fn way(position: &Position, terms: Terms) -> Option<Vec<Advice>> {
    let way = match Finder::new(position, terms).finish() {
        Outcome::Found(way) => way,
        Outcome::Impossible => return None,
        Outcome::Refused(limit) => panic!("{limit:?}"),
    };
    let rules = BoardRules { half_turns: terms.moves == Moves::HalfTurns, ..BoardRules::default() };
    let mut board = Board::from_position(rules, position, 0);
    for action in actions(&board, &way).unwrap() {
        assert!(board.apply(action, &mut |_| {}));
    }
    assert_eq!(board.well().height(), 0);
    assert!(terms.rows.is_none_or(|rows| rows == board.tally().rows));
    Some(way)
}

fn length(rows: &[&str], letters: &str, terms: Terms) -> Option<usize> {
    way(&position(rows, kinds(letters)), terms).map(|way| way.len())
}

fn rows(rows: u32) -> Terms {
    Terms { rows: Some(rows), ..Terms::default() }
}

fn solvable(rows: &[&str], length: usize) -> (usize, usize) {
    let queues = orderings(length);
    let ways = queues.iter().filter_map(|queue| way(&position(rows, queue.clone()), PUBLISHED_TERMS));
    (ways.count(), queues.len())
}

#[test]
fn it_equals_the_published_counts() {
    assert_eq!(solvable(&THREE_PIECES, 4), (514, 840));
    assert_eq!(solvable(&SIX_PIECES, 7), (4_636, 5_040));
}

#[test]
fn eleven_pieces_from_bags_clear_four_rows_from_an_empty_well() {
    for seed in 0..20 {
        assert_eq!(way(&position(&[], dealt(seed, 11)), rows(4)).map(|way| way.len()), Some(10));
    }
}

#[test]
fn with_no_height_it_clears_the_fewest_rows_that_can_be() {
    let any = Terms::default();
    assert_eq!(length(&[], "OOOOOOOOOO", any), Some(5));
    assert_eq!(length(&[], "OOOOOOOOOO", rows(4)), Some(10));
    assert_eq!(length(&[], "IIIIIIIIII", any), Some(10), "two rows have room, but no way");
    assert_eq!(length(&["XXXXXX...."], "IOOOOO", any), Some(1));
    assert_eq!(length(&["XXXXXXXXX."], "IOTSZJLIOTSZJL", any), None);
    assert_eq!(length(&[], "", any), None);
    assert_eq!(length(&["XXXXXXXX..", "XXXXXXXX.."], "OOOOOOO", rows(1)), None);
}

#[test]
fn the_held_piece_is_played_last_without_the_one_that_follows() {
    let position = Position { hold: Some(Kind::I), ..position(&["XXXXXX...."], Vec::new()) };
    assert!(way(&position, Terms::default()).unwrap()[0].hold);
}

#[test]
fn a_piece_in_play_goes_on_from_where_it_is() {
    let mut position =
        position(&["XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "....XXXXXX"], kinds("II"));
    let holds = |position: &Position| way(position, Terms::default()).map(|way| way[0].hold);
    assert_eq!(holds(&position), Some(false));
    position.well = Well::from_rows(&["XXXXXXXXX.", "....XXXXXX", "XXXXXXXXX."]).unwrap();
    (position.piece, position.queue) = (Some(Piece { x: 0, y: -1, ..Piece::spawn(Kind::I) }), Vec::new());
    assert_eq!(holds(&position), None);
    position.well = Well::from_rows(&["XXXXXXXXXX", "....XXXXXX", "XXXXXXXXXX"]).unwrap();
    assert_eq!(holds(&position), Some(false), "no new piece could get there");
}

#[test]
fn an_empty_row_under_a_typed_stack_is_not_one_to_clear() {
    assert_eq!(length(&["...XXXXXXX", ".XXXXXXXXX", ".........."], "L", Terms::default()), Some(1));
}

#[test]
fn it_spins_unless_told_not_to() {
    let slot = ["XXXX..XXXX", "XXX..XXXXX"];
    assert_eq!(length(&slot, "S", Terms::default()), Some(1));
    assert_eq!(length(&slot, "S", Terms { moves: Moves::Drops, rows: None }), None);
}

#[test]
fn each_kind_of_move_opens_ways_that_the_one_before_lacks() {
    let queues = orderings(7);
    let solvable = |moves| {
        let has_a_way = |queue: &&Vec<Kind>| {
            way(&position(&SIX_PIECES, queue.to_vec()), Terms { rows: None, moves }).is_some()
        };
        queues.iter().filter(has_a_way).count()
    };
    let [drops, clockwise, quarters, halves] =
        [Moves::Drops, Moves::Clockwise, Moves::QuarterTurns, Moves::HalfTurns].map(solvable);
    assert!(
        0 < drops && drops < clockwise && clockwise <= quarters && quarters <= halves && clockwise < halves
    );
}

#[test]
fn it_clears_the_tallest_well_and_refuses_a_taller() {
    assert_eq!(length(&["XXXXXXXXX."; 20], "IIIII", Terms::default()), Some(5));
    let refused = Outcome::Refused(Limit::Rows);
    let outcome = |rows, letters, terms| Finder::new(&position(rows, kinds(letters)), terms).finish();
    assert_eq!(outcome(&["XXXXXXXXX."; 24], "IIIIII", Terms::default()), refused);
    assert_eq!(outcome(&[], "IIIIII", rows(21)), refused);
    assert_eq!(outcome(&["XXXXXXXXX."; 20], "OOOOOOOOOO", Terms::default()), refused);
}

#[test]
fn on_a_board_it_uses_only_the_previews_and_a_hold_that_is_not_spent() {
    let board = |previews, letters| {
        let position = position(&["XXXXXX....", "XXXXXX...."], kinds(letters));
        Board::from_position(BoardRules { previews, ..BoardRules::default() }, &position, 0)
    };
    let has_a_way = |board: &Board| matches!(Finder::seen(board).finish(), Outcome::Found(_));
    assert!(has_a_way(&board(2, "OSO")) && !has_a_way(&board(1, "OSO")));
    assert!(!has_a_way(&board(2, "OSO").without_hold()) && has_a_way(&board(2, "OOS").without_hold()));
    let mut spent = board(2, "OSOO");
    spent.apply(Action::Hold, &mut |_| {});
    assert!(!has_a_way(&spent));
}
