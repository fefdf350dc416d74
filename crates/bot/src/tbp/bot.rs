//! The top level of the CPU, as a bot for other games.

use super::{BotMessage, FrontEndMessage, Move, MoveInfo, Start};
use crate::judge::Style;
use crate::search::{Effort, Hand, Laws, MAX_DEPTH, Meter, Position, Search, Situation};
use crate::shape::Placement;
use crate::stack::Stack;
use cairnfall_rules::{Cell, Dial, HEIGHT, Kind, Randomizer, RuleSet, Well};

/// Nobody says how long there is to think, so each search that finishes is followed by a wider one.
const WIDTHS: [usize; 7] = [8, 24, 72, 200, 600, 1800, 5400];
/// A small fraction of a millisecond.
const NODES_PER_THOUGHT: u32 = 500;
const MAX_QUEUE: usize = 1000;

/// A message that makes no sense. The game is dropped, and the next `start` begins another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProtocolError {
    #[error("The board has more than {HEIGHT} rows.")]
    BoardTooTall,
    #[error("The queue has more than {MAX_QUEUE} pieces.")]
    QueueTooLong,
    #[error("The move plays {}, which is neither the current piece nor one that a hold brings.", .0.letter())]
    WrongPiece(Kind),
    #[error("The move does not fit on the board.")]
    DoesNotFit,
}

/// Give it each message, and let it [`think`](Self::think) whenever none is waiting.
#[derive(Default)]
pub struct Bot {
    rule_set: RuleSet,
    game: Option<Game>,
    thought: Thought,
}

struct Game {
    laws: Laws,
    position: Position,
    hold: Option<Kind>,
    queue: Vec<Kind>,
}

/// The work done on the present position.
#[derive(Default)]
struct Thought {
    searches_finished: usize,
    search: Option<Search<'static>>,
    best: Option<Move>,
    info: MoveInfo,
}

impl Bot {
    /// For a game with these rules. The protocol itself can tell it only the randomizer.
    pub fn under(rule_set: RuleSet) -> Self {
        Self { rule_set, ..Self::default() }
    }

    /// What to say at launch.
    pub fn info() -> BotMessage {
        let (name, version) = ("Cairnfall".into(), env!("CARGO_PKG_VERSION").into());
        BotMessage::Info { name, version, author: "The Cairnfall project".into(), features: Vec::new() }
    }

    /// Acts on a message, and returns the reply if it has one.
    pub fn receive(&mut self, message: &FrontEndMessage) -> Result<Option<BotMessage>, ProtocolError> {
        self.game = match message {
            FrontEndMessage::Rules { randomizer } => {
                self.expect(randomizer.as_deref());
                return Ok(Some(BotMessage::Ready));
            }
            FrontEndMessage::Suggest => return Ok(Some(self.suggestion())),
            FrontEndMessage::Unknown => return Ok(None),
            FrontEndMessage::Start(start) => Some(Game::new(Laws::of(&self.rule_set), start)),
            FrontEndMessage::Play { r#move } => self.game.take().map(|game| game.after(*r#move)),
            FrontEndMessage::NewPiece { piece } => self.game.take().map(|game| game.with_queued(&[*piece])),
            FrontEndMessage::Stop | FrontEndMessage::Quit => None,
        }
        .transpose()
        .inspect_err(|_| *self = Self::under(self.rule_set))?;
        self.thought = Thought::default();
        Ok(None)
    }

    /// Thinks for a moment. False if there is nothing left to think about.
    pub fn think(&mut self) -> bool {
        let thought = &mut self.thought;
        let Some(game) = self.game.as_ref().filter(|game| !game.queue.is_empty()) else { return false };
        let Some(&width) = WIDTHS.get(thought.searches_finished) else { return false };
        let effort = Effort { depth: MAX_DEPTH, width };
        let judge = Style::suited_to(&game.laws.rule_set).judge();
        let search =
            thought.search.get_or_insert_with(|| Search::new(game.situation(), judge, effort).until_sure());
        if search.run(NODES_PER_THOUGHT) {
            thought.best =
                search.best_move().map(|best| Move::of(best.placement.piece(), best.placement.spin));
            thought.info =
                MoveInfo { nodes: thought.info.nodes + u64::from(search.nodes()), depth: search.depth() };
            thought.searches_finished += 1;
            thought.search = None;
        }
        true
    }

    /// All that the search asks of a randomizer is whether it is the bag of seven.
    fn expect(&mut self, randomizer: Option<&str>) {
        let randomizer = match randomizer {
            Some("seven_bag") => Randomizer::Bag,
            Some("uniform" | "general_bag") => Randomizer::Random,
            _ => return,
        };
        self.rule_set = self.rule_set.with(Dial::Randomizer, randomizer as u16).unwrap_or(self.rule_set);
    }

    fn suggestion(&mut self) -> BotMessage {
        while self.thought.searches_finished == 0 && self.think() {}
        BotMessage::Suggestion {
            moves: self.thought.best.into_iter().collect(),
            move_info: self.thought.info,
        }
    }
}

impl Game {
    fn new(laws: Laws, start: &Start) -> Result<Self, ProtocolError> {
        if start.board.len() > HEIGHT {
            return Err(ProtocolError::BoardTooTall);
        }
        let mut well = Well::default();
        for (y, row) in start.board.iter().enumerate() {
            for (x, letter) in row.iter().enumerate().filter_map(|(x, &letter)| Some((x, letter?))) {
                well.fill(x, y, Kind::from_letter(letter).map_or(Cell::Garbage, Cell::Piece));
            }
        }
        let combo = start.combo.try_into().unwrap_or(u8::MAX);
        let position = Position {
            stack: Stack::of(&well),
            combo,
            garbage: laws.garbage_in(&well),
            chain: start.back_to_back.into(),
            ..Position::default()
        };
        Self { laws, position, hold: start.hold, queue: Vec::new() }.with_queued(&start.queue)
    }

    fn with_queued(mut self, pieces: &[Kind]) -> Result<Self, ProtocolError> {
        self.queue.extend(pieces);
        if self.queue.len() > MAX_QUEUE { Err(ProtocolError::QueueTooLong) } else { Ok(self) }
    }

    fn after(mut self, played: Move) -> Result<Self, ProtocolError> {
        let piece = played.piece();
        let (hold, taken) = match (self.hold, &self.queue[..]) {
            (hold, &[current, ..]) if current == piece.kind => (hold, 1),
            (Some(held), &[current, ..]) if held == piece.kind => (Some(current), 1),
            (None, &[current, next, ..]) if next == piece.kind => (Some(current), 2),
            _ => return Err(ProtocolError::WrongPiece(piece.kind)),
        };
        self.hold = hold;
        self.queue.drain(..taken);
        let is_inside =
            Well::default().fits(piece) && piece.cells().iter().all(|&(_, y)| y < u32::BITS as i32);
        let placement = is_inside.then(|| Placement::of(piece, played.spin));
        let placement = placement.filter(|&placement| self.position.stack.fits(placement));
        // Whether that tops out is the front end's to say.
        self.position.lock(placement.ok_or(ProtocolError::DoesNotFit)?, &self.laws, &Meter::default(), 0);
        Ok(self)
    }

    /// The protocol has no word for half turns, so the front end may lack them.
    fn situation(&self) -> Situation {
        let (current, previews) = (self.queue[0], &self.queue[1..]);
        let may_hold = self.laws.rule_set.get(Dial::Hold) > 0;
        let hand = Hand { current, in_play: None, hold: self.hold.filter(|_| may_hold), may_hold, previews };
        Situation::new(self.laws, self.position, &hand, false)
    }
}
