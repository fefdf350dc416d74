//! What to show of a round in one frame.

use super::Boards;
use crate::draw::{BoardScene, Color, theme};
use crate::words::Counts;
use cairnfall_rules::{Aim, Battle, Board, Fate, Incoming, Odds, Piece};

#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Playing,
    Away,
    Out,
    /// It reached a race's goal.
    Finished,
}

pub struct SeatScene<'a> {
    pub name: &'a str,
    pub color: Color,
    pub team: Option<u8>,
    pub wins: u32,
    pub board: &'a Board,
    pub incoming: Vec<Incoming>,
    pub counts: Counts,
    pub odds: Odds,
    /// Where the coach would put the piece, and whether that means holding first.
    pub hint: Option<(Piece, bool)>,
    /// It is played at this screen.
    pub is_own: bool,
    pub presence: Presence,
    /// From 1, as things stand. A team shares one.
    pub place: usize,
    /// In a battle, whom its next attack would go to.
    pub target: Option<usize>,
    /// For someone who aims at this screen.
    pub aim: Option<Aim>,
    /// In a race, the rows that it has cleared and its goal.
    pub race: Option<(u32, u32)>,
}

/// Start from [`Self::of`], and change what differs.
pub struct VersusScene<'a> {
    pub seats: Vec<SeatScene<'a>>,
    pub is_duel: bool,
    pub is_over: bool,
    pub garbage_delay: u32,
    /// The wins that take the match.
    pub first_to: u32,
    pub covered: bool,
    /// Lines for the large well, before the round starts.
    pub tip: &'a [String],
}

impl<'a> VersusScene<'a> {
    /// `names` are by seat.
    pub fn of(boards: Boards<'a>, names: &'a [String]) -> Self {
        let battle = boards.battle();
        let places = battle.map(places).unwrap_or_default();
        let seat_scene = |seat: usize| SeatScene {
            name: names.get(seat).map_or("", String::as_str),
            color: theme::player(seat as u8),
            team: boards.team(seat),
            wins: 0,
            board: boards.board(seat),
            incoming: boards.incoming(seat),
            counts: boards.counts(seat),
            odds: boards.odds(seat),
            hint: None,
            is_own: false,
            presence: battle.map_or(Presence::Playing, |battle| presence(battle, seat)),
            place: places.get(seat).copied().unwrap_or(1),
            target: battle.and_then(|battle| battle.target(seat)),
            aim: None,
            race: battle.and_then(|battle| Some((battle.rows(seat), battle.rules().goal(seat)?))),
        };
        Self {
            seats: (0..boards.seats()).map(seat_scene).collect(),
            is_duel: battle.is_none(),
            is_over: boards.is_over(),
            garbage_delay: match boards {
                Boards::Duel(duel) => duel.rules().garbage_delay.into(),
                Boards::Battle(_) => Battle::RIPENING,
            },
            first_to: 1,
            covered: false,
            tip: &[],
        }
    }

    pub(super) fn board(&self, seat: usize) -> BoardScene<'_> {
        let SeatScene { board, incoming, hint, presence, color, .. } = &self.seats[seat];
        let is_out = *presence == Presence::Out;
        BoardScene {
            incoming: if is_out { &[] } else { incoming },
            garbage_delay: self.garbage_delay,
            covered: self.covered,
            hint: hint.map(|(piece, _)| piece),
            outlines: &[],
            is_out,
            rim: (!self.is_duel).then_some(*color),
            board,
        }
    }

    pub(super) fn people(&self) -> usize {
        self.seats.iter().filter(|seat| seat.is_own).count()
    }

    /// How many boards are still in the round.
    pub(super) fn standing(&self) -> usize {
        self.seats.iter().filter(|seat| seat.presence != Presence::Out).count()
    }
}

/// By seat, from 1, as things stand. A team shares one.
pub fn places(battle: &Battle) -> Vec<usize> {
    let (standings, mut places) = (battle.standings(), vec![0; battle.seats()]);
    let sides = standings.chunk_by(|&one, &other| battle.rules().are_allies(one.into(), other.into()));
    for (place, side) in (1..).zip(sides) {
        side.iter().for_each(|&seat| places[usize::from(seat)] = place);
    }
    places
}

fn presence(battle: &Battle, seat: usize) -> Presence {
    match battle.fate(seat) {
        Some(Fate::Finished) => Presence::Finished,
        Some(Fate::ToppedOut | Fate::Dropped) => Presence::Out,
        None if battle.is_away(seat) => Presence::Away,
        None => Presence::Playing,
    }
}
