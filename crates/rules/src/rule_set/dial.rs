//! The one table of what can be changed in the rules: each value's range, and what each preset has.

use std::ops::RangeInclusive;

/// Combos past this one count as it does.
const LAST_COMBO: u8 = 16;
const MOST_ROWS: u16 = 20;

/// By preset, from the first combo.
const COMBOS: [[u16; LAST_COMBO as usize]; 3] = [
    [0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 5],
    [0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3],
    [0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 5],
];

/// Dials that a player would look for together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialGroup {
    Falling,
    Pieces,
    Attack,
    Combos,
    Garbage,
}

/// What a dial's number means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Count,
    Rows,
    Ticks,
    Seconds,
    Percent,
    TenthsOfRowsASecond,
    /// Gained in each second.
    HundredthsOfRowsASecond,
    /// Gained in each second.
    TenthsOfPercent,
    /// 0 is off, and 1 on.
    Switch,
    /// An index into these, which are as JSON spells them.
    Choice(&'static [&'static str]),
}

/// One dial's line of the table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DialSpec {
    /// As JSON spells it. The combos share one, since they are one list there.
    pub key: &'static str,
    pub group: DialGroup,
    pub unit: Unit,
    pub range: RangeInclusive<u16>,
}

/// A line is: name, key, group, unit, range, and the values of Standard, Surge and Gentle.
macro_rules! dials {
    ($($(#[$doc:meta])* $name:ident $key:literal $group:ident $unit:expr, $range:expr, $presets:expr;)*) => {
        /// One changeable value of a [`RuleSet`](super::RuleSet).
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Dial {
            /// From 1 to 16: the rows that this combo adds or, where combos multiply, the least that it sends.
            Combo(u8),
            $($(#[$doc])* $name,)*
        }

        enum Line { $($name,)* }

        const LINES: &[(Dial, DialSpec, [u16; 3])] = {
            use Unit::*;
            &[$((Dial::$name, DialSpec { key: $key, group: DialGroup::$group, unit: $unit, range: $range }, $presets),)*]
        };

        impl Dial {
            /// Stored rules name a dial by this, so a new one goes at the end of the table.
            #[inline]
            pub(super) const fn number(self) -> usize {
                match self {
                    Self::Combo(combo @ ..LAST_COMBO) => combo.saturating_sub(1) as usize,
                    Self::Combo(_) => LAST_COMBO as usize - 1,
                    $(Self::$name => LAST_COMBO as usize + Line::$name as usize,)*
                }
            }
        }
    };
}

dials! {
    /// At level 1. Each level multiplies it.
    Gravity "gravity" Falling TenthsOfRowsASecond, 1..=12_000, [10, 12, 5];
    GravityGrowth "gravity_growth" Falling HundredthsOfRowsASecond, 0..=1_000, [0, 21, 0];
    GravityGrowsAfter "gravity_grows_after" Falling Seconds, 0..=600, [120, 120, 120];
    /// In versus. With 0 the level stays.
    SecondsALevel "seconds_a_level" Falling Seconds, 0..=600, [30, 0, 0];
    /// In a Marathon. With 0 the level stays.
    RowsALevel "rows_a_level" Falling Rows, 0..=100, [10, 10, 0];
    LockDelay "lock_delay" Falling Ticks, 1..=240, [30, 30, 90];
    LockRestarts "lock_restarts" Falling Count, 1..=60, [15, 15, 30];

    Previews "previews" Pieces Count, 0..=5, [5, 5, 5];
    Hold "hold" Pieces Switch, 0..=1, [1, 1, 1];
    HalfTurns "half_turns" Pieces Switch, 0..=1, [1, 1, 1];
    Kicks "kicks" Pieces Choice(&["standard", "symmetric", "none"]), 0..=2, [0, 1, 0];
    Spins "spins" Pieces Choice(&["t", "all", "none"]), 0..=2, [0, 1, 0];
    Randomizer "randomizer" Pieces Choice(&["bag", "double_bag", "classic", "random"]), 0..=3, [0, 0, 0];

    Single "single" Attack Rows, 0..=MOST_ROWS, [0, 0, 0];
    Double "double" Attack Rows, 0..=MOST_ROWS, [1, 1, 1];
    Triple "triple" Attack Rows, 0..=MOST_ROWS, [2, 2, 2];
    Quad "quad" Attack Rows, 0..=MOST_ROWS, [4, 4, 4];
    MiniSingle "mini_single" Attack Rows, 0..=MOST_ROWS, [0, 0, 0];
    MiniDouble "mini_double" Attack Rows, 0..=MOST_ROWS, [1, 1, 1];
    MiniTriple "mini_triple" Attack Rows, 0..=MOST_ROWS, [1, 2, 1];
    SpinSingle "spin_single" Attack Rows, 0..=MOST_ROWS, [2, 2, 2];
    SpinDouble "spin_double" Attack Rows, 0..=MOST_ROWS, [4, 4, 4];
    SpinTriple "spin_triple" Attack Rows, 0..=MOST_ROWS, [6, 6, 6];
    /// This and the next two are added.
    BackToBack "back_to_back" Attack Rows, 0..=MOST_ROWS, [1, 1, 1];
    AllClear "all_clear" Attack Rows, 0..=MOST_ROWS, [10, 5, 10];
    /// For four rows, or a spin, that clear garbage.
    Digging "digging" Attack Rows, 0..=MOST_ROWS, [0, 1, 0];
    AllClearKeepsChain "all_clear_keeps_chain" Attack Switch, 0..=1, [0, 1, 0];
    /// A back-to-back chain of this length or more is sent when it breaks. With 0 none is.
    ChargeFrom "charge_from" Attack Count, 0..=20, [0, 4, 0];

    CombosMultiply "combos_multiply" Combos Switch, 0..=1, [0, 1, 0];

    /// The most that rise after one lock.
    GarbageCap "garbage_cap" Garbage Rows, 1..=MOST_ROWS, [8, 8, 4];
    /// The chance that a new attack draws a new hole.
    MessinessBetween "messiness_between" Garbage Percent, 0..=100, [100, 100, 20];
    /// The chance that each further row of an attack does.
    MessinessWithin "messiness_within" Garbage Percent, 0..=100, [0, 0, 0];
    AttackGrowth "attack_growth" Garbage TenthsOfPercent, 0..=100, [0, 8, 0];
    AttackGrowsAfter "attack_grows_after" Garbage Seconds, 0..=600, [180, 180, 180];
    /// The pieces for which an attack cancels double.
    Opening "opening" Garbage Count, 0..=100, [0, 14, 0];
}

/// The most rows that any rules let rise after one lock.
pub(crate) const HIGHEST_GARBAGE_CAP: usize = MOST_ROWS as usize;

impl Dial {
    pub(super) const COUNT: usize = LAST_COMBO as usize + LINES.len();

    /// The combos come last, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        LINES.iter().map(|(dial, ..)| *dial).chain((1..=LAST_COMBO).map(Self::Combo))
    }

    pub fn spec(self) -> DialSpec {
        match self.number().checked_sub(LAST_COMBO.into()) {
            Some(line) => LINES[line].1.clone(),
            None => {
                DialSpec { key: "combos", group: DialGroup::Combos, unit: Unit::Rows, range: 0..=MOST_ROWS }
            }
        }
    }

    /// Every dial's value in one column of the table.
    pub(super) const fn column(preset: usize) -> [u16; Self::COUNT] {
        let (mut values, mut number) = ([0; Self::COUNT], 0);
        while number < Self::COUNT {
            values[number] = match number.checked_sub(LAST_COMBO as usize) {
                Some(line) => LINES[line].2[preset],
                None => COMBOS[preset][number],
            };
            number += 1;
        }
        values
    }
}
