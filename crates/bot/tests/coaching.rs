//! Hints, and the review of a game.

use cairnfall_bot::{Objective, Question, Review, View, hint};
use cairnfall_rules::{Action, Board, BoardRules, Event, Kind, Mode, Piece, Position, Spin, Well};

fn board(rows: &[&str], queue: &str) -> Board {
    let queue = queue.chars().filter_map(Kind::from_letter).collect();
    let position = Position { well: Well::from_rows(rows).unwrap(), queue, ..Position::default() };
    Board::from_position(BoardRules::default(), &position, 1)
}

/// Plays one piece, and adds it to `review` under the number of pieces played before it.
fn play(board: &mut Board, actions: &[Action], review: &mut Review) {
    let (number, question) = (board.tally().pieces, Question::new(View::alone(board)).unwrap());
    for &action in actions {
        board.apply(action, &mut |event| {
            if let Event::Locked(lock) = event {
                review.add(number, question.clone(), &lock);
            }
        });
    }
}

#[test]
fn the_hint_is_a_spin_that_saves_a_high_stack() {
    let mut rows = vec!["XXXX....XX", "XXX...XXXX", "XXXX.XXXXX"];
    rows.extend(["X.XXXXXXXX", "XXXXXXXX.X"].repeat(8));
    let mut board = board(&rows, "TOOOOO");
    let advice = hint(&board).unwrap();
    assert_eq!(
        (advice.piece.sorted_cells(), advice.spin),
        ([(3, 17), (4, 16), (4, 17), (5, 17)], Spin::Full)
    );
    let actions = advice.actions(&board).unwrap();
    play(&mut board, &actions, &mut Review::default());
    assert_eq!(board.tally().spin_clears, [0, 1, 0]);
}

#[test]
fn the_hint_holds_for_an_all_clear_unless_hold_is_used() {
    let mut board = board(&["XXXXXXXXX."; 4], "SIZZZZZ");
    let advice = hint(&board).unwrap();
    assert!(advice.hold && advice.piece.kind == Kind::I && advice.piece.sorted_cells()[0] == (9, 0));
    board.apply(Action::Hold, &mut |_| {});
    assert!(!hint(&board).unwrap().hold);
}

#[test]
fn a_game_that_is_over_has_no_hint() {
    assert_eq!(hint(&board(&["XXXXXXXXX."; 22], "T")), None);
}

#[test]
fn a_review_marks_three_moves_and_the_blunder_first() {
    let mut board = board(&["XXXXXXXXX."; 4], "ISZSZSZSZSZSZ");
    let mut review = Review::default();
    play(&mut board, &[Action::RightWall, Action::HardDrop], &mut review);
    for _ in 0..4 {
        play(&mut board, &[Action::HardDrop], &mut review);
    }
    assert_eq!(review.progress(), (0, 5));
    while !review.step() {}
    assert_eq!(review.progress(), (5, 5));

    let mistakes = review.costliest();
    assert!(mistakes.len() == 3 && mistakes.is_sorted_by(|a, b| a.cost >= b.cost), "{mistakes:?}");
    assert_eq!(mistakes[0].tick, 0);
    assert_eq!(mistakes[0].better.piece.sorted_cells(), [(9, 0), (9, 1), (9, 2), (9, 3)]);
}

#[test]
fn a_review_finds_no_fault_with_the_best_move() {
    let mut board = board(&["XXXXXXXXX."; 4], "ISZSZSZ");
    let mut review = Review::default();
    play(&mut board, &[Action::Clockwise, Action::RightWall, Action::HardDrop], &mut review);
    while !review.step() {}
    assert_eq!((board.tally().all_clears, review.costliest()), (1, &[][..]));
}

#[test]
fn each_mode_is_coached_for_what_it_is_ranked_by() {
    use Objective::*;
    let objectives: Vec<_> = Mode::menu(1, false, 0).iter().map(Objective::of).collect();
    assert_eq!(objectives, [Points, Rows(40), Points, Garbage, Garbage, Rows(40), Attack, Attack]);
}

#[test]
fn the_last_row_of_a_race_is_cleared_at_once_where_versus_would_build() {
    let board = board(&["XXXXXX....", "XXXXXXXXX."], "IOLJSZT");
    let rows_after = |objective: Objective| {
        let mut board = board.clone();
        let actions = objective.hint(&board).unwrap().actions(&board).unwrap();
        play(&mut board, &actions, &mut Review::default());
        board.tally().rows
    };
    assert_eq!([Objective::Rows(1), Objective::Attack].map(rows_after), [1, 0]);
}

#[test]
fn a_cost_is_in_the_objectives_own_unit() {
    let board = board(&["XXXXXXXXX."; 4], "ISZSZSZ");
    let over_the_well = board.well().landing(Piece::spawn(Kind::I).moved(3, 0));
    let fault = |objective| {
        let question = Question::toward(objective, View::alone(&board)).unwrap();
        question.fault_in(over_the_well, Spin::None).unwrap()
    };
    let (dig, points) = (fault(Objective::Garbage), fault(Objective::Points));
    assert_eq!(dig.better.piece.sorted_cells(), [(9, 0), (9, 1), (9, 2), (9, 3)]);
    assert!((300..2000).contains(&dig.cost), "{dig:?}");
    assert!((100_000..1_000_000).contains(&points.cost), "{points:?}");
}
