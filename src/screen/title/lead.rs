//! The one thing that this player is likeliest to want.

/// Seconds for which a game that was left stays uppermost in its player's mind. Zen is never finished, and would
/// otherwise lead for good.
const FRESH: u64 = 24 * 60 * 60;
/// The daily puzzle is a perfect clear, which is no place to begin.
const DAYS_AS_A_BEGINNER: u32 = 3;

/// All of them are small and stored, since the title is shown before anything else has been loaded.
#[derive(Clone, Copy, Default)]
pub struct Facts {
    pub has_room: bool,
    /// Seconds since the newest unfinished game was left.
    pub game_left_for: Option<u64>,
    pub has_news: bool,
    pub is_new: bool,
    pub days_since_first_minute: Option<u32>,
    pub mistakes_due: usize,
    pub has_solved_daily: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lead {
    Room,
    Game,
    News,
    FirstMinute,
    Lessons,
    Mistakes,
    Daily,
    Friend,
}

impl Facts {
    /// People who wait come first, then what was interrupted, then a club's news, then learning, then what is due today.
    pub fn lead(self) -> Lead {
        match self {
            Self { has_room: true, .. } => Lead::Room,
            Self { game_left_for: Some(..FRESH), .. } => Lead::Game,
            Self { has_news: true, .. } => Lead::News,
            Self { is_new: true, .. } => Lead::FirstMinute,
            Self { days_since_first_minute: Some(..DAYS_AS_A_BEGINNER), .. } => Lead::Lessons,
            Self { mistakes_due: 1.., .. } => Lead::Mistakes,
            Self { has_solved_daily: false, .. } => Lead::Daily,
            Self { game_left_for: Some(_), .. } => Lead::Game,
            _ => Lead::Friend,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_lead_gives_way_to_the_next_as_its_reason_goes() {
        let mut facts = Facts {
            has_room: true,
            game_left_for: Some(FRESH - 1),
            has_news: true,
            is_new: true,
            days_since_first_minute: Some(DAYS_AS_A_BEGINNER - 1),
            mistakes_due: 1,
            has_solved_daily: false,
        };
        let mut after = |change: fn(&mut Facts)| {
            change(&mut facts);
            facts.lead()
        };
        assert_eq!(after(|_| {}), Lead::Room);
        assert_eq!(after(|facts| facts.has_room = false), Lead::Game);
        assert_eq!(after(|facts| facts.game_left_for = Some(FRESH)), Lead::News);
        assert_eq!(after(|facts| facts.has_news = false), Lead::FirstMinute);
        assert_eq!(after(|facts| facts.is_new = false), Lead::Lessons);
        assert_eq!(after(|facts| facts.days_since_first_minute = Some(DAYS_AS_A_BEGINNER)), Lead::Mistakes);
        assert_eq!(after(|facts| facts.mistakes_due = 0), Lead::Daily);
        assert_eq!(after(|facts| facts.has_solved_daily = true), Lead::Game);
        assert_eq!(after(|facts| facts.game_left_for = None), Lead::Friend);
    }
}
