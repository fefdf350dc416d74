//! Answers already worked out, in bounded memory.

const FIRST_SLOTS: usize = 1 << 8;
const MOST_SLOTS: usize = 1 << 18;
const GROWTH: usize = 4;

/// A cache. It may forget, which costs only time, and it compares whole keys, so it is never wrong.
pub struct Memo<Key, Value> {
    slots: Vec<Option<(Key, Value)>>,
    inserted: usize,
}

impl<Key: Copy + PartialEq, Value: Copy> Memo<Key, Value> {
    pub fn new() -> Self {
        Self { slots: Vec::new(), inserted: 0 }
    }

    #[inline(always)]
    pub fn get(&self, key: &Key, hash: impl Fn(&Key) -> u64) -> Option<Value> {
        let (known, value) = self.slots.get(self.slot(hash(key)))?.as_ref()?;
        (known == key).then_some(*value)
    }

    #[inline(always)]
    pub fn insert(&mut self, key: Key, value: Value, hash: impl Fn(&Key) -> u64) {
        if self.inserted >= self.slots.len() && self.slots.len() < MOST_SLOTS {
            self.grow();
        }
        let slot = self.slot(hash(&key));
        self.slots[slot] = Some((key, value));
        self.inserted += 1;
    }

    /// Most searches are small, so it starts small. What is forgotten here is a quarter of what it then holds.
    #[cold]
    fn grow(&mut self) {
        self.slots = vec![None; (self.slots.len() * GROWTH).max(FIRST_SLOTS)];
    }

    #[inline(always)]
    fn slot(&self, hash: u64) -> usize {
        let mixed = (hash ^ hash >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        ((mixed * self.slots.len() as u64) >> 32) as usize
    }
}
