//! A binary range coder with adaptive odds.
//!
//! It is written out here because its output is a file format: no library update may change it.
//! The interval `low..=high` narrows with each bit, and a leading byte leaves once both ends share it.

const ODDS_BITS: u32 = 16;
const CERTAIN: u32 = 1 << ODDS_BITS;
/// Keeps both outcomes codable however long a streak has been.
const LEAST_CHANCE: u32 = 64;
/// Odds follow roughly this many of the latest bits, so they track a player who changes pace.
const MEMORY: u8 = 62;
const STATE_BYTES: usize = 4;

/// The chance that the next bit in one context is set, learnt from the bits before it.
#[derive(Clone, Copy)]
pub struct Odds {
    set: u16,
    seen: u8,
}

impl Odds {
    pub const EVEN: Self = Self { set: (CERTAIN / 2) as u16, seen: 0 };

    /// A running mean: the first bits move it most, which matters in a log of a few hundred actions.
    fn learn(&mut self, bit: bool) {
        let (set, weight) = (u32::from(self.set), u32::from(self.seen) + 2);
        let set = if bit { set + (CERTAIN - set) / weight } else { set - set / weight };
        self.set = set.clamp(LEAST_CHANCE, CERTAIN - LEAST_CHANCE) as u16;
        self.seen = (self.seen + 1).min(MEMORY);
    }
}

/// One direction of the coder. A model written against it both encodes and decodes, so the two
/// cannot drift apart.
pub trait Coder {
    /// Writes `bit` and returns it, or ignores it and returns the bit read.
    fn bit(&mut self, odds: &mut Odds, bit: bool) -> bool;

    /// Codes a number below `tree.len()`, a power of two, high bit first, each bit under the
    /// odds that the bits above it select.
    fn symbol(&mut self, tree: &mut [Odds], value: usize) -> usize {
        let mut node = 1;
        for place in (0..tree.len().ilog2()).rev() {
            node = 2 * node + usize::from(self.bit(&mut tree[node], value >> place & 1 == 1));
        }
        node - tree.len()
    }
}

struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last value that stands for a set bit.
    fn split(&self, odds: Odds) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(odds.set)) >> ODDS_BITS) as u32
    }

    fn narrow(&mut self, split: u32, bit: bool) {
        if bit {
            self.high = split;
        } else {
            self.low = split + 1;
        }
    }

    fn take_settled_byte(&mut self) -> Option<u8> {
        let [leading, ..] = self.low.to_be_bytes();
        (leading == self.high.to_be_bytes()[0]).then(|| {
            *self = Self { low: self.low << u8::BITS, high: self.high << u8::BITS | u32::from(u8::MAX) };
            leading
        })
    }
}

pub struct Encoder {
    interval: Interval,
    bytes: Vec<u8>,
}

impl Encoder {
    /// Appends to `bytes`.
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { interval: Interval::WHOLE, bytes }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.extend(self.interval.low.to_be_bytes());
        self.bytes
    }
}

impl Coder for Encoder {
    fn bit(&mut self, odds: &mut Odds, bit: bool) -> bool {
        self.interval.narrow(self.interval.split(*odds), bit);
        odds.learn(bit);
        while let Some(byte) = self.interval.take_settled_byte() {
            self.bytes.push(byte);
        }
        bit
    }
}

pub struct Decoder<'a> {
    interval: Interval,
    value: u32,
    bytes: &'a [u8],
    read: usize,
}

impl<'a> Decoder<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut decoder = Self { interval: Interval::WHOLE, value: 0, bytes, read: 0 };
        for _ in 0..STATE_BYTES {
            decoder.shift_in();
        }
        decoder
    }

    /// Whether more bits were asked for than were written.
    pub fn has_overrun(&self) -> bool {
        self.read > self.bytes.len()
    }

    /// Whether exactly the bytes that the encoder wrote have been used.
    pub fn is_at_end(&self) -> bool {
        self.read == self.bytes.len()
    }

    fn shift_in(&mut self) {
        self.value = self.value << u8::BITS | u32::from(self.bytes.get(self.read).copied().unwrap_or(0));
        self.read += 1;
    }
}

impl Coder for Decoder<'_> {
    fn bit(&mut self, odds: &mut Odds, _: bool) -> bool {
        let split = self.interval.split(*odds);
        let bit = self.value <= split;
        self.interval.narrow(split, bit);
        odds.learn(bit);
        while self.interval.take_settled_byte().is_some() {
            self.shift_in();
        }
        bit
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn encode(symbols: &[usize]) -> Vec<u8> {
        let (mut encoder, mut tree) = (Encoder::new(Vec::new()), [Odds::EVEN; 16]);
        for &symbol in symbols {
            encoder.symbol(&mut tree, symbol);
        }
        encoder.finish()
    }

    #[test]
    fn symbols_come_back_and_use_every_byte() {
        let symbols: Vec<usize> = (0..20_000).map(|n| if n % 977 < 900 { 3 } else { n * n % 16 }).collect();
        let bytes = encode(&symbols);
        let (mut decoder, mut tree) = (Decoder::new(&bytes), [Odds::EVEN; 16]);
        let decoded: Vec<usize> = symbols.iter().map(|_| decoder.symbol(&mut tree, 0)).collect();
        assert_eq!(decoded, symbols);
        assert!(decoder.is_at_end());
    }

    #[test]
    fn a_predictable_symbol_costs_far_less_than_a_bit() {
        assert!(encode(&[5; 8_000]).len() < 20);
    }
}
