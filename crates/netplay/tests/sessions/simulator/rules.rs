//! The rules of rough matches and parties, and a count of what only such rules allow.

use cairnfall_netplay::{Arena, Terms};
use cairnfall_random::Random;
use cairnfall_rules::{Battle, Dial, Duel, Event, Line, RuleSet, Seat};

/// Standard, Surge, Surge that charges sooner, or any dials turned anywhere. One seed in `long_every` is first to 15.
pub(super) fn choose_rules(terms: &mut Terms, seed: u64, long_every: u64) {
    let mut random = Random::new(seed, 2);
    terms.rule_set = match random.below(6) {
        _ if seed % long_every == 14 => {
            terms.first_to = 15;
            swift_rules()
        }
        0 | 1 => RuleSet::STANDARD,
        2 => RuleSet::SURGE,
        3 => turned(RuleSet::SURGE, &[(Dial::ChargeFrom, 1), (Dial::Single, 1), (Dial::Opening, 60)]),
        _ => Dial::all().fold(RuleSet::STANDARD, |rules, dial| {
            let (least, most) = dial.spec().range.into_inner();
            let value = least + random.below(u32::from(most - least) + 1) as u16;
            if random.below(3) == 0 { rules.with(dial, value).unwrap() } else { rules }
        }),
    };
}

/// Nobody lasts more than a few seconds.
pub fn swift_rules() -> RuleSet {
    turned(RuleSet::SURGE, &[(Dial::Gravity, 12_000), (Dial::LockDelay, 7), (Dial::LockRestarts, 2)])
}

fn turned(rules: RuleSet, dials: &[(Dial, u16)]) -> RuleSet {
    dials.iter().fold(rules, |rules, &(dial, value)| rules.with(dial, value).unwrap())
}

/// Shows that a set of rounds has put the netcode through these.
#[derive(Debug, Default)]
pub struct Feats {
    /// Locks that attacked in three parts or more.
    pub surges: usize,
    /// Rows that the opening cancelled for nothing.
    pub opening_rows: u32,
}

impl Feats {
    pub fn count(&mut self, arena: &Arena) {
        match arena {
            Arena::Duel(duel) => self.count_duel(duel),
            Arena::Battle(battle) => {
                let lock = |line: &Line| {
                    if let Line::Attack { from, tick, .. } = *line { Some((from, tick)) } else { None }
                };
                let locks: Vec<_> = battle.ledger().iter().filter_map(lock).collect();
                self.surges +=
                    locks.chunk_by(|one, other| one == other).filter(|parts| parts.len() >= 3).count();
                let attacked: u32 = (0..battle.seats()).map(|seat| battle.attack(seat)).sum();
                let (rule_set, rules) = (*battle.board(0).rule_set(), battle.rules().clone());
                let replay = Battle::replay(rule_set, rules, battle.seed(), &battle.record()).unwrap();
                self.opening_rows += replay.garbage_totals().attacked - attacked;
            }
        }
    }

    pub fn count_duel(&mut self, duel: &Duel) {
        let outcome = duel.outcome().unwrap();
        self.opening_rows += duel.garbage_totals().attacked - outcome.attack.iter().sum::<u32>();
        let mut replay = Duel::under(*duel.board(Seat::First).rule_set(), duel.rules(), duel.seed());
        for (tick, seat) in (1..=outcome.ticks).flat_map(|tick| Seat::BOTH.map(|seat| (tick, seat))) {
            replay.tick(seat, duel.log(seat).at(tick), &mut |event| {
                let Event::Locked(lock) = event else { return };
                self.surges += usize::from(lock.surge.min(3) + u32::from(lock.attack > lock.surge) >= 3);
            });
        }
    }
}
