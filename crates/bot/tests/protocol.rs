//! Our bot and our front end, talking to each other.

use cairnfall_bot::Bout;
use cairnfall_bot::tbp::{Bot, BotMessage, FrontEnd, FrontEndMessage, Randomizer};
use cairnfall_rules::{Kind, Seat};

#[test]
fn a_bot_stays_in_step_through_holds_and_garbage() {
    let mut bout = Bout::new(3, 30);
    let mut seats = [(); 2].map(|()| (FrontEnd::default(), Bot::default()));
    let mut told = Vec::new();
    while bout.outcome().is_none() && bout.view(Seat::First).board().tally().pieces < 80 {
        for seat in bout.seats_to_move() {
            let ((front_end, bot), board) = (&mut seats[seat.index()], bout.view(seat).board());
            for message in front_end.update(board) {
                assert_eq!(bot.receive(&message), Ok(None));
                told.push(message);
            }
            // Unequal thought makes the two boards differ.
            (0..30 * seat.index()).for_each(|_| _ = bot.think());
            let Ok(Some(BotMessage::Suggestion { moves, .. })) = bot.receive(&FrontEndMessage::Suggest)
            else {
                panic!("a suggestion was due");
            };
            let advice =
                moves[0].advice(board.piece().unwrap().kind).legal_on(board).expect("the move is legal");
            front_end.accept(board, moves[0]);
            bout.play(seat, advice);
        }
        bout.advance();
    }
    let plays = told.iter().filter(|message| matches!(message, FrontEndMessage::Play { .. })).count();
    let restarts = told.iter().filter(|message| matches!(message, FrontEndMessage::Stop)).count();
    assert!(restarts > 0 && plays > 2 * restarts, "{plays} plays and {restarts} restarts");
}

#[test]
fn a_start_says_what_is_left_in_the_bag() {
    let bout = Bout::new(9, 30);
    let board = bout.view(Seat::First).board();
    let [FrontEndMessage::Start(start)] = &FrontEnd::default().update(board)[..] else {
        panic!("one start was due")
    };
    let seventh: Kind = board.position().queue[5];
    assert_eq!(start.randomizer, Some(Randomizer::SevenBag { bag_state: vec![seventh] }));
    assert_eq!((start.board.len(), start.queue.len()), (40, 6));
}
