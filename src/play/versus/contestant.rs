//! Whoever has a seat, and what is shown of them beyond their board.

use super::{Driver, aim::Aiming};
use crate::audio::{Audio, Sound};
use crate::draw::{BoardScene, Boards};
use crate::play::{Alarm, Coach};
use crate::words;
use cairnfall_bot::{Advice, View};
use cairnfall_netplay::{Emote, MemberId, Micros, Scoreboard, Scorecard};
use cairnfall_records::{Player, PlayerKind};
use cairnfall_rules::Board;

pub struct Contestant {
    pub player: Player,
    pub driver: Driver,
    /// In a party. A duel's are in its series.
    pub wins: u32,
    /// None for the colour of the seat.
    pub color: Option<u8>,
    pub(super) member: Option<MemberId>,
    /// What a party shows for them, which tells two of one name apart.
    pub(super) label: Option<String>,
    pub(super) team: Option<u8>,
    pub(super) aiming: Aiming,
    /// With when it was said.
    pub(super) remark: Option<(Emote, Micros)>,
    pub(super) round: InRound,
}

/// What lasts for one round.
#[derive(Default)]
pub(super) struct InRound {
    /// For a person: their board with the presses that wait for its next tick.
    pub preview: Option<Board>,
    pub advice: Option<Advice>,
    pub out_at: Option<Micros>,
    alarm: Alarm,
    coach: Coach,
    was_seen_playing: bool,
}

impl Contestant {
    pub fn new(player: Player, driver: Driver) -> Self {
        let (member, label, team, aiming, remark, round) = Default::default();
        Self { player, driver, wins: 0, color: None, member, label, team, aiming, remark, round }
    }

    pub(super) fn of(card: &Scorecard, scoreboard: &Scoreboard, driver: Driver) -> Self {
        let level = if let Driver::Cpu(level, _) = driver { Some(level) } else { card.cpu };
        let player = Player::new(card.name.as_str(), level.map_or(PlayerKind::Human, PlayerKind::Cpu));
        Self {
            wins: card.wins.into(),
            color: Some(card.color),
            member: Some(card.id),
            label: Some(words::member_name(scoreboard, card.id)),
            team: card.team,
            ..Self::new(player.with_key(card.key), driver)
        }
    }

    /// Whether it is someone at this device whose board is still in the round.
    pub(super) fn is_playing_here(&self) -> bool {
        self.driver.is_person() && self.round.out_at.is_none()
    }

    /// Keeps up with its board, in every frame.
    pub(super) fn watch(&mut self, boards: Boards, seat: usize, now: Micros, audio: &mut Audio) {
        let (board, is_out) = (boards.board(seat), boards.is_out(seat));
        let is_news = std::mem::replace(&mut self.round.was_seen_playing, !is_out) && !boards.is_over();
        if is_out && is_news && !boards.has_finished(seat) {
            audio.play(if self.driver.is_person() { Sound::Loss } else { Sound::Settle });
        }
        self.team = boards.team(seat);
        let round = &mut self.round;
        round.out_at = is_out.then(|| round.out_at.unwrap_or(now));
        (round.preview, round.advice) = (None, None);
        let Some(pilot) = self.driver.pilot().filter(|_| !is_out) else { return };
        round.preview = Some(pilot.preview(now, board));
        round.alarm.watch(BoardScene { incoming: &boards.incoming(seat), ..BoardScene::of(board) }, audio);
        if boards.odds(seat).has_hint && !boards.is_over() {
            let objective = boards.battle().map(|battle| View::in_battle(battle, seat).objective());
            round.advice = round.coach.standing_advice(board, objective.unwrap_or_default());
        }
        boards.battle().into_iter().for_each(|battle| self.aiming.watch(battle, seat));
    }
}
