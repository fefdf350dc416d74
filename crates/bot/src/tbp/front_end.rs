//! Keeps an outside bot in step with one of our boards.

use super::{FrontEndMessage, Move, Randomizer, Start};
use cairnfall_rules::{Board, Cell, Event, HEIGHT, Kind, Randomizer as Dealing, Row, RuleSet};

/// The game's side of the protocol, for one round.
#[derive(Default)]
pub struct FrontEnd {
    /// The move that the bot last made, and where it believes that leads.
    last_move: Option<(Move, Start)>,
    /// How many pieces the bot has been shown, once it has started.
    shown: Option<usize>,
}

impl FrontEnd {
    /// All that the protocol can say of these rules.
    pub fn rules(rule_set: &RuleSet) -> FrontEndMessage {
        let randomizer = match rule_set.randomizer() {
            Dealing::Bag => "seven_bag",
            Dealing::Random => "uniform",
            _ => "unknown",
        };
        FrontEndMessage::Rules { randomizer: Some(randomizer.into()) }
    }

    /// What to tell the bot when a new piece has come.
    ///
    /// The protocol has no message for garbage, so a board that is not as the bot expects starts it afresh.
    pub fn update(&mut self, board: &Board) -> Vec<FrontEndMessage> {
        let shown = self.shown.replace(dealt(board));
        let start = start(board);
        let expected = self.last_move.take().filter(|(_, expected)| *expected == start);
        match (shown, expected) {
            (Some(shown), Some((r#move, _))) => {
                let revealed = &start.queue[start.queue.len().saturating_sub(dealt(board) - shown)..];
                let new_pieces = revealed.iter().map(|&piece| FrontEndMessage::NewPiece { piece });
                [FrontEndMessage::Play { r#move }].into_iter().chain(new_pieces).collect()
            }
            (Some(_), None) => vec![FrontEndMessage::Stop, FrontEndMessage::Start(start)],
            (None, _) => vec![FrontEndMessage::Start(start)],
        }
    }

    /// Notes the suggestion that is about to be played on `board`.
    pub fn accept(&mut self, board: &Board, suggestion: Move) {
        let actions = board.piece().and_then(|piece| suggestion.advice(piece.kind).actions(board));
        self.last_move = actions.filter(|_| may_hold(board)).map(|actions| {
            let (mut expected, mut back_to_back) = (board.clone(), board.difficult_streak() > 0);
            for action in actions {
                expected.apply(action, &mut |event| match event {
                    // The bot cannot know of rules under which an all clear keeps the chain.
                    Event::Locked(lock) if lock.clear.rows > 0 => back_to_back = lock.clear.is_difficult(),
                    _ => {}
                });
            }
            (suggestion, Start { back_to_back, ..start(&expected) })
        });
    }
}

/// The protocol assumes a hold, and a piece in view to fill it from. Without them the bot is told, afresh for each
/// move, that it holds a twin of the piece in play, so that whichever it plays is legal.
fn may_hold(board: &Board) -> bool {
    board.has_hold() && (board.hold().is_some() || !board.previews().is_empty())
}

/// How many pieces have come into view since the round began.
fn dealt(board: &Board) -> usize {
    board.tally().pieces as usize + usize::from(board.hold().is_some()) + 1 + board.previews().len()
}

fn start(board: &Board) -> Start {
    let letter = |cell| match cell {
        Cell::Piece(kind) => Kind::letter(kind),
        Cell::Garbage => 'G',
    };
    let rows = board.well().rows().iter().copied().chain(std::iter::repeat(Row::default())).take(HEIGHT);
    let queue: Vec<_> =
        board.piece().map(|piece| piece.kind).iter().chain(board.previews()).copied().collect();
    // With five previews, all that the present bag has dealt is still in view.
    let from_this_bag = queue.len().checked_sub(dealt(board) % Kind::ALL.len()).map(|first| &queue[first..]);
    let from_this_bag = from_this_bag.filter(|_| board.rule_set().randomizer() == Dealing::Bag);
    let rest_of_bag = |dealt: &[Kind]| Kind::ALL.into_iter().filter(|kind| !dealt.contains(kind)).collect();
    Start {
        board: rows.map(|row| std::array::from_fn(|x| row.cell(x).map(letter))).collect(),
        hold: if may_hold(board) { board.hold() } else { queue.first().copied() },
        combo: board.clear_streak(),
        back_to_back: board.difficult_streak() > 0,
        randomizer: from_this_bag.map(|dealt| Randomizer::SevenBag { bag_state: rest_of_bag(dealt) }),
        queue,
    }
}
