//! The numbers that a game is played by. A board carries its own, so an old replay plays as it always did.

mod bytes;
mod dial;

pub(crate) use dial::HIGHEST_GARBAGE_CAP;
pub use dial::{Dial, DialGroup, DialSpec, Unit};

/// A value for every [`Dial`], always in its range. The same values always give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleSet([u16; Dial::COUNT]);

/// The rules that have a name everywhere. Stored rules are told as changes to one, so none ever changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preset {
    Standard,
    Surge,
    Gentle,
}

/// Why rules from a link, a file or a host cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    #[error(
        "The rules have {value} for {}, which must be from {} to {}.",
        dial.spec().key, dial.spec().range.start(), dial.spec().range.end()
    )]
    OutOfRange { dial: Dial, value: u16 },
    #[error("The rules are from a newer version of the game.")]
    Newer,
    #[error("The rules are damaged or cut short.")]
    Damaged,
}

/// Which pieces can spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spins {
    T,
    /// Besides T-spins, a piece that turns into a place where it cannot move is a mini.
    All,
    None,
}

/// How pieces are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Randomizer {
    /// All seven, shuffled.
    Bag,
    /// Two of each, shuffled together.
    DoubleBag,
    /// Any piece; a repeat is drawn once more.
    Classic,
    Random,
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::Standard, Self::Surge, Self::Gentle];

    /// As commands and JSON spell it.
    pub fn key(self) -> &'static str {
        ["standard", "surge", "gentle"][self as usize]
    }

    pub fn rules(self) -> RuleSet {
        [RuleSet::STANDARD, RuleSet::SURGE, RuleSet::GENTLE][self as usize]
    }
}

impl RuleSet {
    /// Rule set 1.
    pub const STANDARD: Self = Self(Dial::column(Preset::Standard as usize));
    pub const SURGE: Self = Self(Dial::column(Preset::Surge as usize));
    pub const GENTLE: Self = Self(Dial::column(Preset::Gentle as usize));
    /// What games are played by unless others are chosen, and the only rules that are ranked.
    pub const CURRENT: Self = Self::STANDARD;
    /// The [`Self::number`] of all rules but Standard, which have to be given in full.
    pub const UNNUMBERED: u16 = 0;

    /// The one that a replay names, if this release has it.
    pub fn numbered(number: u16) -> Option<Self> {
        (number == crate::RULE_SET).then_some(Self::STANDARD)
    }

    pub fn number(&self) -> u16 {
        if *self == Self::STANDARD { crate::RULE_SET } else { Self::UNNUMBERED }
    }

    #[inline]
    pub const fn get(&self, dial: Dial) -> u16 {
        self.0[dial.number()]
    }

    pub fn with(mut self, dial: Dial, value: u16) -> Result<Self, RulesError> {
        self.0[dial.number()] = value;
        if dial.spec().range.contains(&value) {
            Ok(self)
        } else {
            Err(RulesError::OutOfRange { dial, value })
        }
    }

    /// The preset that these rules are, if any.
    pub fn preset(&self) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.rules() == *self)
    }

    /// The first of those from which these rules differ least.
    pub fn nearest_preset(&self) -> Preset {
        let nearest = Preset::ALL.into_iter().min_by_key(|preset| self.differences(&preset.rules()).count());
        nearest.unwrap_or(Preset::Standard)
    }

    pub fn differences(&self, other: &Self) -> impl Iterator<Item = Dial> + use<> {
        let (own, other) = (*self, *other);
        Dial::all().filter(move |&dial| own.get(dial) != other.get(dial))
    }

    #[inline]
    pub fn spins(&self) -> Spins {
        [Spins::T, Spins::All, Spins::None][usize::from(self.get(Dial::Spins))]
    }

    pub fn randomizer(&self) -> Randomizer {
        use Randomizer::*;
        [Bag, DoubleBag, Classic, Random][usize::from(self.get(Dial::Randomizer))]
    }

    pub fn garbage_cap(&self) -> u32 {
        self.count(Dial::GarbageCap)
    }

    #[inline]
    pub fn lock_ticks(&self) -> u32 {
        self.count(Dial::LockDelay)
    }

    #[inline]
    pub(crate) fn count(&self, dial: Dial) -> u32 {
        self.get(dial).into()
    }

    #[inline]
    pub(crate) fn has(&self, switch: Dial) -> bool {
        self.get(switch) != 0
    }

    /// What the `rate` a second has added up to by this tick, counting from the second `after`.
    #[inline]
    pub(crate) fn growth(&self, rate: Dial, after: Dial, tick: u32) -> u64 {
        let ticks = tick.saturating_sub(self.count(after) * crate::TICKS_PER_SECOND);
        u64::from(self.count(rate)) * u64::from(ticks) / u64::from(crate::TICKS_PER_SECOND)
    }
}

impl Default for RuleSet {
    fn default() -> Self {
        Self::CURRENT
    }
}
