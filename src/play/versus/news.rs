//! What a screen reader is told of a round.

use super::{Driver, Match, Phase};
use crate::play::party::Prize;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum News {
    Countdown,
    Running,
    Out,
    Over,
}

impl Match {
    /// What has changed since it was last asked. A link that stalls and recovers is no news.
    pub(super) fn take_news(&mut self) -> Option<String> {
        let (news, words) = match self.phase {
            Phase::Decided { .. } => (News::Over, say!(round_news_over)),
            Phase::Paused | Phase::Held => return None,
            _ if self.is_out() => (News::Out, say!(round_news_out)),
            Phase::Countdown { .. } => (News::Countdown, say!(round_news_countdown)),
            Phase::Playing => (News::Running, say!(round_news_running)),
        };
        (self.told.replace(news) != Some(news)).then(|| match self.phase {
            // Anywhere else a result opens, and its title says who won.
            Phase::Decided { winner, .. } if self.is_replay() => self.verdict(winner, Prize::Round),
            _ => words.to_owned(),
        })
    }

    fn is_replay(&self) -> bool {
        self.seats.iter().all(|seat| seat.member.is_none() && matches!(seat.driver, Driver::Elsewhere))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::DeviceShare;
    use crate::play::versus::Contestant;
    use cairnfall_netplay::Series;
    use cairnfall_records::Player;

    const OVER: Phase = Phase::Decided { at: 0, winner: Some(1) };

    fn duel(first: Driver) -> Match {
        let seats = [("Ada", first), ("Ben", Driver::Elsewhere)];
        Match::new(
            seats.map(|(name, driver)| Contestant::new(Player::human(name), driver)),
            Series::new(2),
            None,
        )
    }

    fn heard(game: &mut Match, phases: &[Phase]) -> Vec<String> {
        phases.iter().filter_map(|&phase| (game.set_phase(phase), game.take_news()).1).collect()
    }

    #[test]
    fn each_round_is_told_once_from_its_countdown_to_its_end_whatever_the_link_does() {
        let mut game = duel(Driver::person(DeviceShare::new(0, 1)));
        let [three, two] = [3, 2].map(|remaining| Phase::Countdown { remaining });
        for _ in 0..2 {
            game.begin_round(Some(0));
            let phases = [Phase::Paused, three, two, Phase::Playing, Phase::Held, Phase::Playing, OVER, OVER];
            assert_eq!(heard(&mut game, &phases), ["Get ready.", "The round is on.", "The round is over."]);
        }
    }

    #[test]
    fn someone_who_is_out_is_told_so() {
        let mut game = duel(Driver::person(DeviceShare::new(0, 1)));
        game.seats[0].round.out_at = Some(0);
        assert_eq!(heard(&mut game, &[Phase::Playing; 2]), ["You are out."]);
    }

    #[test]
    fn a_replay_names_the_winner_of_each_round() {
        let mut game = duel(Driver::Elsewhere);
        for _ in 0..2 {
            game.begin_round(None);
            assert_eq!(heard(&mut game, &[Phase::Held, OVER, OVER]), ["Ben wins the round"]);
        }
    }
}
